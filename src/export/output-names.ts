/** The files that the page and the command make. */
export const OUTPUT_NAMES = {
  results: 'earlymark-results.json',
  week: 'earlymark-this-week.xlsx',
  'week-csv': 'earlymark-this-week.csv',
  list: 'earlymark-students.csv',
  workbook: 'earlymark-students.xlsx',
  caseloads: 'earlymark-caseloads.zip',
  drafts: 'earlymark-drafts.zip',
  merge: 'earlymark-mail-merge.xlsx',
  'merge-csv': 'earlymark-mail-merge.csv',
  prompts: 'earlymark-prompts.txt',
  summary: 'earlymark-summary.html',
  card: 'earlymark-model-card.html',
  recipe: 'earlymark.recipe.json',
  model: 'earlymark.model.json',
  project: 'student-data.project.earlymark',
};

export type OutputId = keyof typeof OUTPUT_NAMES;

/** These describe a model, which the order by signs has not. */
export const OF_A_MODEL: OutputId[] = ['summary', 'card', 'model'];
