/** The list that needs no finished term. */
export const signs = {
  'signs.whichAreMarks': 'Which of these columns are marks in this course?',
  'signs.whyMarks':
    '{lowIsBest, select, true {The list goes by the marks, with the highest taken as the worst.} other {The list goes by the marks, with the lowest taken as the worst.}} A blank counts as missed work where most of the class has a mark.',
  'signs.lowIsBest': 'Yes, but a low mark is a good one, as in Germany',
  'signs.part.mark': 'A mark',
  'signs.part.activity': 'Attendance or activity',
  'signs.part.absences': 'Absences',
  'signs.part.idle': 'Not used',
  'signs.part.shown': 'Shown only',
  'signs.part.protected': 'Protected: audit only',
  'signs.group.mark': '{count, plural, one {It looks like a mark.} other {They look like marks.}}',
  'signs.group.activity':
    '{count, plural, one {It looks like a count of attendance or activity.} other {They look like counts of attendance or activity.}}',
  'signs.group.absences':
    '{count, plural, one {It looks like a count of absences.} other {They look like counts of absences.}}',
  'signs.group.idle':
    '{count, plural, one {It looks like a total or background.} other {They look like totals or background.}}',
  'signs.group.shown': '{count, plural, one {It looks like a code.} other {They look like codes.}}',
  'signs.group.protected':
    '{count, plural, one {It looks like a protected attribute.} other {They look like protected attributes.}}',
  'signs.taken':
    '{part, select, mark {{count, plural, one {{columns} was taken as a mark, going by its header.} other {{columns} were taken as marks, going by their headers.}}} other {{count, plural, one {{columns} was taken as a count, like the rest of its series.} other {{columns} were taken as counts, like the rest of their series.}}}} You can change that in the list of columns in Data.',
  'signs.nothingToPredict':
    'If the term is not over, there is nothing to predict yet, and the list goes by the marks so far.',
  'signs.source.counts': 'counts of attendance or activity',
  'signs.stillRunning': 'The term is still running: list its students by their marks and activity so far',
  'signs.nothingYet':
    'These files have no marks and no activity yet, so there is nothing to put the students in order by. Add the course’s log, or a gradebook with a mark in it.',
  'signs.source.marks': '{count, plural, one {# mark} other {# marks}}',
  'signs.study':
    'The list puts {students, plural, one {# student} other {# students}} in order by {sources}. No term has finished, so nothing is predicted, and nothing needs a date.',
  'signs.aboutColumns': 'Every mark in the exports counts, as a place among classmates.',
  'signs.order': 'Students are in order of {signs}, each as a place among classmates. This is no prediction.',
  'signs.inPlaceOfModel':
    'The model has nothing to go by yet, so this list goes by the signs in today’s exports.',
  'signs.allAlike': 'Nothing in the files tells one student from another yet, so nobody is listed by signs.',
  'signs.upToDate': 'The list is up to date.',
  'signs.term': 'This term',
  'signs.lowMarksAreBest': 'A low mark is a good one',
  'signs.notWithoutPast': 'It needs a finished term to learn from.',

  'signs.whoIsListed': 'Who is on the current list',
  'signs.listed': 'Listed',
  'signs.shareListed': 'Share listed',
  'signs.listedCaption': 'The dashed line is the share of all students who are listed.',
  'signs.listedMore':
    'The list holds {more} of the “{high}” students, against {less} of the “{low}” students.',
  'signs.noClearGap': 'No group is clearly listed more often than another.',
  'signs.tooFewToCompare': 'The groups are too small to tell whether one is listed more often than another.',
  'signs.needOrUnfairness':
    'These students have no outcomes yet, so this cannot show who is missed, or whether a gap comes from need or from the list. Look at the facts of those listed, and check again when the term has ended.',
} as const;
