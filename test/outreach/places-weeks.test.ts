import { describe, expect, test } from 'vitest';
import { withSamePerson } from '../../src/project/same-person';
import { corrected, withContacts } from '../../src/results/contacts';
import { caseloadsOf } from '../../src/results/places/caseloads';
import { withDrawsFixed } from '../../src/results/places/draws';
import { withReachedCounted } from '../../src/results/places/so-far';
import {
  namesIn,
  withCaseloadsLevelled,
  withDealFixed,
  withoutStaff,
  withStaffAdded,
  withStaffRenamed,
  withStudentMoved,
} from '../../src/results/places/team';
import { figuresInUse, thisWeek } from '../../src/results/this-week';
import { cutsOf } from '../../src/results/weeks/cuts';
import { withoutWeek } from '../../src/results/weeks/forget';
import { memoryWith } from '../../src/results/weeks/record';
import { lotSentence, passedOverSentence } from '../../src/wording/caseloads';
import { PROGRAMME_STUDY, programmeRecords } from '../support/programmes';
import { Session } from '../support/session';
import { conducted } from '../support/study';
import { classOf, exportsOf, shownIn } from '../support/weekly';

const CLASS = classOf(40);
const LOTTERY = { sure: 0.5, reach: 2 };
const EMAIL = { date: '2026-09-29', by: '', how: 'email', text: '' };
const sinking = (...ids) =>
  CLASS.map((own) => (ids.includes(own.id) ? { ...own, mark: () => 5, days: () => 0 } : own));

async function begun(decision, students = CLASS) {
  const session = await Session.of(exportsOf(students, 3), { newTerm: 'running' });
  await session.edit({ decision: { capacity: 8, ...decision } });
  return [session, await shownIn(session)];
}

async function after(session, change) {
  await session.change(change);
  return shownIn(session);
}

async function decided(session, changes) {
  await session.edit({ decision: { ...session.inputs.draft.decision, ...changes } });
  return shownIn(session);
}

async function dropped(session, students, week, options) {
  await session.drop(exportsOf(students, week, options));
  return shownIn(session);
}

const contacting =
  (week, numbers, details = EMAIL) =>
  (inputs) =>
    withContacts(
      inputs,
      week.study,
      numbers.map((number) => ({ row: week.rowOf(number), details })),
    );

function drawsIn({ inputs: { memory } }) {
  const numbers = (entries) => entries.map((entry) => Number(/\d+/.exec(memory.students.keys[entry])));
  const draws = memory.weeks.flatMap(({ lottery }) => lottery?.draws ?? []);
  return draws.map(({ pool, drawn }) => ({ pool: numbers(pool), drawn: numbers(drawn) }));
}

describe('those already reached', () => {
  test('hold their places this week, and give them up in the next', async () => {
    const [session, first] = await begun({});
    await after(session, contacting(first, [100, 101]));
    await after(session, contacting(first, [102], { ...EMAIL, result: 'unreachable' }));
    expect((await decided(session, { skipReached: true })).listed).toEqual(first.listed);

    const second = await dropped(session, CLASS, 4);
    expect(second.listed).toEqual([102, 103, 104, 105, 106, 107, 108, 109]);
    expect(second.byNumber[100]).toEqual({ kind: 'gone', why: 'reached' });
    expect(passedOverSentence(second)).toMatch(/^2 students who were already reached/);
    const [cut] = cutsOf(session.inputs.memory.weeks[1]);
    expect([cut.entries.length, cut.listed]).toEqual([38, 8]);

    await after(session, contacting(second, [103], { ...EMAIL, date: '2026-09-10' }));
    const again = await session.reopened();
    const same = await shownIn(again);
    expect(same.listed).toEqual(second.listed);
    const moved = await after(again, (inputs) => withReachedCounted(inputs, same.study, same.place));
    expect(moved.listed).toEqual([102, 104, 105, 106, 107, 108, 109, 110]);

    const restored = await after(again, ({ memory, ...inputs }) => {
      const contacts = memory.contacts.with(0, corrected(memory.contacts[0], { isWithdrawn: true }));
      return { ...inputs, memory: { ...memory, contacts } };
    });
    expect(restored.listed[0]).toBe(100);
  });

  test('are not in the expected catch', async () => {
    const results = await conducted(programmeRecords(1).files, {
      ...PROGRAMME_STUDY,
      decision: { skipReached: true },
    });
    const { inputs } = results.study.data;
    const first = await thisWeek(results, inputs);
    const added = [...first.rows.subarray(0, 30)].map((row) => ({ row, details: EMAIL }));
    const later = withContacts(inputs, results.study, added);
    const list = await thisWeek(results, later);
    expect(list.rows.subarray(0, 60)).toEqual(first.rows.subarray(30, 90));
    expect(list.listing.expected.estimate).toBeLessThan(first.listing.expected.estimate - 5);
    const recorded = { ...later, memory: await memoryWith(results, later) };
    expect((await figuresInUse(results, recorded)).list.expected).toEqual(list.listing.expected);
  });
});

