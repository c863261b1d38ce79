import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conformalEnds, endAt, fitEnds } from '../../src/evaluate/conformal';
import { errorSpread } from '../../src/evaluate/error-spread';
import { failingCurve } from '../../src/evaluate/failing';
import { Random } from '../../src/numeric/random';
import { clamp, mean } from '../../src/numeric/summary';
import { expectClose } from '../support/learners';

const [HIGH_IS_GOOD, LOW_IS_GOOD] = [{ lowerIsBetter: false }, { lowerIsBetter: true }];
const draws = (length, draw) => Float64Array.from({ length }, (_, i) => draw(i));

// In R: i <- 1:60; p <- 30 + 0.75 * i; y <- round(p + (4 + (60 - i) / 8) * sin(i * i)); y[c(41, 55)] <- 0
const predicted = draws(60, (i) => 30 + 0.75 * (i + 1));
const actual = predicted.map((mark, i) =>
  [40, 54].includes(i) ? 0 : Math.round(mark + (4 + (59 - i) / 8) * Math.sin((i + 1) ** 2)),
);

test('conformal ends agree with R’s quantile(y - p, c(0.05, 0.95), type = 6)', () => {
  expectClose(conformalEnds(actual.map((mark, i) => mark - predicted[i])), [-10.4875, 9.4875], 1e-9);
});

test('the risk of failing agrees with R’s glm on the same students and made-up ones', () => {
  // With z the implied log-odds, drawn in, and then -5, -2 and 2:
  // glm(failed ~ pmax(z, -2) + pmin(z, -2), quasibinomial, weights = c(rep(1, 60), 10, 10, 10))
  const curve = failingCurve(HIGH_IS_GOOD, errorSpread(predicted, actual), 45.5);
  expectClose([35, 45, 55, 70].map(curve), [0.88898, 0.545539, 0.150087, 0.050433], 1e-4);
});

test.each([8, 19, 60])('the ends of %i errors hold nine in ten new ones', (count) => {
  const random = new Random(2);
  const held = draws(3000, () => {
    const [lower, upper] = conformalEnds(draws(count, () => random.normal()));
    const next = random.normal();
    return Number(lower <= next && next <= upper);
  });
  expect(Math.abs(mean(held) - 0.9)).toBeLessThan(0.025);
});

test('on a scale of 1 to 5, intervals hold all along', () => {
  const random = new Random(3);
  const markAt = (expected) => clamp(Math.round(expected + 0.55 * random.normal()), 1, 5);
  const expected = draws(700, () => 2 + 2.5 * random.uniform());
  const ends = fitEnds(expected, expected.map(markAt));
  for (const from of [2, 2.5, 3, 3.5, 4]) {
    const held = draws(1000, () => {
      const own = from + 0.5 * random.uniform();
      const mark = markAt(own);
      return Number(endAt(ends, 'lower', own) <= mark && mark <= endAt(ends, 'upper', own));
    });
    expect(mean(held)).toBeGreaterThan(0.85);
  }
});

test('where many students share one record, their held-out predictions do not narrow the interval', () => {
  const random = new Random(5);
  const marks = draws(600, (i) => 50 + 5 * (i % 2) + 10 * random.normal());
  const averages = [0, 1].map((kind) => mean(marks.filter((_, i) => i % 2 === kind)));
  const leftOut = marks.map((mark, i) => averages[i % 2] + (averages[i % 2] - mark) / 299);
  const ends = fitEnds(leftOut, marks);
  for (const average of averages)
    expect(endAt(ends, 'upper', average) - endAt(ends, 'lower', average)).toBeGreaterThan(29);
});

test('a mirrored scale gives the same risks, and a mark equal to the pass mark passes', () => {
  const [tenths, guesses] = [actual, predicted].map((marks) => marks.map((mark) => mark / 10));
  const curve = failingCurve(HIGH_IS_GOOD, errorSpread(guesses, tenths), tenths[20]);
  const flipped = (marks) => marks.map((mark) => -mark);
  const mirrored = failingCurve(LOW_IS_GOOD, errorSpread(flipped(guesses), flipped(tenths)), -tenths[20]);
  expectClose(flipped(guesses).map(mirrored), guesses.map(curve), 1e-6);
  expect(mean(guesses.map(curve))).toBeCloseTo(mean(tenths.map((mark) => Number(mark < tenths[20]))), 1);
});

test('a large study keeps few marks, and still knows how rare a rare failure is', () => {
  const random = new Random(4);
  const guesses = draws(30_000, () => 75 + 5 * random.normal());
  const marks = guesses.map((mark) => (random.uniform() < 0.004 ? 0 : mark + 3 * random.normal()));
  const errors = errorSpread(guesses, marks);
  expect(errors.marks.actual).toHaveLength(4000);
  const rate = mean(marks.map((mark) => Number(mark < 50)));
  expect(Math.abs(mean(guesses.map(failingCurve(HIGH_IS_GOOD, errors, 50))) - rate)).toBeLessThan(0.001);
});

test('whatever the class, risk falls as the prediction rises, and the interval holds the prediction', () => {
  const mark = fc.integer({ min: 0, max: 20 });
  fc.assert(
    fc.property(fc.array(fc.tuple(mark, mark), { minLength: 1, maxLength: 50 }), mark, (pairs, passMark) => {
      const errors = errorSpread(...[0, 1].map((k) => Float64Array.from(pairs, (pair) => pair[k])));
      const risks = draws(21, failingCurve(HIGH_IS_GOOD, errors, passMark));
      expect(risks.every((risk, i) => risk >= 0 && risk <= (risks[i - 1] ?? 1))).toBe(true);
      for (const own of [0, 7.5, 20])
        expect(endAt(errors.ends, 'lower', own) <= own && own <= endAt(errors.ends, 'upper', own)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
