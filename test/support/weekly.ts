// A class whose every mark and visit is written down, exported as Moodle would on the Monday after any week.
import { dayOf, isoDate } from '../../src/read/dates';
import { resultsOf } from '../../src/results/results';
import { thisWeek } from '../../src/results/this-week';
import { memoryWith } from '../../src/results/weeks/record';
import { conductStudy } from '../../src/study/conduct';
import { csv, studyFrom } from './study';

/** The higher a student's number, the better they do. */
export const classOf = (count, first = 100) =>
  Array.from({ length: count }, (_, i) => ({
    id: first + i,
    mark: () => Math.round(30 + (65 * i) / count),
    days: () => 1 + Math.floor((5 * i) / count),
  }));

export const QUIZ_WEEKS = { 'Quiz A': 2, 'Quiz B': 4, 'Quiz C': 6 };

export function exportsOf(students, week, { start = '2026-09-07', items = QUIZ_WEEKS, hasIds = true } = {}) {
  const first = dayOf(start);
  const header = ['First name', 'Last name', 'ID number', 'Email address'];
  const names = [...Object.keys(items).map((item) => `Quiz: ${item}`), 'Course total'];
  const grades = students.map(({ id, mark }) => {
    const marks = Object.values(items).map((due) => (due <= week ? mark(due) : undefined));
    const given = marks.filter(Number.isFinite);
    const total = given.length ? given.reduce((a, b) => a + b) / given.length : undefined;
    const cells = [...marks, total].map((each) => (each === undefined ? '-' : `${each.toFixed(2)} %`));
    return [
      'Student',
      `N${id}`,
      hasIds ? id : '',
      `s${id}@example.edu`,
      ...cells,
      (first + 7 * week) * 86_400,
    ];
  });
  const events = [];
  for (let day = 7 * week - 1; day >= 0; day--) {
    const time = isoDate(first + day).replace(/^\d\d(\d\d)-(\d\d)-0?(\d+)$/, '"$3/$2/$1, 10:00:00"');
    for (const { id, days } of students) {
      if ((day + id) % 7 >= days(Math.floor(day / 7) + 1)) continue;
      const said = `The user with id '${id}' viewed the course.`;
      events.push([
        time,
        `Student N${id}`,
        '-',
        'Page: Notes',
        'Page',
        'Course module viewed',
        said,
        'web',
        '',
      ]);
    }
  }
  const logHeader =
    'Time,User full name,Affected user,Event context,Component,Event name,Description,Origin,IP address';
  return {
    'grades.csv': csv([
      [...header, ...names.map((name) => `${name} (Percentage)`), 'Last downloaded from this course'],
      ...grades,
    ]),
    'log.csv': csv([[logHeader], ...events]),
  };
}

export async function resultsIn(session) {
  const study = studyFrom(session.data);
  return resultsOf(study, await conductStudy(study));
}

/** The list on screen. As in the page, it is recorded with no step to undo. */
export async function recordedIn(session) {
  const results = await resultsIn(session);
  const { inputs } = session.data;
  const week = await thisWeek(results, inputs);
  session.data = { ...session.data, inputs: { ...inputs, memory: await memoryWith(results, inputs) } };
  return week;
}

/** The same, with its students by their numbers. */
export async function shownIn(session) {
  const week = await recordedIn(session);
  const { identity } = week.study.roster;
  const numberOf = (row) => Number(/\d+/.exec(identity.find(({ kind }) => kind === 'name').values[row]));
  return {
    ...week,
    rowOf: (number) => week.rows.find((row) => numberOf(row) === number),
    listed: [...week.rows.filter((row) => week.flagged[row])].map(numberOf).sort(),
    byNumber: Object.fromEntries([...week.standings].map(([row, standing]) => [numberOf(row), standing])),
  };
}