describe('the lottery', () => {
  test('is recorded, and is the same in any order of rows, with any seed set later, and on reopening', async () => {
    const [session, week] = await begun({ lottery: LOTTERY });
    const [{ pool, drawn }] = drawsIn(session);
    expect([pool.length, Math.min(...pool), week.listed]).toEqual([
      12,
      104,
      [100, 101, 102, 103, ...drawn].sort(),
    ]);
    expect(lotSentence(week)).toBe('4 are listed by lot, and 8 in the pool were not drawn.');
    expect(cutsOf(session.inputs.memory.weeks[0])).toEqual([]);
    expect((await begun({ lottery: LOTTERY }, CLASS.toReversed()))[1].listed).toEqual(week.listed);

    await decided(session, { lottery: undefined });
    await session.edit({ seed: 77 });
    const again = await decided(session, { lottery: LOTTERY });
    expect([again.listed, again.lottery]).toMatchObject([week.listed, { seed: 1, redrawn: 1 }]);
    expect((await shownIn(await session.reopened())).listed).toEqual(week.listed);
  });

  test('stands once it is acted on, through new settings and a corrected export', async () => {
    const [session, week] = await begun({ lottery: LOTTERY });
    const made = drawsIn(session);
    await after(session, contacting(week, [100]));
    expect((await decided(session, { lottery: { sure: 0.5, reach: 1.2 } })).listed).toEqual(week.listed);
    await decided(session, { lottery: undefined });
    expect(drawsIn(session)).toEqual(made);
    await decided(session, { lottery: LOTTERY });
    const [gone] = made[0].drawn;
    const mended = await dropped(
      session,
      CLASS.filter(({ id }) => id !== gone),
      3,
    );
    expect([session.inputs.memory.weeks.length, drawsIn(session)[0], mended.listed.length]).toEqual([
      1,
      made[0],
      8,
    ]);
    expect(mended.listed).toEqual(expect.arrayContaining(made[0].drawn.slice(1)));
    expect(mended.lottery.redrawn).toBe(0);
  });

  test('holds in later weeks but for those most in need, and outlasts forgetting its week', async () => {
    const [session] = await begun({ lottery: LOTTERY });
    const [{ pool, drawn }] = drawsIn(session);
    const [worse, ...others] = pool.filter((id) => !drawn.includes(id));
    const week = await dropped(session, sinking(worse), 5);
    expect(week.listed).toEqual([100, 101, 102, worse, ...drawn].sort());
    expect(others.some((id) => week.listed.includes(id))).toBe(false);
    const forgot = await after(session, (inputs) => ({
      ...inputs,
      memory: withoutWeek(inputs.memory, inputs.memory.weeks[0]),
    }));
    expect([forgot.listed, drawsIn(await session.reopened())]).toEqual([week.listed, [{ pool, drawn }]]);
  });

  test('follows a student whose id is mended, as their adviser does', async () => {
    const [session, first] = await begun({ lottery: LOTTERY, deal: true });
    await after(session, (inputs) => withStaffAdded(inputs, first.study.roster, ['Ann', 'Bo']));
    const [was] = drawsIn(session)[0].drawn;
    await after(session, (inputs) => withStudentMoved(inputs, first.study.roster, first.rowOf(was), 2));
    const entry = session.inputs.memory.weeks[0].lottery.draws[0].drawn[0];
    const week = await dropped(
      session,
      CLASS.map((own) => (own.id === was ? { ...own, id: 900 } : own)),
      5,
    );
    const row = week.rowOf(900);
    const mended = await after(session, (inputs) => withSamePerson(inputs, week.study, { entry, row }));
    expect([drawsIn(session)[0].drawn[0], mended.allotment.lottery.lots.get(row)]).toEqual([900, true]);
    expect(mended.caseloads.find(({ rows }) => rows.includes(row)).name).toBe('Bo');
  });
});

