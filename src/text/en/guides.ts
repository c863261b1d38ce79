export const guides = {
  'guides.moodle': 'Moodle',
  'guides.moodle.activity':
    'Activity: in the course, Reports → Logs → Get these logs, then “Download table data as” CSV.',
  'guides.moodle.marks':
    'Marks: Grades → Export → Plain text file or Excel spreadsheet. Tick Percentage, and untick “Exclude suspended users”.',
  'guides.moodle.completion':
    'Completion, if you track it: Reports → Activity completion → Download in spreadsheet format.',
  'guides.canvas': 'Canvas',
  'guides.canvas.marks':
    'Marks: Grades → the Student Name column’s menu → show Inactive and Concluded enrollments; then Export → Export Entire Gradebook.',
  'guides.canvas.activity':
    'Activity: New Analytics → Reports → Course Activity → Run Report. It covers only recent weeks, so download it regularly and add every file.',
  'guides.canvas.access': 'An access report, where your institution offers one, is under People.',
  'guides.blackboard': 'Blackboard',
  'guides.blackboard.original': 'Original: Full Grade Center → Work Offline → Download.',
  'guides.blackboard.ultra': 'Ultra: Gradebook → Download Gradebook → Full Gradebook.',
  'guides.brightspace': 'Brightspace',
  'guides.brightspace.marks':
    'Marks: Grades → Enter Grades → Export. Choose Points grade, and include the final calculated grade.',
  'guides.brightspace.activity':
    'Activity: ask an administrator for the Data Hub sets Course Access, filtered to your course, and Users. Add both.',
  'guides.gradescope': 'Gradescope',
  'guides.gradescope.marks': 'Assignments → Download Grades → CSV.',
  'guides.openEdx': 'Open edX',
  'guides.openEdx.marks': 'Instructor → Data Download → Generate Grade Report.',
  'guides.classroom': 'Google Classroom',
  'guides.classroom.marks':
    'Classwork → any assignment → Student work → the settings menu → Download all grades as CSV.',
  'guides.studentSystem': 'A student system',
  'guides.studentSystem.table':
    'Any table with one row for each student, a column that says what happened to them and, if you have several years, a column for the cohort.',
} as const;
