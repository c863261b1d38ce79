export const stepReport = {
  'stepReport.ready': 'The report is ready in two forms. Neither holds any student’s record.',
  'stepReport.notRun': 'Run the study to write its report. You can save the recipe and the project now.',
  'stepReport.aboutProject': 'Everything, results included.',
  'stepReport.holdsStudentData': 'It holds student data.',
  'stepReport.keepSafe': 'Keep it as you would the exports.',
  'stepReport.theReport': 'The report',
  'stepReport.downloadSummary': 'Download summary',
  'stepReport.downloadModelCard': 'Download model card',
  'stepReport.hideCountsUnder': 'Hide counts under',
  'stepReport.aboutFiles': 'Each is one HTML file. Open it and print for a PDF.',
  'stepReport.saveYourWork': 'Save your work',
  'stepReport.saveRecipe': 'Save recipe',
  'stepReport.aboutRecipe':
    'The settings alone. Safe to share. Drop it in beside the same files to repeat the study.',
  'stepReport.saveProjectWithData': 'Save project with data',
  'stepReport.aboutSummary': 'For decision makers: whom it reaches and misses, what it costs and what to do.',
  'stepReport.aboutModelCard':
    'The technical record: safeguards, data, validation, methods, audit, limits and recipe.',
  'stepReport.statements': 'Who answers for it',
  'stepReport.aboutStatements':
    'Both reports name the institution and the owner. The model card gives the rest, which an ethics committee will ask. Your words are kept in the project and the recipe, and never in a shared model.',
  'stepReport.preview': 'Preview',
  'stepReport.summary': 'Summary',
  'stepReport.modelCard': 'Model card',
  'stepReport.writing': 'Writing the report',
  'stepReport.previewOf': 'Preview: {report}',
} as const;
