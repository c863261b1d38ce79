export const mend = {
  'mend.leaveOut': 'Leave “{file}” out',
  'mend.workOutFile': 'Work out “{file}” afresh',
  'mend.workOutDates': 'Work out the dates from the files',
  'mend.renameTerm': 'Call the second “{name}”',
  'mend.everyone': 'Study everyone',
  'mend.predict': 'Predict “{column}”',
  'mend.unlock': 'Unlock the locked cohorts',
  'mend.finished': '“{term}” has finished',
  'mend.noLeaving': 'Use no day of leaving',
  'mend.everyCohort': 'Train on every cohort',
  'mend.randomFolds': 'Test by random folds',
  'mend.setAside': 'Set those settings aside, and go on',
} as const;
