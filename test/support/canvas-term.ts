// The simulated class of the first-term sample, as Canvas would export it.
import { csvOf } from '../../src/samples/sample';
import { enrolledAfter, exportedAfter, marksAfter, timeOf, WORK } from '../../src/samples/term-class';

/** The activity report goes back only so far, so each download overlaps the last. */
const DAYS_REPORTED = 27;
const TYPES = {
  Course: 'course.home',
  File: 'course.files.file',
  Page: 'course.pages.page',
  Forum: 'course.discussions.discussion',
  Quiz: 'course.quizzes.quiz',
  Assignment: 'course.assignments.assignment',
};

const total = (values) => values.reduce((a, b) => a + (b || 0), 0);
const shown = (value) => (Number.isFinite(value) ? value.toFixed(2) : '');
const sortable = ({ firstName, lastName }) => `${lastName}, ${firstName}`;

function gradebook(members, week) {
  const points = WORK.map((work) => work.points);
  const rows = enrolledAfter(members, week).map((member) => {
    const marks = marksAfter(member, week);
    const marked = points.filter((_, i) => Number.isFinite(marks[i]));
    const scores = [marked, points].map((possible) => (100 * total(marks)) / total(possible));
    return [
      sortable(member),
      5000 + member.number,
      member.id,
      member.email,
      'STAT101',
      ...[...marks, ...scores].map(shown),
    ];
  });
  const items = WORK.map(({ name }, i) => `${name} (${7100 + i})`);
  return [
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', ...items, 'Current Score', 'Final Score'],
    ['    Points Possible', '', '', '', '', ...points.map(shown), '(read only)', '(read only)'],
    ...rows,
  ];
}

function activity(members, week) {
  const rows = members.flatMap((member) =>
    member.visits
      .filter(({ time }) => time < 7 * week && time >= 7 * week - DAYS_REPORTED)
      .map(({ time, kind, name }) => [
        5000 + member.number,
        `${member.firstName} ${member.lastName}`,
        sortable(member),
        42,
        TYPES[kind],
        name,
        1,
        timeOf(time).toISOString().slice(0, 10),
      ]),
  );
  const header =
    'Student Id,Student Name,Sortable Name,Course Id,Content Type,Content Name,Times Viewed,Start Date';
  return [header.split(','), ...rows];
}

/** On the Monday after a week. The gradebook's name is dated, and the report's is the same each time. */
export function canvasExports(members, week, course) {
  const stamp = exportedAfter(week).toISOString().slice(0, 16).replace(':', '');
  return [
    csvOf(`${stamp}_Grades-${course}.csv`, gradebook(members, week)),
    csvOf('Course Activity.csv', activity(members, week)),
  ];
}
