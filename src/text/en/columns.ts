export const columns = {
  'columns.doubtfulDates':
    '“{column}” has dates that read day first or month first alike, so it is left blank. Save them as YYYY-MM-DD.',
  'columns.blanksNotZeros': 'Some cells of “{column}” hold no number ({cells}). These are blanks, not zeros.',
  'columns.cells':
    '{status, select, excused {{count, number} excused} absent {{count, number} absent} awaiting {{count, number} awaiting marking} other {{count, number} with other text}}',
  'columns.private': 'Not used, as contact details or free text: {columns}.',
  'columns.noGroups': '“{column}” is different for nearly every student, so it makes no groups to audit.',
  'columns.derivedNameTaken': 'The derived column “{name}” has the name of another column.',
  'columns.derivedPartGone': 'The derived column “{name}” is made from “{part}”, which no student table has.',
  'columns.derivedTooFewParts': 'The derived column “{name}” needs at least 2 parts.',
  'columns.derivedPartCount':
    'The derived column “{name}” needs {count, plural, one {# part} other {# parts}}.',
  'columns.derivedPartType':
    'The derived column “{name}” needs {wants, select, number {columns of numbers} date {columns of dates} category {columns of categories} other {columns of one type}}.',
  'columns.derivation.difference': 'Difference',
  'columns.derivation.ratio': 'Ratio',
  'columns.derivation.days-between': 'Days from one date to another',
  'columns.derivation.within-days': 'Within some days of',
  'columns.derivation.interaction': 'Interaction',
  'columns.derivation.bands': 'Bands',
  'columns.derivation.level-map': 'Map of levels',
  'columns.derivation.first-filled': 'First that is not blank',
  'columns.unseen':
    '{count, plural, one {{columns} is new to the recipe, and is held back until you say when it was known.} other {{columns} are new to the recipe, and are held back until you say when they were known.}}',
  'columns.afterLastStage':
    '{count, plural, one {{columns} is known only after the last stage ({stage}), so it predicts nothing.} other {{columns} are known only after the last stage ({stage}), so they predict nothing.}}',
} as const;
