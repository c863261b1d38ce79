import { expect, test } from 'vitest';
import { withPick } from '../../src/results/this-week';
import { withoutWeek } from '../../src/results/weeks/forget';
import { memoryWith } from '../../src/results/weeks/record';
import { projectFile, readProject } from '../../src/saved/project';
import { changeSentence } from '../../src/wording/weeks';
import { Session } from '../support/session';
import { classOf, exportsOf, resultsIn, shownIn } from '../support/weekly';

const CLASS = classOf(20);
const changed = (changes) => CLASS.map((student) => ({ ...student, ...changes[student.id] }));
const weeksOf = ({ inputs }) => inputs.memory.weeks.map(({ week }) => week);
const only = (files, name) => ({ [name]: files[name] });

async function begun(files = exportsOf(CLASS, 3), options = {}) {
  const session = await Session.of(files, { newTerm: 'running', ...options });
  await session.edit({ decision: { capacity: 3 } });
  return [session, await shownIn(session)];
}

async function next(session, files) {
  await session.drop(files);
  return shownIn(session);
}

test('a first list has nothing to be compared with', async () => {
  const [session, week] = await begun();
  expect([week.week, week.listed, week.changes, changeSentence(week)]).toEqual([
    3,
    [100, 101, 102],
    undefined,
    '',
  ]);
  const [record] = session.inputs.memory.weeks;
  expect(record).toMatchObject({ by: 'signs', week: 3, chosen: 3, marked: ['Quiz: Quiz A (Percentage)'] });
  expect([record.members.length, record.scores[0] > record.scores[19]]).toEqual([20, true]);
  expect(record.facts.map(({ facts }) => facts.length > 0)).toEqual([true, true, true]);
});

test('only a student who does better has improved: one whom others push off has not', async () => {
  const [session] = await begun();
  const collapses = { mark: (due) => (due > 2 ? undefined : 40), days: (week) => Number(week <= 3) };
  const students = changed({
    101: { mark: (due) => (due > 2 ? 95 : CLASS[1].mark()), days: (week) => (week > 3 ? 7 : 1) },
    103: { ...collapses, mark: (due) => (due > 2 ? undefined : CLASS[3].mark()) },
  }).with(10, { id: 777, mark: () => undefined, days: () => 0 });
  const week = await next(session, exportsOf(students, 5));
  expect(week.byNumber).toEqual({
    100: { kind: 'still', weeks: 2 },
    101: { kind: 'improved' },
    102: { kind: 'gone', why: 'displaced' },
    103: { kind: 'new' },
    777: { kind: 'new' },
  });
  expect(changeSentence(week)).toBe(
    'Week 5: 2 new on the list, 2 off it, 1 joined the class, 1 left the class.',
  );
  expect(week.historyOf(week.rowOf(101))).toMatchObject([
    { week: 3, place: 2, students: 20, isListed: true },
  ]);
});

test('a shorter list improves nobody, and a listed leaver is named', async () => {
  const [session] = await begun();
  await session.drop(
    exportsOf(changed({ 102: { mark: (due) => (due > 2 ? 45 : CLASS[2].mark()) } }).slice(1), 4),
  );
  await session.edit({ decision: { capacity: 1, capacityIn: 'students' } });
  const week = await shownIn(session);
  expect([week.byNumber[102].kind, week.departed]).toEqual(['gone', ['Student N100']]);
  expect(week.changes).toMatchObject({ added: 0, off: 2, joined: 0, left: 1 });
});

test('one whom a rule lists is recorded as such, and has not improved when the rule is dropped', async () => {
  const students = changed({ 118: { days: (week) => (week > 1 ? 0 : 7) } });
  const [session] = await begun(exportsOf(students, 3));
  await session.edit({ rules: [{ kind: 'silent', days: 10 }] });
  await shownIn(session);
  await session.drop(exportsOf(students, 4));
  await session.edit({ rules: [] });
  const week = await shownIn(session);
  expect(session.inputs.memory.weeks[0]).toMatchObject({ chosen: 4, byRule: 1 });
  expect([week.byNumber[118].kind, week.historyOf(week.rowOf(118))[0].isByRule]).toEqual(['gone', true]);
});

test('this week’s record follows the screen, and an earlier one never changes', async () => {
  const [session] = await begun();
  await session.edit({ decision: { capacity: 4 } });
  await shownIn(session);
  const [first] = session.inputs.memory.weeks;
  await next(session, exportsOf(CLASS, 4));
  await session.edit({ decision: { capacity: 6 } });
  await shownIn(session);
  expect(session.inputs.memory.weeks.map(({ chosen }) => chosen)).toEqual([4, 6]);
  expect(session.inputs.memory.weeks[0]).toBe(first);
  await session.undo();
  await session.undo();
  await shownIn(session);
  expect(weeksOf(session)).toEqual([3]);
});

