import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leakScreen } from '../../src/features/leaks/screen';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { leakSign } from '../../src/variables/leaks';

const COLUMNS = {
  blankForSome: (outcome, share, random) => (outcome && random.uniform() < share ? NaN : random.normal()),
  blankForOthers: (outcome, share, random) => (!outcome && random.uniform() < share ? NaN : random.normal()),
  noisyCopy: (outcome, share, random) => outcome + (1 - share) * random.normal(),
  band: (outcome, share) => Math.floor(outcome * 6 * share),
};

test('the screen passes on every column that the full guard calls a leak', () => {
  let leaks = 0;
  const check = (seed, size, rate, share, name) => {
    const random = new Random(seed);
    const kind = rate ? 'risk' : 'mark';
    const values = new Float64Array(size).map(() => (rate ? +(random.uniform() < rate) : random.normal()));
    const column = { values: values.map((outcome) => COLUMNS[name](outcome, share, random)) };
    if (!leakSign(column, { kind, values })) return;
    leaks++;
    expect(leakScreen(allRows(size), { kind, values })(column)).toBe(true);
  };
  const cases = [
    fc.constantFrom(40, 300, 4000),
    fc.constantFrom(0, 0.01, 0.2, 0.5, 0.9),
    fc.constantFrom(0.27, 0.4, 0.65, 0.9, 1),
    fc.constantFrom(...Object.keys(COLUMNS)),
  ];
  fc.assert(fc.property(fc.nat(), ...cases, check), { seed: 1, numRuns: 600 });
  expect(leaks).toBeGreaterThan(100);
});

test('the screen stops nearly all columns of noise', () => {
  const random = new Random(1);
  const noise = () => new Float64Array(3000).map(() => random.normal());
  const screen = leakScreen(allRows(3000), { kind: 'mark', values: noise() });
  expect(Array.from({ length: 100 }, () => ({ values: noise() })).filter(screen).length).toBeLessThan(8);
});
