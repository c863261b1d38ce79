export const ask = {
  'ask.asShown': 'Yes, as shown',
  'ask.sheet': 'Which sheet of “{file}” holds the students?',
  'ask.sheetOf':
    '{sheet}: {rows, plural, one {# row} other {# rows}}, {columns, plural, one {# column} other {# columns}}',
  'ask.everySheet': 'Use every sheet',
  'ask.rows': 'What is a row of “{file}”?',
  'ask.rowIsMark': 'A mark: “{score}”, for the piece of work in “{item}”',
  'ask.rowIsEvent': 'One event, at the time in “{time}”',
  'ask.rowIsCount': 'A number of events: “{count}”, at the time in “{time}”',
  'ask.rowIsCounts': 'Several counts of activity: {counts}, at the time in “{time}”',
  'ask.rowIsStudent': 'A student',
  'ask.rowIsThing': 'A thing, such as an activity or a course: set the file aside',
  'ask.namesNobody': 'None of its headers says that it is about people.',
  'ask.time': 'Which column of “{file}” says when each row happened?',
  'ask.furtherList':
    '{count, plural, one {{files} has the same kind of columns as “{first}”. What does it hold?} other {{files} have the same kind of columns as “{first}”. What do they hold?}}',
  'ask.listsAreSections':
    '{count, plural, one {Another section of the same class} other {Other sections of the same class}}',
  'ask.listIsSection': 'They differ: “{file}” is a section beside “{first}”',
  'ask.listsAreTerms': 'A term each, from the earliest: {order}',
  'ask.listsAreLater': 'One later term, together',
  'ask.listsAreEarlier': 'One earlier term, together',
  'ask.listIsLater': 'A later term, or another class',
  'ask.listIsEarlier': 'An earlier term',
  'ask.listIsNewer':
    '{count, plural, one {A newer export, in place of {older}} other {Newer exports, in place of {older}}}',
  'ask.listIsMore': 'More about the same students',
  'ask.dated':
    '“{file}” has {count, plural, one {# column} other {# columns}} headed by a time, from “{first}” to “{last}”. What do they hold?',
  'ask.dated.attendance': 'Attendance',
  'ask.dated.counts': 'Counts of activity, up to the day or week in the header',
  'ask.dated.countsFrom': 'Counts of activity, from the date in the header until the next',
  'ask.dated.marks': 'Marks for work done on that date',
  'ask.dated.none': 'Something else: keep them as ordinary columns',
  'ask.attendance': 'Which marks in “{file}” mean that the student was there?',
  'ask.presentAre': 'Present where there is {marks}',
  'ask.markWithShare': '{mark}: {share, number, percent} of the cells',
  'ask.mark.present': 'Was there',
  'ask.mark.absent': 'Was not there',
  'ask.dateOrder':
    '“{column}” in “{file}” has dates such as “{example}”, and none shows whether the day or the month comes first. Which does?',
  'ask.startOfMarks':
    'What was the first day of term? The first mark is dated {first, date, day}, but no activity shows when teaching began.',
  'ask.startOfYearless':
    'What was the first day of term? The dates of “{column}” in “{file}” have no year. These are its first busy Monday, in the years that leave its weekends quietest.',
  'ask.startOfShared':
    'What was the first day of “{term}”? It shares a file and most of its students with another term, so the dates do not show which spell is its own.',
  'ask.firstDay': 'First day of term',

  'ask.finished': 'Has this term finished?',
  'ask.finishedTerm': 'Has “{term}” finished?',
  'ask.hasFinished': 'It has finished: the marks are final',
  'ask.marksSoFar': 'It is still running: these are only the marks so far',
  'ask.sign.unmarked': '{columns} {count, plural, one {is} other {are}} empty or zero for everyone.',
  'ask.sign.points': 'In “{file}”, {share, number, percent} of the points are not marked for anyone.',
  'ask.sign.downloaded': '“{file}” was downloaded on {date, date, day}, in week {week, number}.',
  'ask.unevenRecords':
    '{role, select, activity {“{term}” has no activity log, and other terms have one.} other {“{term}” has no table of dated marks, and other terms have one.}}',
  'ask.unevenWhy': 'Its students would seem to have done nothing at all.',
  'ask.addMissing': 'Add the missing file, or choose how to go on without it.',
  'ask.useNone':
    '{role, select, activity {Use no activity from any term} other {Use no table of dated marks from any term}}',
  'ask.leaveTermOut': 'Leave “{term}” out',

  'ask.outcome': 'What is to be predicted?',
  'ask.outcomeInTerm':
    'Nobody in “{term}” has a value of “{column}”. Which of its columns is the same thing?',
  'ask.noOutcomeYet': 'None: the term is still running',
  'ask.blank': 'a blank',
  'ask.atRisk': 'Which values of “{column}” mean at risk?',
  'ask.sides': '{atRisk} ({count, plural, one {# student} other {# students}})',
  'ask.sidesUnsettled':
    '{atRisk} ({count, plural, one {# student} other {# students}}); no outcome for {unsettled}',
  'ask.eachValue': 'Each value',
  'ask.valueWithCount': '{value}: {count, plural, one {# student} other {# students}}',
  'ask.valuesSingly': 'Take the values one at a time',
  'ask.value':
    'In “{column}”, what does {value} mean? {count, plural, one {# student has} other {# students have}} it.',
  'ask.side.atRisk': 'At risk',
  'ask.side.notAtRisk': 'Not at risk',
  'ask.side.unsettled': 'Not settled yet',
  'ask.side.withoutResult': 'No result: leave out',

  'ask.passMark': 'Who fails? The marks in “{column}” run from {low, number} to {high, number}.',
  'ask.saysFinished': 'An answer also says that the term has finished, and that these marks are final.',
  'ask.failsBelow': 'Below {passMark, number} ({count, plural, one {# student} other {# students}})',
  'ask.failsAbove':
    'Above {passMark, number}, as lower is better ({count, plural, one {# student} other {# students}})',
  'ask.otherPassMark': 'Or below',
  'ask.otherHighestPass': 'Or above',
  'ask.marksOnly':
    'Pass mark {passMark, number}, and predict marks, leaving out the {count, plural, one {# student} other {# students}} who failed without one',
  'ask.codesSingly': 'Pass mark {passMark, number}, and ask me about each value that is no mark',
  'ask.notMarks': 'These numbers are codes, not marks',
  'ask.codes': 'What do the values of “{column}” that are no marks mean?',
  'ask.codeMeans.atRisk':
    '{count, plural, one {# student has} other {# students have}} {value}, which counts as failing. No mark is made up for them, so the study predicts failing itself.',
  'ask.codeMeans.notAtRisk':
    '{count, plural, one {# student has} other {# students have}} {value}, which counts as passing.',
  'ask.codeMeans.unsettled':
    '{count, plural, one {# student has} other {# students have}} {value}, which counts as not settled yet. They get a prediction.',
  'ask.codeMeans.withoutResult':
    '{count, plural, one {# student has} other {# students have}} {value}, which counts as no result. They are left out.',
  'ask.code.atRisk': 'Failed',
  'ask.code.notAtRisk': 'Passed',
  'ask.code.unsettled': 'Not settled yet',
  'ask.code.withoutResult': 'No result: leave out',

  'ask.columns': 'When was each column known?',
  'ask.columnsWhy':
    'A column that was filled in later than you say makes the predictions look better than they will be.',
  'ask.alsoFromStart': 'As shown, but {columns} {count, plural, one {was} other {were}} known from the start',
  'ask.heldSingly': 'Ask me about each column that might predict',
  'ask.restHeld':
    '{count, plural, one {Hold it back, and finish} other {Hold back all # that are left, and finish}}',
  'ask.groupsSingly': 'Take the groups one at a time',
  'ask.columnsSingly': 'They differ: take them one at a time',
  'ask.group': 'When {count, plural, one {was} other {were}} {columns} known?',
  'ask.cohortOrder': 'In what order do the cohorts of “{column}” come, from the earliest?',
  'ask.order': '{order}',
  'ask.noOrder': 'They have no order in time',
  'ask.eachPlace': 'From the earliest',
  'ask.place': '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',

  'ask.stages':
    'Check when {count, plural, one {# column} other {# columns}} became known: the stage of {columns} was taken from the name.',
  'ask.stagesRight': 'The stages are right',
  'ask.match':
    '{why, select, near {“{who}” in {file} is spelt almost like a student, and is left out until you say who they are.} other {“{who}” in {file} has the same name as someone else, and is left out until you say who they are.}}',
  'ask.sameName': 'Is “{name}” the same as the earlier “{earlier}”?',
  'ask.same': 'The same',
  'ask.different': 'Different',
} as const;