test.each([
  ['grades.csv', 'log.csv'],
  ['log.csv', 'grades.csv'],
])('%s and then %s make the same one week as both together', async (...names) => {
  const files = exportsOf(changed({ 110: { mark: (due) => (due > 2 ? undefined : 20) } }), 4);
  const [[together], [apart]] = [await begun(), await begun()];
  const [first] = apart.inputs.memory.weeks;
  const whole = await next(together, files);
  await next(apart, only(files, names[0]));
  expect((await next(apart, only(files, names[1]))).byNumber).toEqual(whole.byNumber);
  expect(apart.inputs.memory.weeks).toEqual([first, together.inputs.memory.weeks[1]]);
});

test('a first log and the gradebook after it make one week, and a week later are the same students', async () => {
  const [session] = await begun(only(exportsOf(CLASS, 3), 'log.csv'));
  const later = await session.reopened();
  await next(session, only(exportsOf(CLASS, 3), 'grades.csv'));
  expect(weeksOf(session)).toEqual([3]);
  expect((await next(later, exportsOf(CLASS, 4))).changes).toMatchObject({ joined: 0, left: 0 });
});

test('a saved list is never taken for half a week’s exports', async () => {
  const [session] = await begun();
  await next(session, only(exportsOf(CLASS, 4), 'log.csv'));
  const reopened = await session.reopened();
  await next(reopened, only(exportsOf(CLASS, 5), 'grades.csv'));
  expect(reopened.inputs.memory.weeks[1].marked).toHaveLength(1);
});

test('removing the old log to make way for the new leaves last week’s list', async () => {
  const [session] = await begun();
  const { weeks } = session.inputs.memory;
  await session.remove('log.csv');
  await shownIn(session);
  expect(session.inputs.memory.weeks).toBe(weeks);
});

test('a gradebook with no dates has a record for each newer export', async () => {
  const gradebook = (week) => only(exportsOf(CLASS, week), 'grades.csv');
  const [session] = await begun(gradebook(2));
  await next(session, gradebook(4));
  const week = await next(session, gradebook(6));
  expect([weeksOf(session), week.byNumber[100]]).toEqual([
    [undefined, undefined, undefined],
    { kind: 'still', weeks: 3 },
  ]);
  expect(changeSentence(week)).toBe('Since the last exports: nobody new on the list, nobody off it.');
});

test('students are followed into an export in another order, and with another key', async () => {
  const [session] = await begun();
  const week = await next(session, exportsOf(CLASS.toReversed(), 4, { hasIds: false }));
  expect(week.changes).toMatchObject({ added: 0, off: 0, joined: 0, left: 0 });
  expect(session.inputs.memory.students.keys).toHaveLength(20);
});

test('a change by hand lasts until it is undone, and is recorded apart from the order’s choice', async () => {
  const [first, shown] = await begun();
  const pick = (session, week, number, verdict) =>
    session.change((inputs) => withPick(inputs, week, week.rowOf(number), verdict));
  await pick(first, shown, 115, { isListed: true, reason: 'Asked for help' });
  await pick(first, shown, 100, { isListed: false, reason: 'On leave' });
  expect((await shownIn(first)).listed).toEqual([101, 102, 115]);

  const session = await first.reopened();
  const week = await next(session, exportsOf(CLASS.toReversed(), 4));
  expect([week.listed, week.byNumber[115]]).toEqual([[101, 102, 115], { kind: 'still', weeks: 2 }]);
  expect(week.picks.get(week.rowOf(100))).toMatchObject({ isListed: false, reason: 'On leave', week: 3 });
  expect(week.historyOf(week.rowOf(100))).toMatchObject([
    { place: 1, isListed: false, byHand: { reason: 'On leave' } },
  ]);

  await session.drop(exportsOf(CLASS, 5));
  await pick(session, await shownIn(session), 115);
  expect((await shownIn(session)).byNumber[115]).toEqual({ kind: 'gone', why: 'byHand' });
  expect(session.inputs.memory.weeks.map(({ chosen, byHand }) => [chosen, byHand.length])).toEqual([
    [3, 2],
    [3, 2],
    [3, 1],
  ]);
});

test('forgetting a list forgets those who were in no other, and leaves the rest as they were', async () => {
  const [session] = await begun();
  await next(session, exportsOf(CLASS.slice(2), 4));
  await session.drop(exportsOf(CLASS.slice(2), 5));
  const before = await shownIn(session);
  await session.change(({ memory, ...rest }) => ({ ...rest, memory: withoutWeek(memory, memory.weeks[0]) }));
  const after = await shownIn(session);
  expect([weeksOf(session), session.inputs.memory.students.keys.length]).toEqual([[4, 5], 18]);
  expect(after.historyOf(after.rowOf(102))).toEqual([{ ...before.historyOf(before.rowOf(102))[1], list: 1 }]);
});

test('saving records a list that was never looked at, and a record that names nobody is damage', async () => {
  const session = await Session.of(exportsOf(CLASS, 3), { newTerm: 'running' });
  const results = await resultsIn(session);
  const project = await readProject(await session.saved(results));
  const { students, weeks } = await memoryWith(results, session.inputs);
  expect(project.memory).toEqual({
    students,
    weeks: [{ ...weeks[0], isOfThisSitting: undefined }],
    picks: [],
    contacts: [],
  });
  project.memory.weeks[0].members[0] = 20;
  await expect(readProject(new File([await projectFile(project)], 'a'))).rejects.toThrow(/damaged/);
});
