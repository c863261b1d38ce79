export const ask = {
  'ask.outcome': 'Which column is to be predicted?',
  'ask.atRisk': 'Which values of “{column}” mean at risk?',
  'ask.sides': '{atRisk}',
  'ask.sidesUnsettled': '{atRisk}, with {unsettled} not settled yet',
  'ask.passMark': 'What is the pass mark? The marks in “{column}” run from {low, number} to {high, number}.',
  'ask.passMarkOf': '{passMark, number} of {top, number}',
  'ask.otherPassMark': 'Another pass mark',
  'ask.dateOrder':
    '“{column}” in “{file}” has dates such as “{example}”, and none shows whether the day or the month comes first. Which does?',
  'ask.startOfMarks':
    'What was the first day of term? The first mark is dated {first, date, day}, but no activity shows when teaching began.',
  'ask.startOfYearless': 'What was the first day of term? The dates of “{column}” in “{file}” have no year.',
  'ask.firstDay': 'First day of term',
  'ask.stages':
    'Check when {count, plural, one {# column} other {# columns}} became known: the stage of {columns} was taken from the name.',
  'ask.stagesRight': 'The stages are right',
  'ask.match':
    '{why, select, near {“{who}” in {file} is spelt almost like a student, and is left out until you say who they are.} other {“{who}” in {file} has the same name as someone else, and is left out until you say who they are.}}',
  'ask.sameName': 'Is “{name}” the same as the earlier “{earlier}”?',
  'ask.same': 'The same',
  'ask.different': 'Different',
} as const;
