export const formula = {
  'formula.gives':
    '{kind, select, mark {This linear model gives the predicted mark} other {This linear model gives the calibrated risk}}, from what was known at the stage “{stage}”.',
  'formula.fittedOn': 'It was fitted on {count, plural, one {# student} other {# students}} with an outcome.',
  'formula.fittedOnCohorts':
    'It was fitted on {count, plural, one {# student} other {# students}} with an outcome, in {cohorts}.',
  'formula.weighted': 'Later cohorts count for more.',
  'formula.isAnotherModel':
    'It is a separate model from the one behind the list of students, so its figures and its order can differ, and the list’s tests do not speak for it.',
  'formula.isStudentData':
    'Keep it as you keep student data. Its figures are exact, so someone who has these students’ other columns can work out outcomes from it: in a small class, all of them. To share a model, use “Save model”.',
  'formula.fillsPlainly':
    '“{strategy}” cannot be written this way, so blanks take the mean or commonest level.',
  'formula.withoutRows':
    'What is worked out from an activity log or a table of dated marks cannot be written for one row, so this model is fitted without it.',
  'formula.withoutPlaces':
    'A student’s place among classmates cannot be written for one row, so this model is fitted without it.',
  'formula.aboutSql':
    'It reads a table called “{table}” that holds the cells of your file, as text or as numbers and dates. A percentage is 93% or 93, not 0.93. A missing column is an error.',
  'formula.aboutSheet':
    'Copy your file’s columns into a sheet in the order given, with their headings. Paste each formula into its cell, and fill it down. A wrong or missing heading gives #N/A. The functions have their English names.',
  'formula.columns': 'It needs these columns, in any order: {columns}.',
  'formula.heading': 'Heading in {cell}: {name}',
  'formula.partIn': 'Part of the sum, in {cell}:',
  'formula.resultIn': 'The result, in {cell}:',
  'formula.inNoFile':
    'No formula can be written, because no row of your files holds {columns}. Earlymark works such columns out, from a student’s history or from several rows. Leave them out under “Choose”, or choose a stage before they are known.',
  'formula.converted':
    'No formula can be written, because Earlymark has converted the cells of {columns}, to hours or to a share of the points. Give them as plain numbers in your file, or leave them out under “Choose”.',
  'formula.cohortInNoFile':
    'No formula can be written, because {columns} could not have happened in some cohorts, and no column of your files says which cohort a row is in. Add such a column, or untick those cohorts under “Gaps”.',
  'formula.irregular':
    'No formula can be written, because another program could misread the cells of {columns}. Give dates as 2025-09-30 or in an xlsx file, and numbers with no remarks beside them.',
  'formula.laterCells':
    'No formula can be written, because some cells of {columns} came after the stage “{stage}”. The model takes them for blanks, and a formula would read them. Choose a later stage, or leave them out under “Choose”.',
  'formula.somePercentages':
    'No spreadsheet formula can be written, because only some cells of “{column}” have a percent sign, and a sheet holds 93% as 0.93. Write them all one way, or use SQL.',
  'formula.mergedLevels':
    'No spreadsheet formula can be written, because “{column}” has levels that a sheet takes for one number, such as 01 and 1. Merge them under “Dictionary”, or use SQL.',
  'formula.tooLong':
    'No spreadsheet formula can be written, because one variable needs more than the {most, number} characters that Excel takes. Merge some levels under “Dictionary”, or use SQL.',
  'formula.tooDeep':
    'No query can be written for this database, which nests choices only {most, number} deep. Build fewer derived columns on one another.',
  'formula.language.sqlServer': 'SQL for SQL Server, which Slate uses',
  'formula.language.postgres': 'SQL for PostgreSQL',
  'formula.language.sqlite': 'SQL for SQLite',
  'formula.language.spreadsheet': 'A spreadsheet formula',
  'formula.writeItAs': 'Write it as',
  'formula.fitting': 'Fitting the model',
  'formula.theModel': 'The model',
  'formula.hidden': 'The text quotes your files’ cells. Untick “Hide names” to see it.',
  'formula.download': 'Download the model as text',
  'formula.besideList':
    '{kind, select, mark {Some students’ predicted marks} other {Some students’ risks}}, to check the formula by',
  'formula.student': 'Student id',
  'formula.byFormula': 'By this formula',
  'formula.onList': 'On the list',
  'formula.listStage': 'The list’s stage',
} as const;
