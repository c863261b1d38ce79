// One simulated class, as Moodle and Canvas export it at the end of any week.
import { Random } from '../../src/numeric/random';
import { append } from '../../src/roster/columns';
import { csv } from './study';

export const START = '2026-09-07';
const QUIZ_WEEKS = [2, 4, 6];

export const dateOf = (day, start = START) =>
  new Date(Date.parse(start) + 864e5 * day).toISOString().slice(0, 10);

export function classOf(seed, size = 30, first = 1000) {
  const random = new Random(seed, 'weekly');
  return Array.from({ length: size }, (_, i) => {
    const keenness = 0.2 + 0.6 * random.uniform();
    const quizzes = QUIZ_WEEKS.map(() => Math.min(10, Math.round(10 * keenness + 4 * random.uniform())));
    const visits = Array.from({ length: 84 }, (_, day) => day)
      .filter(() => random.uniform() < keenness)
      .flatMap((day) => [9, 9, 15].filter(() => random.uniform() < 0.7).map((hour) => ({ day, hour })))
      .map((visit) => ({ ...visit, page: `Page ${1 + Math.floor(4 * random.uniform())}` }));
    return { id: first + i, section: `Group ${i % 2}`, quizzes, visits, mark: Math.round(100 * keenness) };
  });
}

const marksOf = ({ quizzes }, week, blank) =>
  quizzes.map((mark, k) => (QUIZ_WEEKS[k] <= week ? mark : blank));
const totalOf = (student, week) =>
  week < 12 ? marksOf(student, week, 0).reduce((a, b) => a + b) : student.mark;

/** @param items For each quiz, its header and what its marks are multiplied by. */
export function moodleGrades(students, week, { items = [], start = START, isStamped = true } = {}) {
  const headers = QUIZ_WEEKS.map((_, k) => items[k]?.header ?? `Quiz: Quiz ${k + 1} (Real)`);
  const written = (mark, k) => {
    if (mark === '-') return mark;
    return `${mark * (items[k]?.times ?? 1)}${headers[k].includes('Percentage') ? ' %' : ''}`;
  };
  const stamp = isStamped ? [Date.parse(dateOf(7 * week, start)) / 1000] : [];
  return csv([
    ['First name', 'Last name', 'ID number', 'Email address', ...headers, 'Course total (Real)'].concat(
      isStamped ? ['Last downloaded from this course'] : [],
    ),
    ...students.map((student) => [
      ...['Learner', `No${student.id}`, student.id, `s${student.id}@example.edu`],
      ...marksOf(student, week, '-').map(written),
      totalOf(student, week),
      ...stamp,
    ]),
  ]);
}

export function canvasGrades(students, week, { items = [], firstItem = 81001 } = {}) {
  const timesOf = (k) => items[k]?.times ?? 1;
  const headers = QUIZ_WEEKS.map((_, k) => `${items[k]?.title ?? `Quiz ${k + 1}`} (${firstItem + k})`);
  return csv([
    ['Student', 'ID', 'SIS User ID', 'Section', ...headers, 'Current Score', 'Final Score'],
    [
      'Points Possible',
      '',
      '',
      '',
      ...QUIZ_WEEKS.map((_, k) => 10 * timesOf(k)),
      '(read only)',
      '(read only)',
    ],
    ...students.map((student) => [
      ...[`Learner No${student.id}`, student.id, `U${student.id}`, student.section],
      ...marksOf(student, week, '').map((mark, k) => mark && mark * timesOf(k)),
      ...[totalOf(student, week), totalOf(student, week)],
    ]),
  ]);
}

/** The visits from one moment up to another, in days and their fractions. */
const visitsOf = ({ visits }, from, until) =>
  visits.filter(({ day, hour }) => day + hour / 24 >= from && day + hour / 24 < until);

export function plainLog(students, from, until, { names = {}, start = START } = {}) {
  const rows = students.flatMap((student) =>
    visitsOf(student, from, until).map(({ day, hour, page }) => [
      student.id,
      `${dateOf(day, start)} ${hour}:15`,
      names[page] ?? page,
    ]),
  );
  return csv([['Student ID', 'Time', 'Resource'], ...rows]);
}

export function canvasActivity(students, from, until, { names = {} } = {}) {
  const rows = students.flatMap((student) => {
    const cells = new Map();
    for (const visit of visitsOf(student, from, until)) append(cells, `${visit.day} ${visit.page}`, visit);
    return [...cells.values()].map(({ 0: { day, page }, length }) => [
      ...[student.id, `Learner No${student.id}`, 'course.pages.page'],
      ...[names[page] ?? page, length, dateOf(day)],
    ]);
  });
  return csv([
    ['Student Id', 'Student Name', 'Content Type', 'Content Name', 'Times Viewed', 'Start Date'],
    ...rows,
  ]);
}
