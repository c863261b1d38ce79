/** The forms and the chart for records over terms and years. */
export const stepHistory = {
  'stepHistory.title': 'Students over time',
  'stepHistory.rowIsTerm': 'A row is a student, by “{student}”, in a term, by {term}.',
  'stepHistory.rowIsCourseInTerm':
    'A row is a student, by “{student}”, in a course, by {course}, in a term, by {term}.',
  'stepHistory.rowIsCourse': 'A row is a student, by “{student}”, in a course, by {course}.',
  'stepHistory.readAsHistory': 'Read as records with a row for each student and term, or course',
  'stepHistory.terms':
    '{count, plural, one {# term} other {# terms}}{optional, plural, =0 {} other {, # of them optional}}',
  'stepHistory.optional': 'Optional terms, such as summers: missing one is not leaving',
  'stepHistory.isUnderWay': '“{term}” is under way, and its results are not used',
  'stepHistory.changeResults': 'Ask again which marks pass a course',
  'stepHistory.horizon': 'Within',
  'stepHistory.finalStatus': 'Any time: the final status',
  'stepHistory.breaks': 'Terms that may be missed',
  'stepHistory.firstMonth': 'A year’s first intake starts in',
  'stepHistory.month': '{month, date, month}',
  'stepHistory.asOf': 'The records run to',
  'stepHistory.finished.nobody': 'Nobody is taken to have finished.',
  'stepHistory.finished.after': 'A student is taken to have finished after {span}.',
  'stepHistory.finished.byFilled': 'A student has finished where “{column}” is filled in.',
  'stepHistory.finished.byValue': 'A student has finished where “{column}” is {values}.',
  'stepHistory.changeFinishing': 'Ask again how a student finishes',
  'stepHistory.infersLeaving': 'Count a leaver as gone after their last activity or result',
  'stepHistory.retention': 'Still enrolled, by cohort',
  'stepHistory.retentionCaption':
    'Each line is a cohort, and the latest that has had a second term is in colour. A line falls for those who finish, as for those who leave.',
  'stepHistory.cohort': 'Cohort',
  'stepHistory.sinceEntry': '{unit, select, year {Years} semester {Semesters} other {Terms}} since entry',
  'stepHistory.enrolled': 'Share enrolled',
  'stepHistory.completed': 'Completed',
  'stepHistory.ownStage': 'Each student’s latest stage',
  'stepHistory.orderOnly':
    'Some students have a place in the order and no percentage, because the records do not show when others who had stayed as long left.',
} as const;
