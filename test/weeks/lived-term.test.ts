import { describe, expect, test } from 'vitest';
import { studentList } from '../../src/export/lists/lists';
import { decisionSections } from '../../src/export/report/decision';
import { writeIn } from '../../src/export/report/writing';
import { dayOf, isoDate } from '../../src/read/dates';
import { riskChangeIn } from '../../src/results/risk-change';
import { percentOf } from '../../src/results/risk-check';
import { figuresInUse } from '../../src/results/this-week';
import { rosterAsOf } from '../../src/roster/as-of';
import { Session } from '../support/session';
import { variableIn } from '../support/study';
import { classOf, exportsOf, resultsIn, shownIn } from '../support/weekly';

const items = { 'Quiz A': 2, 'Quiz B': 4, 'Quiz C': 6, 'Final exam': 9 };
const wavering = (students) =>
  students.map((each) => ({ ...each, mark: (due) => each.mark() + ((each.id * due * 7) % 23) - 18 }));
const CLASS = wavering(classOf(40));
const OTHERS = [CLASS[0], ...wavering(classOf(30, 500)).slice(1)];
const autumn = (week) => exportsOf(CLASS, week, { items });
const spring = (week, options = {}) => exportsOf(OTHERS, week, { items, start: '2027-01-11', ...options });
const undated = ({ 'grades.csv': text }) => ({
  'grades.csv': text.replace(/,(Last downloaded from this course|\d{10})$/gm, ''),
});
const quiz = (item) => `Quiz: Quiz ${item} (Percentage)`;

/** A term with a list in each of some weeks, and finished in the last. */
async function lived(exportsIn, [first, ...later], edits = {}) {
  const session = await Session.of(exportsIn(first), { newTerm: 'running' });
  await session.edit({ methods: ['linear'], decision: { capacity: 6 }, ...edits });
  await session.note((await shownIn(session)).rowOf(100), 'Rang in autumn');
  for (const week of later) {
    await session.drop(exportsIn(week));
    await shownIn(session);
  }
  await session.answer(session.data.terms[0].finish);
  await session.set(['outcome'], { column: 'Course total (Percentage)', passMark: 50 });
  return session;
}

describe('work that was handed in weeks before it was graded', () => {
  const event = (day, actor, affected, name, said) => {
    const time = isoDate(dayOf('2026-09-07') + day).replace(/^\d\d(\d\d)-(\d\d)-0?(\d+)$/, '$3/$2/$1');
    return `"${time}, 10:00:00",${actor},${affected},Quiz: Quiz B,Quiz,${name},The user with id ${said},web,\n`;
  };
  const handedIn = ({ id }) =>
    event(2, `Student N${id}`, '-', 'Quiz attempt submitted', `'${id}' has submitted the attempt`);
  const graded = ({ id }) =>
    event(24, 'Tess Teacher', `Student N${id}`, 'Question manually graded', `'2' manually graded it`);
  const withEvents = (hasGradings) => (week) => {
    const files = autumn(week);
    const events = [...CLASS.map(handedIn), ...(hasGradings && week >= 4 ? CLASS.map(graded) : [])];
    return { ...files, 'log.csv': `${files['log.csv'].trimEnd()}\n${events.join('')}` };
  };

  test.each([
    ['the first export that had it', false, [3, 5, 9], 5],
    ['the term’s first export', false, [5, 9], 5],
    ['its grading in the log', true, [5, 9], 4],
    ['its grading, where only the last export had it', true, [3, 9], 4],
    ['nothing, where only the last export had it', false, [3, 9], Infinity],
  ])('is dated by %s', async (_, hasGradings, weeks, known) => {
    const { data } = await lived(withEvents(hasGradings), weeks);
    expect(variableIn(data, quiz('B')).knownFrom).toBe(known);
    const seenIn = (number) =>
      rosterAsOf(data.roster, { number, endDay: 7 * number })
        .variables.find(({ name }) => name === quiz('B'))
        ?.values.filter(Number.isFinite).length;
    expect([seenIn(3), seenIn(5)]).toEqual([undefined, known <= 5 ? 40 : undefined]);
  });
});

