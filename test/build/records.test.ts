import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rosterAsOf } from '../../src/roster/as-of';
import { pairUp } from '../../src/build/pair-up';
import { worded } from '../../src/text/say';
import { CLASS, table } from '../support/exports';
import { csv, prepared } from '../support/study';

const marks = table('Student ID|Final mark', (s) => [s.id, s.total]);

function entriesOf({ resources, start, day, resource, count }) {
  return CLASS.map((_, student) =>
    Array.from({ length: start[student + 1] - start[student] }, (_, i) => start[student] + i).map((entry) => [
      day[entry],
      resources[resource[entry]],
      count[entry],
    ]),
  );
}

test('activity is the sum for each student, day and resource, in that order, and a snapshot its first days', async () => {
  const event = fc.tuple(
    fc.nat(11),
    fc.integer({ min: -3, max: 9 }),
    fc.nat(400).map((page) => `p${page % 3 ? page : 0}`),
  );
  const counts = fc.constantFrom([1], [1, 200], [0, 70_000], [0.5, 2]);
  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 700, maxLength: 900 }), counts, async (events, sizes) => {
      const rows = events.map(([student, ...rest], i) => [
        CLASS[student].id,
        ...rest,
        sizes[i % sizes.length],
      ]);
      const log = { file: 'log.csv', role: 'activity', time: 'day', resource: 'page', count: 'clicks' };
      const { roster } = await prepared(
        { 'marks.csv': marks, 'log.csv': csv([['Student ID', 'day', 'page', 'clicks'], ...rows]) },
        { tables: [{ file: 'marks.csv' }, log] },
      );
      const wanted = CLASS.map(({ id }) => {
        const sums = new Map();
        for (const [, day, page, count] of rows.filter((row) => row[0] === id && row[3]))
          sums.set(`${day} ${page}`, [day, page, count + (sums.get(`${day} ${page}`)?.[2] ?? 0)]);
        return [...sums.values()].sort((a, b) => a[0] - b[0] || (a[1] < b[1] ? -1 : 1));
      });
      expect(entriesOf(roster.activity)).toEqual(wanted);
      const { activity } = rosterAsOf(roster, { number: 1, kind: 'week', endDay: 7 });
      expect(entriesOf(activity)).toEqual(wanted.map((own) => own.filter(([day]) => day < 7)));
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('repeated rows of undated marks give the same in any order, and disagreements are reported', async () => {
  const rows = [
    ...CLASS.flatMap((s) => [
      [s.id, 'Quiz 1', s.quiz],
      [s.id, 'Quiz 2', 0],
    ]),
    [CLASS[0].id, 'Quiz 1', ''],
    [CLASS[1].id, 'Quiz 1', 9],
    [CLASS[2].id, 'Quiz 2', '0.0'],
  ];
  for (const given of [rows, rows.toReversed()]) {
    const { roster, files } = await prepared(
      {
        'a.csv': marks,
        'b.csv': csv([['Student ID', 'Item', 'Score'], ...given]),
      },
      { takeProposals: true },
    );
    expect(roster.variables.map(({ values }) => [...values.slice(0, 3)])).toEqual([
      [2, NaN, 4],
      [0, 0, 0],
    ]);
    expect(files[1].notes.map(worded)).toEqual([
      expect.stringMatching(/^1 student had rows that disagree on “Quiz 1”/),
    ]);
  }
});

test('texts are paired with all their positions, even a name that everyone shares', () => {
  expect(pairUp(['a', '', 'b', 'a'], ['', 'a', 'c', 'a'])).toEqual([[1, 3], undefined, undefined, [1, 3]]);
  const everyone = Array(50_000).fill('anonymous');
  expect(pairUp(everyone, everyone).at(-1)).toEqual([...everyone.keys()]);
});
