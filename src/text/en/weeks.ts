export const weeks = {
  'weeks.changedInWeek':
    'Week {week, number}: {added, plural, =0 {nobody} other {#}} new on the list, {off, plural, =0 {nobody} other {#}} off it{joined, plural, =0 {} other {, # joined the class}}{left, plural, =0 {} other {, # left the class}}.',
  'weeks.changed':
    'Since the last exports: {added, plural, =0 {nobody} other {#}} new on the list, {off, plural, =0 {nobody} other {#}} off it{joined, plural, =0 {} other {, # joined the class}}{left, plural, =0 {} other {, # left the class}}.',
  'weeks.standing.new': 'New',
  'weeks.standing.still': 'Still listed',
  'weeks.standing.improved': 'Improved',
  'weeks.standing.gone': 'Gone from the list',
  'weeks.isNew': 'New on the list',
  'weeks.stillForWeeks': '{weeks, plural, one {Listed earlier this week} other {Listed for # weeks}}',
  'weeks.stillForLists': 'Listed {weeks, plural, one {once} other {# times running}}',
  'weeks.hasImproved': 'Off the list, and doing better',
  'weeks.gone.displaced': 'Off the list, with no clear sign of doing better',
  'weeks.gone.byHand': 'Off the list by your choice',
} as const;
