export const proposed = {
  'proposed.role':
    '{role, select, activity {“{file}” is read as activity, since it has times and several rows for each person, or a week in its name.} marks {“{file}” is read as marks, since it has a piece of work, a mark and several rows for each person.} other {“{file}” is read as a table of students, since it looks like no log or table of marks.}}',
  'proposed.rosterKey': 'In “{file}”, students are known by {key}, which best tells its rows apart.',
  'proposed.joiningKey': '“{file}” is joined by {key}, which finds the most students.',
  'proposed.rowNumber': 'In “{file}”, students are known by their row number, since no column names them.',
  'proposed.attendance':
    'In “{file}”, {count, plural, one {“{first}” is read as attendance, going by its header and marks.} other {the # columns from “{first}” to “{last}” are read as attendance, going by their headers and marks.}}',
  'proposed.attendanceColumn':
    'In “{file}”, only the rows that “{column}” marks as present count as activity.',
  'proposed.sharedFile': '“{file}” also serves “{term}”, since it holds most of that term’s students.',
  'proposed.start': 'Week 1 starts on {date, date, day}, the Monday on which the class became busy.',
  'proposed.outcome': '“{column}” is predicted, since it is the platform’s own total.',
  'proposed.cohorts':
    '“{column}” says which cohort a student is in, going by its name and years. The order is {order}.',
  'proposed.test': 'The models are tested on {test}, the latest with enough outcomes.',
  'proposed.foldColumn': '“{column}” gives the folds, going by its name.',
  'proposed.leftAt': '“{column}” gives the day of leaving, going by its name.',
  'proposed.semesters': 'Stages are semesters, since nothing is dated and “{column}” names one.',
  'proposed.stagesOfTerm':
    '{count, plural, one {# stage is} other {# stages are}} studied, going by the length of the term.',
  'proposed.stagesOfColumns':
    '{count, plural, one {# stage is} other {# stages are}} studied: the start, and each at which a column becomes known.',
  'proposed.protected': '“{column}” is protected, going by its name.',
  'proposed.codes': 'The numbers in “{column}” are read as codes, going by its name and their spacing.',
  'proposed.knownFrom':
    '{from, select, name {“{column}” is known from stage {stage, number}, going by its name.} exports {“{column}” is known from week {stage, number}, whose exports were the first in which most of the class had it.} order {“{column}” is known from stage {stage, number}, going by the order in which the term’s exports brought their marks.} grading {“{column}” is known from week {stage, number}, when the log shows that most of it had been graded.} other {“{column}” is known from stage {stage, number}, when most had handed it in and there had been time to mark it.}}',
} as const;