describe('a list that is dealt', () => {
  const handsOf = ({ caseloads, study }) =>
    Object.fromEntries(
      caseloads.map(({ name, rows }) => [
        name,
        rows.map((row) => Number(/\d+/.exec(study.roster.keys[row]))).sort(),
      ]),
    );
  const sizesOf = ({ caseloads }) => caseloads.map(({ rows }) => rows.length);

  test('keeps students with whoever had them, through changes of staff, weeks and sittings', async () => {
    const [first, { study, rowOf }] = await begun({ deal: true });
    await after(first, (inputs) => withStaffAdded(inputs, study.roster, ['Ann']));
    const dealt = handsOf(await after(first, (inputs) => withStaffAdded(inputs, study.roster, [' Bo '])));
    expect(dealt).toEqual({ Ann: [100, 103, 104, 107], Bo: [101, 102, 105, 106] });
    expect(() => withStaffAdded(first.inputs, study.roster, ['ANN'])).toThrow();
    await after(first, (inputs) =>
      withStudentMoved(withStaffRenamed(inputs, 2, 'Bea'), study.roster, rowOf(100), 2),
    );

    const session = await first.reopened();
    const week = await dropped(session, sinking(110, 111), 5);
    expect(handsOf(week)).toEqual({ Ann: [103, 104, 110, 111], Bea: [100, 101, 102, 105] });
    const { roster } = (await dropped(session, CLASS, 6)).study;
    const joined = await after(session, (inputs) => withStaffAdded(inputs, roster, ['Cy']));
    expect(handsOf(joined)).toEqual({ Ann: [103, 104, 107], Bea: [100, 101, 102, 105, 106] });
    const level = await after(session, (inputs) => withCaseloadsLevelled(inputs, roster, joined.caseloads));
    expect([sizesOf(level), handsOf(level).Bea[0]]).toEqual([[3, 3, 2], 100]);
    const left = handsOf(await after(session, (inputs) => withoutStaff(inputs, 1)));
    expect(left.Bea).toEqual(expect.arrayContaining(handsOf(level).Bea));
    expect([left.Bea.length, left.Cy.length, JSON.stringify(session.inputs.draft).includes('Bea')]).toEqual([
      4,
      4,
      false,
    ]);
  });

  test('gives a person with two courses one adviser', () => {
    const roster = { keys: ['a', 'b', 'a', 'c'], identity: [], person: Int32Array.of(0, 1, 0, 2) };
    const list = {
      study: { roster },
      isCurrent: true,
      rows: Int32Array.of(0, 1, 2, 3),
      flagged: [1, 1, 1, 1],
    };
    const team = { staff: [1, 2, 3].map((id) => ({ id, name: `${id}` })), assigned: [] };
    expect(caseloadsOf(list, { deal: true }, team).map(({ rows }) => rows)).toEqual([[0, 2], [1], [3]]);
  });
});

describe('what has been handed out', () => {
  const kept = (fix) => (inputs) => ({ ...inputs, memory: fix(inputs.memory) });

  test('keeps its draw, whatever becomes of the settings', async () => {
    const [session, first] = await begun({ lottery: LOTTERY });
    const draws = drawsIn(session);
    expect((await after(session, kept(withDrawsFixed))).listed).toEqual(first.listed);
    expect(withDrawsFixed(session.inputs.memory)).toBe(session.inputs.memory);
    await decided(session, { lottery: { sure: 0.25, reach: 3 } });
    await decided(session, { lottery: undefined });
    expect(drawsIn(session)[0]).toEqual(draws[0]);
  });

  test('is not dealt again when someone joins the staff', async () => {
    const [session, first] = await begun({ deal: true });
    const adding = (text) => (inputs) => withStaffAdded(inputs, first.study.roster, namesIn(text));
    const rowsIn = ({ caseloads }) => caseloads.map(({ rows }) => rows).filter(({ length }) => length);
    const dealt = rowsIn(await after(session, adding('Ann Lee, Bo Chen, Cy Roy')));
    expect(dealt).toHaveLength(3);
    await after(session, kept(withDealFixed));
    expect(rowsIn(await after(session, adding('Obi, Ada')))).toEqual(dealt);
    expect(session.inputs.memory.team.staff.at(-1).name).toBe('Obi, Ada');
  });
});
