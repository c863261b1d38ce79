import { expect, test } from 'vitest';
import { leaksIn } from '../../src/features/leaks/guard';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';

const random = new Random('leaks');
const SIZE = 300;
const column = (draw, size = SIZE) => new Float64Array(size).map((_, row) => draw(row));
const noise = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, j) => [`noise ${j}`, column(() => random.normal())]));

/** A column is its values, or `{ values, levels }`. */
function leaksAmong(columns, outcome, { isFromStart = false, knownInTime } = {}) {
  const features = Object.entries(columns).map(([name, given]) => ({
    name,
    isFromStart,
    source: { name, group: 'background', isColumn: true },
    ...(given.levels ? given : { values: given }),
  }));
  const size = outcome.values.length;
  const leaks = leaksIn({ rowCount: size, features }, allRows(size), outcome, { knownInTime });
  return Object.fromEntries([...leaks].map(([name, { sign }]) => [name, sign]));
}

const left = column(() => Number(random.uniform() < 0.3));
const marks = column(() => 60 + 12 * random.normal());
const RISK = { kind: 'risk', values: left };
const MARK = { kind: 'mark', values: marks };
const money = column(() => 5000 + 1500 * random.normal());
const charged = money.map((value, row) => value + 600 * left[row] + 150 * random.uniform());
const possible = column(() => Math.exp(4 + 2 * random.normal()));
const programme = column(() => random.integer(4));

test.each([
  ['difference', RISK, money, charged],
  ['difference', MARK, money, money.map((value, row) => value - marks[row])],
  ['ratio', MARK, possible, possible.map((value, row) => value * marks[row])],
  ['equality', RISK, money, money.map((value, row) => value + left[row] * random.normal())],
  [
    'equality',
    RISK,
    { levels: [...'bcde'], values: programme },
    { levels: [...'abcde'], values: programme.map((level, row) => 1 + ((level + left[row]) % 4)) },
  ],
])('a pair leaks by its %s at any stage, among many columns', (sign, outcome, a, b) => {
  expect(leaksAmong({ ...noise(20), a, b }, outcome)).toEqual({ a: sign, b: sign });
});

test('a pair is found among thousands of columns, and nothing else is', () => {
  const found = leaksAmong({ ...noise(4000), money, charged }, RISK, { isFromStart: true });
  expect(Object.keys(found)).toEqual(['money', 'charged']);
});

test('each column of a pair is let back in by its own name, and a copy is caught too', () => {
  const columns = { money, charged, copy: charged };
  const leftOut = (knownInTime) => Object.keys(leaksAmong(columns, RISK, { knownInTime })).sort();
  expect(leftOut(['money'])).toEqual(['charged', 'copy']);
  expect(leftOut(['money', 'charged'])).toEqual([]);
});

test('parts that add up to the mark are stopped at the start, and are honest later', () => {
  const parts = noise(4);
  const values = column((row) => Object.values(parts).reduce((total, part) => total + part[row], 0));
  const columns = { ...parts, other: column(() => random.normal()) };
  const found = leaksAmong(columns, { kind: 'mark', values }, { isFromStart: true });
  expect(Object.keys(found).sort()).toEqual(Object.keys(parts));
  expect(leaksAmong(columns, { kind: 'mark', values })).toEqual({});
});

test('a nearly perfect model takes its family of columns with it, and leaves the background', () => {
  const shifted = (by) => left.map((value) => by * value + random.normal());
  const columns = { school: shifted(0.4), a: shifted(2), b: shifted(2), c: shifted(2), d: shifted(1.7) };
  const found = leaksAmong(columns, RISK, { isFromStart: true });
  expect(Object.keys(found).sort()).toEqual([...'abcd']);
  expect(new Set(Object.values(found))).toEqual(new Set(['together', 'beside']));
});

test('a grade for the whole course is stopped at the start only', () => {
  const totals = marks.map((mark) => mark + 4 * random.normal());
  const values = totals.map((total) => [48, 56, 64, 72].filter((edge) => total > edge).length);
  const columns = { letter: { levels: [...'FDCBA'], values } };
  expect(leaksAmong(columns, MARK, { isFromStart: true })).toEqual({ letter: 'grade' });
  expect(leaksAmong(columns, MARK)).toEqual({});
});

test.each([25, 60, 400])('strong honest background is let alone in classes of %i', (size) => {
  for (let round = 0; round < 25; round++) {
    const ability = column(() => random.normal(), size);
    const tested = (_, j) => [`test ${j}`, ability.map((value) => 50 + 10 * value + 10 * random.normal())];
    const columns = Object.fromEntries(Array.from({ length: 12 }, tested));
    const values = ability.map((value) => value + 0.6 * random.normal());
    for (const outcome of [
      { kind: 'mark', values },
      { kind: 'risk', values: values.map((value) => Number(value < -0.5)) },
    ])
      expect(leaksAmong(columns, outcome, { isFromStart: true })).toEqual({});
  }
});
