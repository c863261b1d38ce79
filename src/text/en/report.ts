export const report = {
  'report.nothingProtected': 'No audit was made, because no column is marked as protected.',
  'report.noOutcomesToAudit': 'No audit was made, because these students have no outcomes yet.',
  'report.reach': 'Whom it reaches, and whom it misses',
  'report.whatItCosts': 'What it costs',
  'report.whatToDo': 'What to do',
  'report.decision': 'Decision',
  'report.auditWithNoRemedy': 'Audit, with no remedy',
  'report.remediesCompared': 'Remedies compared',
  'report.auditAfterRemedy': 'Audit, after the remedy “{remedy}”',
  'report.summaryTitle': 'Early warning: a summary for decision makers',
  'report.technicalTitle': 'Early warning: model card',
  'report.glossaryEntry': '{term}. {meaning}',
  'report.glossary': 'Glossary',
  'report.madeBy': 'Made by Earlymark {version} on {today, date, long}. It holds no student’s record.',
  'report.whatItFinds': 'What it finds',
  'report.methodsCompared': 'Methods compared, and the best stage to act',
  'report.predictedAndActualMarks': 'Predicted and actual marks',
  'report.rankingAndCalibration': 'Ranking and calibration',
  'report.studentsWithNoOutcomeYet': 'Students with no outcome yet',
  'report.whatPredictionsRestOn': 'What the predictions rest on',
  'report.networkFound':
    'The network was found by {search}, scored by {score}, on what was known {kind, select, week {by the end of week {number, number}} semester {after semester {number, number}} stay {after {name}} beforeTeaching {before teaching} enrolment {at enrolment} other {at “{name}”}}.',
  'report.howVariablesHangTogether': 'How the variables hang together',
  'report.engagementClusters': 'Engagement clusters',
  'report.purpose': 'Purpose',
  'report.data': 'Data',
  'report.roster':
    'The roster has {students, plural, one {# student} other {# students}}. {count, plural, one {The stage studied is} other {The stages studied are}} {stages}.',
  'report.neverPredictors': 'Names, ids, e-mail and IP addresses are never predictors.',
  'report.variablesLeftOut': 'Variables left out',
  'report.why': 'Why',
  'report.validation': 'Validation',
  'report.noLookingAhead':
    'Each stage sees only what was known by its end, and every step is fitted on training students alone.',
  'report.limitEstimate':
    'A prediction is an estimate about students like this one. It is a reason to get in touch, not a judgement.',
  'report.limitChange':
    'The figures hold for as long as the course, its marking and its students stay as they were. Test again each term.',
  'report.limitPrices':
    'The value of the list rests on the benefit, success rate and cost that were entered, which the data cannot check.',
  'report.limitAudit':
    'The audit covers only the protected columns supplied, and cannot see gaps in small groups.',
  'report.limitLaw':
    'This report documents what was done. It is not a finding that any law or policy has been met.',
  'report.hiding':
    'Counts of students under {minimum, number} are hidden, with what would let them be worked out.',
  'report.limits': 'Limits',
  'report.files': 'Files',
  'report.file': 'File',
  'report.sha256': 'SHA-256',
  'report.howToRepeatThisStudy': 'How to repeat this study',
  'report.predictsMark':
    'This model predicts the mark “{column}”, with a pass mark of {passMark, number}, so that staff can offer help early.',
  'report.predictsMarkLowerIsBetter':
    'This model predicts the mark “{column}”, on which lower is better and any mark above {passMark, number} fails, so that staff can offer help early.',
  'report.predictsRisk': 'This model predicts which students {outcome}, so that staff can offer help early.',
  'report.unfitUses': 'It is not fit for grading, for penalties, or for refusing anyone a place.',
  'report.scoredBySavedModel': 'A saved model scored these students. Nothing was fitted on them.',
  'report.trainedOnEarlier': 'Models were trained on earlier cohorts of “{column}”, and tested on {tested}.',
  'report.trainedOnOthers': 'Models were trained on the other cohorts of “{column}”, and tested on {tested}.',
  'report.givenFolds':
    'Every student was predicted by a model trained without them, in the folds in “{column}”.',
  'report.randomFolds':
    'Every student was predicted by a model trained without them, in {folds, number} random folds, which keep each person’s rows together.',
  'report.warnings': 'Warnings',
  'report.guards': 'Guards',
  'report.noLeakNoNearCopies': 'No leak and no near-copies were found.',
  'report.variables': 'Variables',
  'report.blanksStrategy': 'The strategy for blanks is “{strategy}”.',
  'report.cohorts': 'Cohorts',
} as const;
