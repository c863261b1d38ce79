export const students = {
  'students.marksInsideTheirInterval': 'Marks inside their interval',
  'students.meanWidth': 'Mean width',
  'students.promisedLevel': 'The dashed line is the {level} promised.',
  'students.coverageOfIntervalsByStage': 'Coverage of the intervals by stage',
  'students.coverageByMark':
    'Coverage by predicted mark, {kind, select, week {in week {number, number}} semester {after semester {number, number}} stay {after {name}} beforeTeaching {before teaching} enrolment {at enrolment} other {at “{name}”}}',
  'students.coverageByGroup':
    'Coverage by group, {kind, select, week {in week {number, number}} semester {after semester {number, number}} stay {after {name}} beforeTeaching {before teaching} enrolment {at enrolment} other {at “{name}”}}',
  'students.nothingToExpect': 'Too few students were held out to say what error to expect.',
  'students.expectedError':
    '{kind, select, week {In week {number, number}} semester {After semester {number, number}} stay {After {name}} beforeTeaching {Before teaching} enrolment {At enrolment} other {At “{name}”}}, going by {students, plural, one {# held-out student} other {# held-out students}}, expect predicted marks to be off by {error} points on average, against {baseline} for guessing the average.',
  'students.expectedRanking':
    '{kind, select, week {In week {number, number}} semester {After semester {number, number}} stay {After {name}} beforeTeaching {Before teaching} enrolment {At enrolment} other {At “{name}”}}, going by {students, plural, one {# held-out student} other {# held-out students}}, expect a ROC AUC of {area}, against {chance} for a coin toss.',
  'students.littleBetterThanGuess':
    'That does not beat the baseline beyond noise, so treat this list as little better than a guess.',
  'students.orderStillHolds':
    'That does not beat the baseline beyond noise, but the list’s order does: go by the order, and not by the figures.',
  'students.moreOften': '“{label}” is more often {level}.',
  'students.lessOften': '“{label}” is less often {level}.',
  'students.higher': '“{label}” is higher.',
  'students.lower': '“{label}” is lower.',
  'students.differ': 'These students differ from those trained on, so errors may be larger than in testing.',
  'students.alike': 'These students are much like those trained on.',
  'students.moreOftenBlank': '“{label}” is more often not recorded.',
  'students.lessOftenBlank': '“{label}” is less often not recorded.',
  'students.moreOftenRare': '“{label}” is more often a rare or new value.',
  'students.lessOftenRare': '“{label}” is less often a rare or new value.',
  'students.moreShifts': 'There {count, plural, one {is # more difference} other {are # more differences}}.',
  'students.lacking':
    'Nothing was found for {variables}, which the model uses. Each is taken as average, never as zero.',
  'students.linearBackground':
    'SHAP values are exact. The background is the average of all training students.',
  'students.treesBackground':
    'SHAP values are exact. The background is all the students that each tree was grown on.',
  'students.mixedBackground':
    'SHAP values are exact. The background is the average of all training students for regressions, and all the students that each tree was grown on.',
  'students.sampledBackground':
    'SHAP values are sampled from {orders, number} seeded orders, against one background student: the average of all training students.',
  'students.effectOnProbability': 'Risk added or taken (probability)',
  'students.effectOnLogOdds': 'Risk added or taken (log-odds)',
  'students.effectOnProbit': 'Risk added or taken (probit)',
  'students.effectOnMargin': 'Risk added or taken (margin)',
  'students.effectOnMark': 'Marks added or taken',
  'students.nothingToExplain':
    'The model gives every student the same prediction, so there is nothing to explain.',
  'students.whatMovesPredictionsMost': 'What moves predictions most',
  'students.aboutRanking':
    'Ranked by how far a variable moves the predictions of “{method}”, for better or worse. “What mattered”, in Models, ranks by held-out error, for any method and stage, so its order can differ.',
  'students.meanSize': '{effect}, mean size',
  'students.leaders':
    'Across {students, plural, one {# student} other {# students}}, predictions move most with {leaders}.',
  'students.notCauses':
    'These are associations, not causes: changing a variable need not change the outcome.',
  'students.aboveAverage': 'Above average',
  'students.belowAverage': 'Below average',
  'students.categoryOrBlank': 'A category, or blank',
  'students.eachStudentContributions': 'Each student’s contributions',
  'students.studentValue': 'Student’s value',
  'students.swarmCaption': 'A dot for each of up to {count, plural, one {# student} other {# students}}.',
  'students.shapeOf': 'The shape of {variable}',
  'students.notRecorded': 'Not recorded',
  'students.standardDeviation': 'Standard deviation',
  'students.risk': 'Risk',
  'students.predictionByStage': 'The prediction by {spacing, select, week {week} other {stage}}',
  'students.guidePassMark': 'pass mark',
  'students.bandIs90Interval': 'The band is the 90% interval.',
  'students.strangers':
    '{absent, plural, one {# student has no rows in the log, and so counts} other {# students have no rows in the log, and so count}} as inactive, while {strangers, plural, one {# person in it is} other {# people in it are}} not on the roster. A name may be spelt in two ways: check the matches of {files}.',
  'students.havingValues': 'Having values that others lack',
  'students.variableNotRecorded': '{variable}: not recorded',
  'students.otherReasons': '{count, plural, one {# other} other {# others together}}',
  'students.contributionsCaption':
    'From {base} for the background to {total} for this student, before calibration or clipping.',
  'students.whatIsBehindPrediction': 'What is behind the prediction',
  'students.marksAgainstClass': 'Marks against the class',
  'students.work': 'Work',
  'students.mark': 'Mark',
  'students.unopened': 'Not opened, though most of the class has: {resources}.',
  'students.term': 'Term',
  'students.onTheList': 'On the list',
  'students.intervalFrom': '90% interval from',
  'students.intervalTo': '90% interval to',
  'students.note': 'Note',
} as const;
