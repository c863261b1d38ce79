import { beforeAll, describe, expect, test } from 'vitest';
import { droppedAhead, isRoutine, readDrop } from '../../src/project/drop';
import { endsTerm } from '../../src/project/next-term';
import { withPick } from '../../src/results/this-week';
import { heldUp } from '../../src/results/weeks/held-up';
import { rosterAsOf } from '../../src/roster/as-of';
import { moodleExports } from '../../src/samples/moodle-term';
import { simulateClass } from '../../src/samples/term-class';
import { worded } from '../../src/text/say';
import { heldUpSentences } from '../../src/wording/weeks';
import { Session } from '../support/session';
import { studyFrom, variableIn } from '../support/study';
import { classOf, exportsOf, recordedIn, shownIn } from '../support/weekly';

const items = { 'Quiz A': 2, 'Quiz B': 4, 'Quiz C': 6, 'Final exam': 9 };
const CLASS = classOf(40);
const OTHERS = classOf(30, 500);
const autumn = (week, students = CLASS) => exportsOf(students, week, { items });
const spring = (week, students = OTHERS) => exportsOf(students, week, { items, start: '2027-01-11' });
const undated = ({ 'grades.csv': text }) => ({
  'grades.csv': text.replace(/,(Last downloaded from this course|\d{10})$/gm, ''),
});

const kindsOf = (questions) => questions.map(({ kind }) => kind);
const knownFrom = ({ data }, item) => variableIn(data, `Quiz: ${item} (Percentage)`).knownFrom;
const termsOf = ({ data }) => data.roster.terms.map(({ name, daysCovered }) => [name, daysCovered]);
const choose = (session, { choices }, pattern) =>
  session.answer(choices.find(({ label }) => pattern.test(worded(label))));
const ending = ({ data }) => data.checks.find(({ kind }) => kind === 'ended');

/** Projects after week 5, with the final exports not yet answered for, and finished. */
const saved = {};
const opened = (name, files = {}) =>
  Session.of([saved[name], ...Object.entries(files).map(([file, text]) => new File([text], file))]);

async function finish(session) {
  await choose(session, ending(session), /has finished/);
  await session.set(['outcome'], { column: 'Course total (Percentage)', passMark: 50 });
}

beforeAll(async () => {
  const session = await Session.of(autumn(3), { newTerm: 'running' });
  await session.edit({ methods: ['linear'], stages: [2, 5], decision: { capacity: 6 } });
  const week = await shownIn(session);
  await session.change((inputs) => withPick(inputs, week, week.rowOf(130), { isListed: true, reason: '' }));
  await shownIn(session);
  await session.drop(autumn(5));
  await shownIn(session);
  saved.running = await session.saved();
  await session.drop(autumn(9, CLASS.slice(1)));
  await shownIn(session);
  saved.last = await session.saved();
  await finish(session);
  saved.finished = await session.saved();
});

describe('the end of term', () => {
  test('is asked about only when the exports suggest it, and until then no total is an outcome', async () => {
    expect(ending(await opened('running', autumn(8)))).toBeUndefined();
    const session = await opened('last');
    expect(ending(session).evidence.map(worded)).toEqual([
      '“Quiz: Final exam (Percentage)” has been marked.',
      'Every piece of work in the gradebook now has marks.',
    ]);
    expect([session.data.status, session.data.roster.outcome.values.every(Number.isNaN)]).toEqual([
      'ready',
      true,
    ]);
    await choose(session, ending(session), /still running/);
    await session.drop(autumn(10));
    expect([ending(session), session.data.recipe.isBySigns]).toEqual([undefined, true]);
  });

  test('is questioned when it is declared in mid-term', async () => {
    const session = await opened('running');
    const before = session.inputs;
    await session.set(['terms', 0, 'asOf'], undefined);
    expect(endsTerm(before, session.inputs)).toBe(true);
    expect(worded(session.data.questions[0].choices[0].label)).toMatch(/still running/);
  });

  test('shows how each list held up, but not one that was drawn from the final marks', async () => {
    const { data, inputs } = await opened('finished');
    const [term] = await heldUp(studyFrom(data), inputs);
    expect(term.weeks.map(({ week }) => week)).toEqual([3, 5]);
    expect(term.weeks[0]).toMatchObject({
      all: { students: 39, atRisk: 11 },
      listed: { students: 6, atRisk: 5 },
      unknown: 1,
      added: { students: 1, atRisk: 0 },
    });
    expect(heldUpSentences(term, 'failed')).toEqual([
      'Of the 6 listed in week 3 who have an outcome, 5 failed; a list drawn by lot would have held 1.7.',
      'That list reached 5 of the 11 who failed.',
      'Over the term, 5 of the 11 who failed were listed at least once.',
    ]);
  });

  test('dates each mark by the first export that had it, as a proposal', async () => {
    const session = await opened('finished');
    expect(Object.keys(items).map((item) => knownFrom(session, item))).toEqual([3, 5, Infinity, Infinity]);
    expect(session.data.proposals.map(({ evidence }) => worded(evidence)).join()).toMatch(
      /week 5, whose exports/,
    );
    await session.set(['columns', 'Quiz: Quiz B (Percentage)', 'knownFrom'], 4);
    expect(knownFrom(session, 'Quiz B')).toBe(4);
  });

  test('lets a model see a mark in the week of its export, though it was handed in only days before', async () => {
    const members = simulateClass(30);
    const after = (week) => moodleExports(members, week, 'C').map((file, i) => new File([file], `${i}.csv`));
    const session = await Session.of(after(3), { newTerm: 'running' });
    for (const week of [4, 10]) {
      await recordedIn(session);
      await session.drop(after(week));
    }
    await finish(session);
    const seenIn = (week) =>
      rosterAsOf(session.data.roster, { number: week, endDay: 7 * week })
        .variables.find(({ name }) => name.includes('Quiz 2'))
        ?.values.filter(Number.isFinite).length;
    expect(seenIn(3)).toBeUndefined();
    expect(seenIn(4)).toBeGreaterThan(22);
  });

  test('keeps the date of a mark that was renamed since', async () => {
    const files = autumn(9);
    const session = await opened('running', {
      ...files,
      'grades.csv': files['grades.csv'].replace('Quiz B', 'Mid test'),
    });
    await finish(session);
    const dated = session.data.roster.variables.filter(({ use }) => use === 'predictor');
    expect(dated.map(({ label, knownFrom }) => [label, knownFrom])).toEqual([
      [expect.stringMatching(/Quiz A/), 3],
      [expect.stringMatching(/Mid test/), 5],
    ]);
  });

  test('dates a mark by its gradebook, however old the log beside it', async () => {
    const session = await opened('running', { 'grades.csv': autumn(7)['grades.csv'] });
    await shownIn(session);
    await session.drop(autumn(9));
    await finish(session);
    expect(knownFrom(session, 'Quiz C')).toBe(7);
  });
});

