import { expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { mean, standardDeviation } from '../../src/numeric/summary';

const draws = (count, draw) => Array.from({ length: count }, draw);

test('a stream depends on its name alone', () => {
  const used = new Random(1, 'task');
  used.uniform();
  expect(used.branch('fold', 2).uniform()).toBe(new Random(1, 'task').branch('fold', 2).uniform());
  expect(new Random(1, 'task').uniform()).not.toBe(new Random(2, 'task').uniform());
});

test('the first draws of streams with like names are spread evenly', () => {
  const first = draws(5000, (_, seed) => new Random(seed, 'fold').uniform());
  expect(mean(first)).toBeCloseTo(0.5, 1);
  expect(standardDeviation(first)).toBeCloseTo(Math.sqrt(1 / 12), 2);
});

test('normal draws have the right centre, spread and tails', () => {
  const random = new Random(3);
  const values = draws(100_000, () => random.normal());
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(standardDeviation(values)).toBeCloseTo(1, 1);
  expect(mean(values.map((value) => Number(Math.abs(value) > 1.96)))).toBeCloseTo(0.05, 2);
});

test('a shuffle keeps every item', () => {
  const items = draws(50, (_, i) => i);
  const shuffled = new Random(4).shuffle([...items]);
  expect(shuffled).not.toEqual(items);
  expect(shuffled.toSorted((a, b) => a - b)).toEqual(items);
});
