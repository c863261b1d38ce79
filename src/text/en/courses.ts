export const courses = {
  'courses.proposed':
    '“{column}” names the course, since it is part of what tells one student’s rows apart, and names no term.',
  'courses.isOutcome': '“{name}” is the outcome.',
  'courses.column': 'Column that names the course',
  'courses.columnHelp':
    'With several courses in one study, each student is compared with their own classmates, and results are given by course.',
  'courses.sharedWithoutPlaces':
    'The saved model does without places in class on columns and activity, because those go by who had left.',

  'courses.testedAt': '{stage}: the model serves {count, plural, one {# course} other {# courses}} badly.',
  'courses.warning.noBetter':
    'In {courses}, the model did no better than {count, plural, one {that course’s} other {each course’s}} own average. Do not rely on the order of students there.',
  'courses.warning.tooHigh':
    'In {courses}, {outcome, select, mark {the marks predicted were clearly higher than the marks that students got} other {the risks given were clearly too high, so the list may take too many students from there}}.',
  'courses.warning.tooLow':
    'In {courses}, {outcome, select, mark {the marks predicted were clearly lower than the marks that students got} other {the risks given were clearly too low, so the list may miss students there}}.',
  'courses.warning.noHistory':
    '{courses} {count, plural, one {has} other {have}} current students and no earlier ones to learn from. Their predictions rest on other courses, and are untested.',

  'courses.title': 'Results by course',
  'courses.checking': 'Checking each course',
  'courses.answer':
    'The model clearly did better than the course’s own average in {better, number} of {count, plural, one {# course} other {# courses}}.',
  'courses.tooFew':
    '{count, plural, one {# course has} other {# courses have}} too few tested students for a figure: {outcome, select, mark {it takes {students, number}, with marks that differ} other {it takes {students, number}, with {eitherWay, number} of each outcome}}.',
  'courses.hidden':
    '{count, plural, one {# course is} other {# courses are}} left out, so that no count under {minimum, number} can be worked out.',
  'courses.course': 'Course',
  'courses.ownAverage': 'With its own average',
  'courses.errorRemoved': 'Error removed, against the course’s own average',
  'courses.meanRisk': 'Mean risk given',
  'courses.meanPredicted': 'Mean mark predicted',
  'courses.warning': 'Warning',
  'courses.fault.noBetter': 'No better than its average.',
  'courses.fault.tooHigh': 'Predictions too high.',
  'courses.fault.tooLow': 'Predictions too low.',
  'courses.fault.noHistory': 'No earlier students.',
  'courses.tableTitle': 'Every course',
  'courses.figureTitle': '{stage}: how well each course is served',
  'courses.figureCaption':
    'Held-out students, with 95% intervals. The dashed line is what the course’s own average would do. A course with a warning is in orange.',
  'courses.inOrder': '{count, number} courses, from the worst served to the best',
  'courses.worstTitle': 'The {count, number} courses served worst',
  'courses.levelTitle': 'Predicted against actual, by course',
  'courses.levelCaption':
    'A course on the dashed line was predicted rightly on average. Larger dots have more students.',
} as const;