describe('next term’s exports', () => {
  test('begin a running term that a model scores, with no question, and replace nothing', async () => {
    const session = await opened('finished', spring(3));
    expect([session.data.status, termsOf(session)]).toEqual([
      'ready',
      [
        ['Term 1', Infinity],
        ['Term 2', 22],
      ],
    ]);
    const week = await shownIn(session);
    expect([week.week, !!week.listing, week.changes, week.picks.size]).toEqual([3, true, undefined, 0]);
    const next = await session.reopened();
    await next.drop(spring(5));
    expect([next.data.status, (await shownIn(next)).changes.joined]).toEqual(['ready', 0]);
    expect(next.inputs.memory.weeks.map(({ by, week }) => `${by} ${week}`).slice(-3)).toEqual([
      'signs 9',
      'model 3',
      'model 5',
    ]);
  });

  test.each(['grades.csv', 'log.csv'])('may come one at a time, %s first', async (first) => {
    const { [first]: text, ...rest } = spring(3);
    const session = await opened('finished', { [first]: text });
    await session.drop(rest);
    expect([session.data.status, session.data.roster.ids.length]).toEqual(['ready', 69]);
  });

  test('are asked about where they have no dates, or the same students', async () => {
    for (const files of [undated(spring(3)), spring(3, CLASS)]) {
      const session = await opened('finished', files);
      expect([session.data.questions[0].kind, session.inputs.files.length]).toEqual([
        'nextTerm',
        2 + Object.keys(files).length,
      ]);
      await choose(session, session.data.questions[0], /^A new term$/);
      expect(kindsOf(session.data.questions)).not.toContain('nextTerm');
    }
  });

  test('can be said to be more of the same term', async () => {
    const session = await opened('running', spring(3, CLASS));
    await choose(session, session.data.questions[0], /^More of/);
    await session.answerAll();
    expect([session.inputs.draft.terms.length, session.data.status]).toEqual([1, 'ready']);
  });

  test('ask whether the last term had finished, which can wait for its final marks', async () => {
    const session = await opened('running', spring(3));
    expect(worded(session.data.questions[0].text)).toMatch(/Had “Term 1” finished/);
    await choose(session, session.data.questions[0], /Leave “Term 1” out/);
    expect([session.data.recipe.isBySigns, termsOf(session)]).toEqual([true, [['Term 2', 22]]]);
    const later = await session.reopened();
    await later.drop(autumn(9));
    await later.answerAll();
    expect([termsOf(later).length, later.data.recipe.isBySigns, knownFrom(later, 'Quiz B')]).toEqual([
      2,
      false,
      5,
    ]);
    expect(later.data.roster.ids).toHaveLength(70);
  });
});

describe('the routine', () => {
  test('leads to the list from a kept project, and not from a first finished term', async () => {
    const kept = await opened('running');
    const fresh = await Session.of(autumn(9));
    const drop = { data: kept.inputs.files };
    expect([kept, fresh].map(({ inputs }) => isRoutine(inputs, drop, {}))).toEqual([true, false]);
  });

  test('takes exports that were dropped before the project, if they are its own and newer', async () => {
    const aheadOf = async (files) => {
      const session = await Session.of(files);
      return (await droppedAhead(session.inputs, await readDrop([saved.running], session.host.reader)))
        .length;
    };
    expect([await aheadOf(autumn(6)), await aheadOf(autumn(4)), await aheadOf(autumn(6, OTHERS))]).toEqual([
      2, 0, 0,
    ]);
  });
});
