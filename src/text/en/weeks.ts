export const weeks = {
  'weeks.changedInWeek':
    'Week {week, number}: {added, plural, =0 {nobody} other {#}} new on the list, {off, plural, =0 {nobody} other {#}} off it{joined, plural, =0 {} other {, # joined the class}}{firstSeen, plural, =0 {} other {, # seen for the first time}}{left, plural, =0 {} other {, # left the class}}{uncounted, plural, =0 {} other {, # no longer counted in the class}}.',
  'weeks.changed':
    'Since the last exports: {added, plural, =0 {nobody} other {#}} new on the list, {off, plural, =0 {nobody} other {#}} off it{joined, plural, =0 {} other {, # joined the class}}{firstSeen, plural, =0 {} other {, # seen for the first time}}{left, plural, =0 {} other {, # left the class}}{uncounted, plural, =0 {} other {, # no longer counted in the class}}.',
  'weeks.standing.new': 'New',
  'weeks.standing.still': 'Still listed',
  'weeks.standing.improved': 'Improved',
  'weeks.standing.gone': 'Gone from the list',
  'weeks.listedByRule': 'Listed by a rule of yours',
  'weeks.isNew': 'New on the list',
  'weeks.stillForWeeks': '{weeks, plural, one {Listed earlier this week} other {Listed for # weeks}}',
  'weeks.stillForLists': 'Listed {weeks, plural, one {once} other {# times running}}',
  'weeks.hasImproved': 'Off the list, and doing better',
  'weeks.gone.displaced': 'Off the list, with no clear sign of doing better',
  'weeks.gone.reached': 'Off the list as already reached, and still of concern',
  'weeks.gone.notDrawn': 'Off the list, as not drawn in the lottery',
  'weeks.gone.byHand': 'Off the list by your choice',

  'weeks.tab': 'Weeks',
  'weeks.tab.ended': 'How the lists held up',
  'weeks.listOfDay': '{date, date, day}',
  'weeks.listOfWeek': 'Week {week, number} ({date, date, day})',
  'weeks.earlier.title': 'Earlier lists',
  'weeks.earlier.none':
    'This is the first. Save the project, and drop the next exports on it to see what has changed.',
  'weeks.earlier.line':
    '{by, select, signs {{name}: {listed, number} of {students, number} listed, by signs.} other {{name}: {listed, number} of {students, number} listed, by a model.}}',
  'weeks.earlier.forget': 'Forget it',
  'weeks.earlier.forgetNamed': 'Forget it: {name}',

  'weeks.end.title': 'When the term has ended',
  'weeks.end.about':
    'Drop the final exports, then finish the term. Its totals are then taken as its outcomes: you see how each week’s list held up, and next term starts with a model.',
  'weeks.end.seemsRunning': 'These exports may not be the final ones.',
  'weeks.end.finish': 'Finish the term: these marks are final',
  'weeks.ended.label': 'The end of term',
  'weeks.ended.ask': 'These may be the last exports of “{term}”. Has it finished?',
  'weeks.ended.finalMarked': '{columns} {count, plural, one {has} other {have}} been marked.',
  'weeks.ended.allMarked': 'Every piece of work in the gradebook now has marks.',
  'weeks.ended.pastEnd': 'They reach its last day, {date, date, day}.',
  'weeks.ended.quiet': 'They show next to no activity since {date, date, day}.',
  'weeks.ended.asLong': 'It has run for as long as “{term}” did.',

  'weeks.next.ask': 'Are the files that you added a new term, or more of “{term}”?',
  'weeks.next.askIfOver': 'The files that you added begin a new term. Had “{term}” finished?',
  'weeks.next.students.same': 'Most of their students are in “{term}”.',
  'weeks.next.students.other': 'Most of their students are not in “{term}”.',
  'weeks.next.undated': 'The files have no dates that show which came first.',
  'weeks.next.later':
    'They reach {date, date, day}, which is {days, plural, one {# day} other {# days}} after the files of “{term}”.',
  'weeks.next.isNew': 'A new term',
  'weeks.next.afterFinished': 'A new term. “{term}” had finished, and its marks here are final',
  'weeks.next.afterUnfinished': 'A new term. Leave “{term}” out until I add its final marks',
  'weeks.next.isSame': 'More of “{term}”',
  'weeks.next.leftOut':
    '“{term}” is kept, but nothing is learned from it until it has its final marks. Drop its final gradebook when you have it.',
  'weeks.next.useAsItIs': 'The marks that it has are final',

  'weeks.held.title': 'How the lists of “{term}” held up',
  'weeks.held.inWeek':
    'Of the {listed, number} listed in week {week, number}{unknown, plural, =0 {} other { who have an outcome}}, {caught, number} {happened}; a list drawn by lot would have held {byChance}.',
  'weeks.held.onFirst':
    'Of the {listed, number} on the first list{unknown, plural, =0 {} other { who have an outcome}}, {caught, number} {happened}; a list drawn by lot would have held {byChance}.',
  'weeks.held.reached': 'That list reached {caught, number} of the {atRisk, number} who {happened}.',
  'weeks.held.ever':
    'Over the term, {everListed, number} of the {atRisk, number} who {happened} were listed at least once.',
  'weeks.held.caveat':
    'These are the lists as they were shown. A listed student who was helped and passed counts against a list here, so this cannot tell whether the help worked. Brackets hold 95% intervals.',
  'weeks.held.aboutUnknown':
    'Students with no outcome are left out of the figures. Some exports omit those who dropped the course.',
  'weeks.held.none': 'No list was recorded before the final marks, so there is none to check.',
  'weeks.held.nextTerm': 'Keep this project, and drop next term’s exports on it: they begin a new term.',
  'weeks.held.list': 'List',
  'weeks.held.listNumber': 'List {list, number}',
  'weeks.held.by': 'Ordered by',
  'weeks.held.by.signs': 'Signs',
  'weeks.held.by.model': 'A model',
  'weeks.held.listed': 'Listed',
  'weeks.held.caught': 'Listed, and {happened}',
  'weeks.held.byChance': 'By chance',
  'weeks.held.precision': 'Share of the list',
  'weeks.held.atRisk': 'All who {happened}',
  'weeks.held.recall': 'Share reached',
  'weeks.held.unknown': 'Listed, with no outcome',
  'weeks.held.added': 'Added by hand, and {happened}',
  'weeks.held.removed': 'Taken off by hand, and {happened}',
  'weeks.held.someOf': '{students, plural, =0 {–} other {{atRisk, number} of #}}',

  'weeks.same.label': 'Who is who',
  'weeks.same.ask': '“{was}” has gone from the class, and “{is}” has come. Are they one person?',
  'weeks.same.askOfId':
    '“{name}” has gone from the class as {was}, and has come as {is}. Are they one person?',
  'weeks.same.yes': 'Yes: keep their notes and history',
  'weeks.same.no': 'No, two people',
  'weeks.stranded.chip': '{count, plural, one {# note has no student} other {# notes have no student}}',
  'weeks.stranded.find': 'Narrow the students offered',
  'weeks.stranded.give': 'Give the note on “{key}” to',
} as const;
