export const stepReport = {
  'stepReport.ready': 'The report is ready in two forms. Neither holds any student’s record.',
  'stepReport.notRun': 'Run the study to write its report. You can save the recipe and the project now.',
  'stepReport.aboutProject': 'Everything, results included.',
  'stepReport.holdsStudentData': 'It holds student data.',
  'stepReport.keepSafe': 'Keep it as you would the exports.',
  'stepReport.theReport': 'The report',
  'stepReport.downloadSummary': 'Download summary',
  'stepReport.aboutSummary':
    'One page for decision makers: what it finds, whom it misses, what it costs and what to do.',
  'stepReport.downloadModelCard': 'Download model card',
  'stepReport.aboutModelCard': 'The technical record: data, validation, methods, audit, limits and recipe.',
  'stepReport.hideCountsUnder': 'Hide counts under',
  'stepReport.aboutFiles': 'Each is one HTML file. Open it and print for a PDF.',
  'stepReport.saveYourWork': 'Save your work',
  'stepReport.saveRecipe': 'Save recipe',
  'stepReport.aboutRecipe':
    'The settings alone. Safe to share. Drop it in beside the same files to repeat the study.',
  'stepReport.saveProjectWithData': 'Save project with data',
} as const;
