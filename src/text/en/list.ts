/** The headings and cells of the downloaded lists. */
export const list = {
  'list.firstName': 'First name',
  'list.lastName': 'Last name',
  'list.facts': 'Facts',
  'list.standing': 'This week',
  'list.standing.new': 'New',
  'list.standing.still': 'Still listed',
  'list.standing.improved': 'Improved',
  'list.standing.gone': 'Off the list',
  'list.weeksListed': 'Weeks on the list',
  'list.byHand': 'By hand',
  'list.added': 'Added',
  'list.takenOff': 'Taken off',
  'list.reason': 'Reason',
  'list.realMark': 'Real mark',
  'list.riskChange':
    'Rise in risk since {kind, select, week {week {number, number}} semester {semester {number, number}} lastList {the last list} beforeTeaching {before teaching} enrolment {enrolment} other {{name}}}, in points',
  'list.otherNotes': 'Notes from other terms',
  'list.noteFromTerm':
    '{when, select, earlier {From an earlier term, “{term}”: {text}} other {From a later term, “{term}”: {text}}}',
  'list.noteFromEarlier': 'From an earlier term: {text}',
} as const;