test('finishing a term is not asked about again, whatever is unmarked', async () => {
  const { data } = await lived(autumn, [3, 5]);
  expect([data.status, data.recipe.isBySigns, data.checks.map(({ kind }) => kind)]).toEqual([
    'ready',
    false,
    expect.not.arrayContaining(['ended', 'finished']),
  ]);
});

describe('after a term of gradebooks with no dates', () => {
  const nextTerm = async (files) => {
    const session = await lived((week) => undated(autumn(week)), [2, 4, 6, 9]);
    await session.drop(undated(files), { newTerm: 'running' });
    await session.answerAll();
    return session;
  };

  test('the order of the exports gives the stages, and the model goes by the marks that are in', async () => {
    const session = await nextTerm(spring(4));
    expect([...'ABC'].map((item) => variableIn(session.data, quiz(item)).knownFrom)).toEqual([1, 2, 3]);
    const { listing, stage, listed } = await shownIn(session);
    expect([!!listing, stage.number]).toEqual([true, 2]);
    expect(Math.max(...listed)).toBeLessThan(512);
  });

  test('a model with nothing to go by gives way to today’s signs', async () => {
    const session = await lived((week) => undated(autumn(week)), [9]);
    await session.drop(undated(spring(4)), { newTerm: 'running' });
    await session.answerAll();
    const { listing, signs, listed, rows } = await shownIn(session);
    expect([listing, signs.used, rows.length, listed.length]).toEqual([undefined, ['marks'], 30, 6]);
    expect(Math.max(...listed)).toBeLessThan(512);
    expect([session.data.recipe.isBySigns, session.inputs.memory.weeks.at(-1).by]).toEqual([false, 'signs']);

    const results = await resultsIn(session);
    expect((await figuresInUse(results, session.data.inputs)).bySigns.signs.used).toEqual(['marks']);
    for (const form of ['summary', 'technical']) {
      const text = JSON.stringify(
        await writeIn('en-GB', decisionSections({ ...results, form, minimumCount: 5 })),
      );
      expect(text).toMatch(/goes by the signs.*Of the 30 students.*6 are on the list.*cannot be said/);
      expect(text).not.toMatch(/drawing lots|Contacting/);
    }
  });
});

describe('in the next term', () => {
  const begun = async () => {
    const session = await lived(autumn, [3, 5, 9], { stages: [2, 5] });
    await session.drop(spring(3));
    return session;
  };
  const cellsOf = async (session, list, header) => {
    const sheet = await studentList(list, session.inputs, '2027-02-01');
    return sheet.rows.map((cells) => cells[sheet.header.indexOf(header)]);
  };

  test('a change of risk is from what the last list showed', async () => {
    const session = await begun();
    const last = await shownIn(session);
    const then = new Map(
      [...last.rows].map((row) => [last.study.roster.ids[row], percentOf(last.study, last.listing, row)]),
    );
    const next = await session.reopened();
    await next.drop(spring(5));
    const list = await shownIn(next);
    const { study, listing, rows } = list;
    const rises = [...rows].map((row) => percentOf(study, listing, row) - then.get(study.roster.ids[row]));
    expect(rises.filter(Boolean).length).toBeGreaterThan(5);
    expect([...rows].map(riskChangeIn(list).pointsOf)).toEqual(rises);
    expect(await cellsOf(next, list, 'Rise in risk since week 3, in points')).toEqual(rises);
  });

  test('a repeating student’s old note says its term, and outlasts a new one', async () => {
    const session = await begun();
    await session.note((await shownIn(session)).rowOf(100), 'Wrote in spring');
    const next = await session.reopened();
    expect(next.notes()).toEqual({ 'Term 1|100': 'Rang in autumn', 'Term 2|100': 'Wrote in spring' });
    const others = await cellsOf(next, await shownIn(next), 'Notes from other terms');
    expect(others.filter(Boolean)).toEqual(['From an earlier term, “Term 1”: Rang in autumn']);
  });
});
