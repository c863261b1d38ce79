import { describe, expect, test } from 'vitest';
import { factsOf, profileOf } from '../../src/results/facts';
import { shortlistOf } from '../../src/results/shortlist';
import { withPick } from '../../src/results/this-week';
import { factText } from '../../src/wording/facts';
import { changeSentence, datedListName } from '../../src/wording/weeks';
import { bareLog, ENROLLED, eventOf, NAMES, visitsOf } from '../support/bare-log';
import { exportsOf as rawExports, rawClass, resultsByModel } from '../support/raw-class';
import { Session } from '../support/session';
import { csv } from '../support/study';
import { classOf, exportsOf, recordedIn, shownIn } from '../support/weekly';

/** Next week's sitting. */
async function reopenedWith(session, files) {
  const next = await session.reopened();
  await next.drop(files);
  return [next, await shownIn(next)];
}

describe('a log alone, with a few early visitors', () => {
  const [QUIET, LATE, SHY] = ['Léa N900', 'Léa N901', 'Léa N902'];
  const EVENTS = [
    ...[...NAMES, QUIET, SHY].map((name) => eventOf(2, 'Max Roy', ENROLLED, name)),
    ...visitsOf(NAMES.slice(0, 6), 0, 7),
    eventOf(5, QUIET),
    ...visitsOf(NAMES, 7, 21),
    eventOf(16, 'Max Roy', ENROLLED, LATE),
    ...visitsOf([LATE, SHY], 17, 21),
  ];

  async function lived() {
    const first = await Session.of(bareLog(EVENTS, 7));
    await first.edit({ decision: { capacity: 2, capacityIn: 'students' } });
    const shown = await shownIn(first);
    const [second] = await reopenedWith(first, bareLog(EVENTS, 14));
    return [shown, ...(await reopenedWith(second, bareLog(EVENTS, 21)))];
  }

  test('keeps its lists in time when the proposed first day moves', async () => {
    const [first, session, week] = await lived();
    const row = week.rowOf(900);
    expect([first.week, first.study.roster.terms[0].start]).toEqual([1, '2023-11-06']);
    expect([week.week, week.study.roster.terms[0].start]).toEqual([2, '2023-11-13']);
    expect(week.historyOf(row).map(datedListName)).toEqual(['12 Nov 2023', 'Week 1 (19 Nov 2023)']);
    expect(week.byNumber[900]).toEqual({ kind: 'still', weeks: 3 });
    expect(profileOf(week, row).weeks.map((each) => [each.week, each.own])).toEqual([
      [0, 1],
      [1, 0],
      [2, 0],
    ]);
    const fresh = await Session.of(bareLog(EVENTS, 21));
    await fresh.edit({ decision: session.inputs.draft.decision });
    expect((await shownIn(fresh)).listed).toEqual(week.listed);
  });

  test('counts lists and changes by hand from a first day that is set by hand', async () => {
    const [, session, shown] = await lived();
    await session.change((inputs) =>
      withPick(inputs, shown, shown.rowOf(120), { isListed: true, reason: '' }),
    );
    await session.set(['terms', 0, 'start'], '2023-10-30');
    const week = await shownIn(await session.reopened());
    expect(week.historyOf(week.rowOf(900)).map((past) => past.week)).toEqual([2, 3]);
    expect([week.week, week.byNumber[900].weeks, week.picks.get(week.rowOf(120)).week]).toEqual([4, 3, 4]);
  });

  test('says that someone joined only where it has their enrolment', async () => {
    const [, session, week] = await lived();
    expect([901, 902].map((number) => week.newcomers.get(week.rowOf(number)))).toEqual([
      'joined',
      'firstSeen',
    ]);
    expect(changeSentence(week)).toMatch(/1 joined the class, 1 seen for the first time\.$/);
    const later = [...EVENTS, ...visitsOf(NAMES, 21, 28), eventOf(22, SHY, 'Cours modifié')];
    const [, next] = await reopenedWith(session, bareLog(later));
    expect(changeSentence(next)).toMatch(/off it, 1 no longer counted in the class\.$/);
  });
});

describe('a sheet with no dates', () => {
  const QUIZ_1 = [2, 3, 4, 6, 7, 7, 7, 8, 8, 8, 8, 9, 9, 10];
  const QUIZ_2 = [1, 4, 1, 1, 7, 8, 7, 8, 9, 8, 8, 9, 9, 10];
  const sheet = (...quizzes) => ({
    'marks.csv': csv([
      ['Name', ...quizzes.map((_, k) => `Quiz ${k + 1} (/10)`)],
      ...QUIZ_1.map((_, i) => [`Ann N${100 + i}`, ...quizzes.map((marks) => marks[i])]),
    ]),
  });

  async function after(...sheets) {
    let session = await Session.of(sheet(QUIZ_1), { newTerm: 'running' });
    await session.answerAll();
    await session.edit({ decision: { capacity: 2, capacityIn: 'students' } });
    let week = await recordedIn(session);
    for (const files of sheets) {
      session = await session.reopened();
      await session.drop(files);
      await session.answerAll();
      week = await shownIn(session);
    }
    return { ...week, lists: session.inputs.memory.weeks.length };
  }

  test('has nobody improve who is still among the most concerning', async () => {
    expect((await after(sheet(QUIZ_1, QUIZ_2))).byNumber[101]).toEqual({ kind: 'gone', why: 'displaced' });
    const recovered = sheet(QUIZ_1, QUIZ_2.with(1, 10), QUIZ_2.with(1, 10), QUIZ_2.with(1, 10));
    expect((await after(recovered)).byNumber[101]).toEqual({ kind: 'improved' });
  });

  test('replaces its list when a cell is corrected, and not when much has changed', async () => {
    const second = sheet(QUIZ_1, QUIZ_2);
    const corrected = await after(second, sheet(QUIZ_1, QUIZ_2.with(5, 9)));
    expect([corrected.lists, corrected.byNumber[100].weeks]).toEqual([2, 2]);
    const remarked = QUIZ_2.map((mark) => Math.min(10, mark + 1));
    expect((await after(second, sheet(QUIZ_1, remarked))).lists).toBe(3);
  });
});

test('a dated gradebook’s lists go by its days, and one of the same day replaces the last', async () => {
  const gradebook = (week, students) => ({ 'grades.csv': exportsOf(students, week)['grades.csv'] });
  const students = classOf(20);
  const first = await Session.of(gradebook(2, students), { newTerm: 'running' });
  await recordedIn(first);
  const [second] = await reopenedWith(first, gradebook(3, students));
  const [third] = await reopenedWith(second, gradebook(4, students));
  const again = await third.reopened();
  await again.drop(gradebook(4, classOf(25)));
  await again.answerAll();
  const week = await shownIn(again);
  expect([week.rows.length, week.byNumber[100].weeks]).toEqual([25, 3]);
  expect(week.historyOf(week.rowOf(100)).map(datedListName)).toEqual(['21 Sept 2026', '28 Sept 2026']);
});

test('a look back has the facts, marks and activity of its own week', async () => {
  const results = await resultsByModel(rawExports(rawClass(1, { size: 30, days: 28 })), 28);
  async function seenAt(stage) {
    const list = await shortlistOf({ ...results, decision: { ...results.decision, stage } });
    const { weeks, marks } = profileOf(list, list.rows[0]);
    const facts = (await factsOf(list, list.rows)).flat().map(factText).join();
    return [weeks.at(-1).week, marks.length, /Quiz [23]/.test(facts)];
  }
  expect([await seenAt(2), await seenAt(4)]).toEqual([
    [2, 1, false],
    [4, 3, true],
  ]);
});
