/** Where to click to get each platform's exports. Menus move between releases, so the names are a guide. */
export const guides: { platform: string; steps: string[] }[] = [
  {
    platform: 'Moodle',
    steps: [
      'Activity: in the course, Reports → Logs → Get these logs, then “Download table data as” CSV.',
      'Marks: Grades → Export → Plain text file or Excel spreadsheet. Tick Percentage, and untick “Exclude suspended users”.',
      'Completion, if you track it: Reports → Activity completion → Download in spreadsheet format.',
    ],
  },
  {
    platform: 'Canvas',
    steps: [
      'Marks: Grades → the Student Name column’s menu → show Inactive and Concluded enrollments; then Export → Export Entire Gradebook.',
      'Activity: New Analytics → Reports → Course Activity → Run Report. It covers only recent weeks, so download it regularly and add every file.',
      'An access report, where your institution offers one, is under People.',
    ],
  },
  {
    platform: 'Blackboard',
    steps: [
      'Original: Full Grade Center → Work Offline → Download.',
      'Ultra: Gradebook → Download Gradebook → Full Gradebook.',
    ],
  },
  {
    platform: 'Brightspace',
    steps: [
      'Marks: Grades → Enter Grades → Export. Choose Points grade, and include the final calculated grade.',
      'Activity: ask an administrator for the Data Hub sets Course Access, filtered to your course, and Users. Add both.',
    ],
  },
  { platform: 'Gradescope', steps: ['Assignments → Download Grades → CSV.'] },
  { platform: 'Open edX', steps: ['Instructor → Data Download → Generate Grade Report.'] },
  {
    platform: 'Google Classroom',
    steps: ['Classwork → any assignment → Student work → the settings menu → Download all grades as CSV.'],
  },
  {
    platform: 'A student system',
    steps: [
      'Any table with one row for each student, a column that says what happened to them and, if you have several years, a column for the cohort.',
    ],
  },
];
