// A lottery on records that give a student a row for each term that they stayed.
import { expect, test } from 'vitest';
import { assess } from '../../src/outreach/effect/effect';
import { planOf } from '../../src/outreach/effect/plan';
import { withContacts } from '../../src/results/contacts';
import { office, panel, register } from '../support/office';
import { Session } from '../support/session';
import { studyFrom } from '../support/study';
import { holds } from '../support/trials';
import { recordedIn } from '../support/weekly';

const NOW = 10;
const SETTINGS = {
  methods: ['linear'],
  followUp: { horizon: 2 },
  decision: { capacity: 0.4, lottery: { sure: 0.1, reach: 1.9 } },
};

function staying(student) {
  const terms = Array.from(
    { length: 8 },
    (_, i) => student.terms[i] ?? { term: student.entry + i, gpa: '2.50' },
  );
  return { ...student, terms, left: false, last: student.entry + 7 };
}

test.each([
  ['terms', panel],
  ['terms with a status', (all, now) => panel(all, now, { hasStatus: true, isUnderWay: now === NOW })],
  ['dates of leaving', register],
])('in records of %s, a draw is judged by who left within the horizon', async (_, exported) => {
  const students = office({ size: 150 });
  const session = await Session.ready({ 'a.csv': exported(students, NOW) }, SETTINGS);
  const list = await recordedIn(session);
  const { ids } = list.study.roster;
  const lots = [...list.allotment.lottery.lots];
  const [drawn, others] = [true, false].map((side) =>
    lots.filter(([, is]) => is === side).map(([row]) => row),
  );
  const details = { date: '2022-01-10', by: '', how: 'phone', text: '' };
  const added = drawn.map((row) => ({ row, details }));
  await session.change((inputs) => withContacts(inputs, list.study, added));
  expect(await planOf(list, session.inputs)).toMatchObject({ isSupposed: false, students: lots.length });

  // Everyone who is drawn stays.
  const helped = new Set(drawn.map((row) => ids[row]));
  const after = students.map((student) => (helped.has(student.id) ? staying(student) : student));
  async function assessedAt(now) {
    await session.drop({ 'a.csv': exported(after, now) });
    await session.answerAll();
    return assess(studyFrom(session.data), session.inputs);
  }
  expect(await assessedAt(NOW + 1)).toMatchObject({ findings: [], waiting: drawn.length });

  const [{ on, off, effect }] = (await assessedAt(NOW + 4)).findings;
  // A status is written in the last term, and a missing row shows only in the next.
  const end = NOW + (exported === panel ? 1 : 2);
  const leavers = others
    .map((row) => students.find(({ id }) => id === ids[row]))
    .filter(({ left, last }) => left && last <= end);
  expect(on).toMatchObject({ students: drawn.length, atRisk: 0, contacted: drawn.length });
  expect(off).toMatchObject({ students: others.length, atRisk: leavers.length, contacted: 0 });
  expect([holds(effect.change, -leavers.length / others.length), effect.change.upper < 0]).toEqual([
    true,
    true,
  ]);
});
