// What it costs to drop a large log week after week, and what the project then holds.
import { sum } from '../../src/numeric/summary';
import { classOf, moodleGrades, plainLog } from '../support/downloads';
import { Session } from '../support/session';
import { say, seconds } from './measure';

const WEEKS = 15;
const WINDOW_DAYS = 27;

/** The class's twelve weeks of visits, and the first three again. */
const overFifteenWeeks = (student) => ({
  ...student,
  visits: [
    ...student.visits,
    ...student.visits.filter(({ day }) => day < 21).map((visit) => ({ ...visit, day: visit.day + 84 })),
  ],
});

async function throughTerm(label, students, firstDayAt) {
  const session = await Session.of();
  const times = [];
  let rows = 0;
  for (let week = 1; week <= WEEKS; week++) {
    const log = plainLog(students, firstDayAt(week), 7 * week);
    const files = {
      'log.csv': log,
      [`grades ${week}.csv`]: moodleGrades(students, Math.min(week, 1 + week / 2)),
    };
    rows += log.split('\n').length - 1;
    times.push(await seconds(() => session.drop(files, week > 1 ? {} : { newTerm: 'running' })));
    session.history = [];
  }
  const { files } = session.inputs;
  const events = sum(students.map(({ visits }) => visits.length));
  say(
    `${label}: events, counted, rows dropped, files kept, MB kept, seconds in all, in the last week`,
    ...[events, sum(session.data.roster.activity.count), rows, files.length],
    ...[sum(files.map(({ file }) => file.size)) / 2 ** 20, sum(times), times.at(-1)],
  );
}

export async function downloads() {
  for (const size of [2300, 9200]) {
    const students = classOf(1, size).map(overFifteenWeeks);
    await throughTerm('From the start', students, () => 0);
    await throughTerm(`The last ${WINDOW_DAYS} days`, students, (week) => 7 * week - WINDOW_DAYS);
  }
}
