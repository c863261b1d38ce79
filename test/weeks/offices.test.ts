import { expect, test } from 'vitest';
import { withPick } from '../../src/results/this-week';
import { heldUp } from '../../src/results/weeks/held-up';
import { BY_RISK, simulateCourses } from '../support/courses';
import { office, panel, register, statusBy } from '../support/office';
import { Session } from '../support/session';
import { csv, KNOWN, studyFrom } from '../support/study';
import { recordedIn } from '../support/weekly';

const STUDENTS = office({ cohorts: 7, size: 50 });
const idsOf = ({ study, rows }) => new Set([...rows].map((row) => study.roster.keys[row]));

test.each([
  ['a row for each student and term', (now) => panel(STUDENTS, now, { hasStatus: true })],
  ['a row for each student', (now) => register(STUDENTS, now)],
])('an office’s students are followed from export to export, with %s', async (_, exportAt) => {
  const first = await Session.ready({ 'a.csv': exportAt(11) }, { methods: ['linear'] });
  const before = await recordedIn(first);
  const session = await first.reopened();
  await session.drop({ 'a.csv': exportAt(12) });
  await session.answerAll();
  const after = await recordedIn(session);
  const [was, is] = [idsOf(before), idsOf(after)];
  expect([after.week, session.inputs.memory.weeks.length]).toEqual([undefined, 2]);
  const { size: all } = new Set([...was, ...is]);
  expect(after.changes).toMatchObject({ joined: all - was.size, left: all - is.size });
  expect(session.inputs.memory.students.keys).toHaveLength(all);
});

test('a student in two courses is listed, picked and judged in each apart', async () => {
  const [header, ...rows] = simulateCourses({ courses: 2, size: 30 }).students;
  // The second course has the first one's students.
  const shared = rows.map((row, i) => row.with(2, rows[i % 60][2]));
  const open = shared.map((row) => (row[1] === 2023 ? row.with(6, '').with(7, '') : row));
  const session = await Session.ready({ 'a.csv': csv([header, ...open]) }, { ...KNOWN, ...BY_RISK });
  const first = await recordedIn(session);
  const row = first.rows.at(-1);
  const { ids } = first.study.roster;
  await session.change((inputs) => withPick(inputs, first, row, { isListed: true, reason: 'Late' }));
  await recordedIn(session);

  const later = open.map((each) => (each[1] === 2023 ? each.with(4, Number(each[4]) + 1) : each));
  await session.drop({ 'a.csv': csv([header, ...later.toReversed()]) });
  const second = await recordedIn(session);
  expect([...second.picks.keys()].map((each) => second.study.roster.ids[each])).toEqual([ids[row]]);
  expect(second.changes).toMatchObject({ joined: 0, left: 0 });
  expect(await heldUp(second.study, session.inputs)).toEqual([]);

  await session.drop({ 'a.csv': csv([header, ...shared]) });
  const [{ weeks }] = await heldUp(studyFrom(session.data), session.inputs);
  const failed = shared.filter((each) => each[1] === 2023 && each[6] === 'Fail');
  expect(weeks[0].all).toEqual({ students: 60, atRisk: failed.length });
});

test('with no cohorts, the list moves on to the semester that a newer extract completes', async () => {
  const students = STUDENTS.filter(({ entry }) => entry <= 4 || entry === 12);
  const extract = (now) =>
    csv([
      ['Student ID', 'Entrance test', 'Semester 1 GPA', 'Semester 2 GPA', 'Status'],
      ...students.map((each) => [
        each.id,
        each.test,
        ...[0, 1].map((k) => (each.terms[k]?.term <= now ? each.terms[k].gpa : '')),
        each.entry === 12 ? 'Enrolled' : statusBy(each, now),
      ]),
    ]);
  const session = await Session.ready({ 'january.csv': extract(12) }, { methods: ['linear'] });
  expect((await recordedIn(session)).stage.number).toBe(1);
  await session.drop({ 'july.csv': extract(13) });
  await session.answerAll();
  expect((await recordedIn(session)).stage.number).toBe(2);
});
