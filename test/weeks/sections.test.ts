import { describe, expect, test } from 'vitest';
import { factsOf } from '../../src/results/facts';
import { worded } from '../../src/text/say';
import { Session } from '../support/session';
import { csv } from '../support/study';
import { classOf, exportsOf, shownIn } from '../support/weekly';

const SECTIONS = { A: classOf(24), B: classOf(20, 300) };
const items = { 'Quiz A': 2, 'Quiz B': 5, 'Final exam': 9 };

function filesOf(section, week, kinds = ['grades', 'log']) {
  const files = exportsOf(SECTIONS[section], week, { items });
  return Object.fromEntries(kinds.map((kind) => [`${kind} ${section}.csv`, files[`${kind}.csv`]]));
}

async function sessionOf(files, isModel = false) {
  const session = await Session.of();
  if (isModel) {
    const past = classOf(60, 700).map((each, i) =>
      i % 5 || i > 30 ? each : { ...each, mark: (due) => (due === 5 ? undefined : 20) },
    );
    await session.drop(exportsOf(past, 9, { items, start: '2026-01-12' }), { newTerm: 'finished' });
    await session.set(['terms', 0, 'asOf'], false);
    await session.set(['outcome'], { column: 'Course total (Percentage)', passMark: 50 });
    for (const [item, knownFrom] of Object.entries(items))
      await session.set(['columns', `Quiz: ${item} (Percentage)`], { knownFrom });
  }
  await session.drop(files, { newTerm: 'running' });
  const position = Number(isModel);
  for (const [place, { file }] of session.inputs.draft.terms[position].tables.entries())
    if (file.startsWith('grades'))
      await session.set(['terms', position, 'tables', place, 'section'], file[7]);
  await session.edit({ methods: ['linear'], stages: [4], decision: { capacity: 10 } });
  await session.answerAll();
  return session;
}

const cautionsOf = ({ data }) => data.terms.at(-1).cautions.map(worded).join(' ');
const factsOfB = (week) =>
  factsOf(
    week,
    SECTIONS.B.map(({ id }) => week.rowOf(id)),
  );
const kindsOfB = async (week) => (await factsOfB(week)).flat().map(({ kind }) => kind);

describe.each([
  ['by signs', false],
  ['by a model', true],
])('a list of two sections %s', (_, isModel) => {
  test('stays at the week that both have reached, and records each week once', async () => {
    const session = await sessionOf({ ...filesOf('A', 4), ...filesOf('B', 4) }, isModel);
    const before = await shownIn(session);
    expect(cautionsOf(session)).toBe('');
    for (const [section, kind] of [
      ['A', 'log'],
      ['A', 'grades'],
      ['B', 'grades'],
    ]) {
      await session.drop(filesOf(section, 5, [kind]));
      const held = await shownIn(session);
      expect([held.week, held.listed]).toEqual([4, before.listed]);
      expect(cautionsOf(session)).toMatch(/^The files of “B” stop on /);
      expect(await kindsOfB(held)).not.toContain('missing');
    }
    await session.drop(filesOf('B', 5, ['log']));
    expect([(await shownIn(session)).week, cautionsOf(session)]).toEqual([5, '']);
    expect(session.inputs.memory.weeks.map(({ week }) => week)).toEqual([4, 5]);
  });

  test('holds no work against a section whose gradebook lacks it', async () => {
    const files = { ...filesOf('A', 5), ...filesOf('B', 5) };
    const withQuiz = (cell) => ({
      ...files,
      'grades B.csv': files['grades B.csv'].replace(/(%,)[\d.]+ %,-/g, `$1${cell},-`),
    });
    for (const cell of ['-', '0.00 %']) {
      const week = await shownIn(await sessionOf(withQuiz(cell), isModel));
      expect(week.week).toBe(5);
      expect(JSON.stringify(await factsOfB(week))).not.toContain('Quiz B');
      expect(Math.abs(week.listed.filter((id) => id >= 300).length - 4.5)).toBeLessThan(2);
    }
  });
});

describe('a section is awaited', () => {
  const whole = (week) => exportsOf([...SECTIONS.A, ...SECTIONS.B], week, { items });

  test('by the name of its log, where one gradebook has the whole class', async () => {
    const session = await Session.of(
      { 'grades.csv': whole(5)['grades.csv'], ...filesOf('A', 5, ['log']), ...filesOf('B', 3, ['log']) },
      { newTerm: 'running' },
    );
    expect([(await shownIn(session)).week, cautionsOf(session)]).toEqual([
      3,
      expect.stringContaining('“log B.csv”'),
    ]);
  });

  test('where its table of dated marks lacks the latest work', async () => {
    const marksOf = (section, dates) =>
      csv([
        ['Email address', 'Assignment', 'Score', 'Submitted'],
        ...dates.flatMap((date, k) =>
          SECTIONS[section].map(({ id, mark }) => [`s${id}@example.edu`, `Lab ${k + 1}`, mark(), date]),
        ),
      ]);
    const dates = ['2026-09-16', '2026-09-23', '2026-10-07'];
    const session = await Session.of(
      { ...whole(5), 'marks A.csv': marksOf('A', dates), 'marks B.csv': marksOf('B', dates.slice(0, 2)) },
      { newTerm: 'running' },
    );
    await session.answerAll();
    expect(await kindsOfB(await shownIn(session))).not.toContain('missing');
    expect(cautionsOf(session)).toContain('“marks B.csv”');
  });

  test('never because it has gone quiet in a log that it shares', async () => {
    const quiet = SECTIONS.B.map((each) => ({ ...each, days: (week) => (week < 4 ? 3 : 0) }));
    const log = exportsOf([...SECTIONS.A, ...quiet], 5, { items })['log.csv'];
    const session = await sessionOf({
      ...filesOf('A', 5, ['grades']),
      ...filesOf('B', 5, ['grades']),
      'log.csv': log,
    });
    expect([(await shownIn(session)).week, cautionsOf(session)]).toEqual([5, '']);
  });
});
