export const study = {
  'study.networkTooDense':
    'This network is too dense for exact answers. Allow fewer parents, or use fewer variables or levels.',
  'study.evidenceImpossible': 'That evidence is impossible in this network. Clear one of the values.',
  'study.notRecorded': 'Not recorded',
  'study.smallerGroups': '{count, plural, one {# smaller group} other {# smaller groups}} together',
  'study.crossedColumns': '{first} and {second}',
  'study.crossedGroups': '{first}, {second}',
  'study.everyone': 'Everyone',
  'study.allStudents': 'All students',
  'study.groupOfColumn': '{column}: {group}',
  'study.student': 'Student',
  'study.filledColumn': '{column} (filled)',
  'study.rareLevels': 'rare levels',
  'study.hiddenClass': 'Hidden class',
  'study.classNumber': 'class {number, number}',
  'study.anyOfLevels': '{levels}',
  'study.passMarkOrMore': '{mark, number} or more',
  'study.underPassMark': 'under {mark, number}',
  'study.passMarkOrLess': '{mark, number} or less',
  'study.overPassMark': 'over {mark, number}',
  'study.rivalMethod': '{method} (Models step)',
  'study.leakLeftOut':
    '“{column}” all but gives the outcome away, by {sign, select, blanks {where it is blank} other {its values}}. It is left out until you say that it was known in time.',
  'study.leakOfGrade':
    '“{column}” follows the mark as a grade for the course would, too closely for something known at the start. It is left out until you say that it was known in time.',
  'study.leakOfLateItem':
    'The marks for “{item}” all but give the outcome away, as a final exam’s do. No prediction goes by them.',
  'study.leakOfItem':
    'The marks for “{item}” all but give the outcome away, as a final exam’s would. That work is left out until you say that it was known in time.',
  'study.leakOfPair':
    '{columns} together all but give the outcome away, by {sign, select, difference {their difference} ratio {their ratio} other {whether they are equal}}. Each is left out until you say that it was known in time.',
  'study.leakOfModel':
    '{count, plural, one {With {columns}, predictions are nearly perfect from the very start, so it was probably recorded later. It is left out until you say that it was known in time.} other {With {columns}, predictions are nearly perfect from the very start, so some of them were probably recorded later. Each is left out until you say that it was known in time.}}',
  'study.leakBeside':
    '{count, plural, one {{columns} also tells much of the outcome, and may have been recorded as late. It is left out until you say that it was known in time.} other {{columns} also tell much of the outcome, and may have been recorded as late. Each is left out until you say that it was known in time.}}',
  'study.leakUnused':
    '“{column}” all but gives the outcome away, by {sign, select, blanks {where it is blank} other {its values}}. It is not a predictor.',
  'study.leakOfLeaving':
    '“{column}” all but gives the outcome away, by {sign, select, blanks {where it is blank} other {its values}}. It is not a predictor, and only says who had already left.',
  'study.twinsKeptTogether':
    'Some students’ records are copies or near-copies of each other, which would flatter a random split. They are kept in one fold.',
  'study.twinsInOwnFolds':
    'Some students’ records are copies or near-copies of each other, which would flatter a random split. Your own folds or cohorts are used as they are, so check that no copy is on both sides.',
  'study.tooFewComplete':
    '{stage} has only {count, plural, one {# student} other {# students}} to train on. Fill their blanks instead of excluding them.',
  'study.tooFewToTrain':
    '{stage} has only {count, plural, one {# student} other {# students}} to train on. Study earlier stages, or add students.',
  'study.noColumnToTestBy': 'There is no column “{column}” to test by. Choose another.',
  'study.noEarlierCohort':
    'No cohort before “{cohort}” has outcomes to train on, and a model may not learn from later ones. Test on a later cohort, or use random folds.',
  'study.noTrainingCohort':
    'No student with an outcome has a “{column}” other than {cohorts}. Choose other cohorts to test on.',
  'study.noTestedCohort':
    'No student with an outcome has a “{column}” of {cohorts}. Choose other cohorts to test on.',
  'study.foldIsBlank':
    '“{column}” is blank for {count, plural, one {# student} other {# students}} with an outcome. Give every student a fold, or use random folds.',
  'study.oneFold': 'Every student is in the same fold, so none is left to train on. Use at least two folds.',
} as const;
