import { expect, test } from 'vitest';
import { sigmoid } from '../../src/numeric/logistic';
import { dot } from '../../src/numeric/products';
import { Random } from '../../src/numeric/random';
import { fitScaling } from '../../src/numeric/scaling';
import { sum } from '../../src/numeric/summary';
import { exportOfTable } from '../support/formulas';

const SIZE = 20;

/**
 * At a ridge fit's optimum the weighted residuals add up to nothing, and their sum along each column is the same
 * multiple of its coefficient times its variance. This is how far a guess at who failed is from that.
 */
function misfit(guess, risks, columns, coefficients) {
  const count = sum(guess);
  const weights = guess.map((failed) => 0.5 / (failed ? count : SIZE - count));
  const residuals = guess.map((failed, i) => weights[i] * (failed - risks[i]));
  const { factors } = fitScaling(columns, weights, 'all');
  const sums = columns.map((column, j) => dot(residuals, column) * factors[j]);
  const pulls = coefficients.map((coefficient, j) => coefficient / factors[j]);
  const multiple = dot(sums, pulls) / dot(pulls, pulls);
  return Math.hypot(sum(residuals), ...sums.map((each, j) => each - multiple * pulls[j]));
}

/** Tries every set of students. In Gray's order, each differs from the last by one. */
function whoFailed(query, columns) {
  const intercept = Number(/\*\(\(?([-\d.e]+)\)?\n/.exec(query)[1]);
  const coefficients = [...query.matchAll(/ELSE \(?([-\d.e]+)\)?\*x/g)].map(([, figure]) => Number(figure));
  const risks = columns[0].map((_, i) =>
    sigmoid(intercept + sum(coefficients.map((b, j) => b * columns[j][i]))),
  );
  const [guess, total] = [new Float64Array(SIZE), sum(risks)];
  let [count, theirRisks] = [0, 0];
  let best = { misfit: Infinity, guess: [] };
  for (let step = 1; step < 2 ** SIZE; step++) {
    const i = 31 - Math.clz32(step & -step);
    const change = 1 - 2 * guess[i];
    guess[i] += change;
    count += change;
    theirRisks += change * risks[i];
    const residual = 1 - theirRisks / count - (total - theirRisks) / (SIZE - count);
    const own = Math.abs(residual) < 1e-4 ? misfit(guess, risks, columns, coefficients) : Infinity;
    if (own < best.misfit) best = { misfit: own, guess: [...guess] };
  }
  return best.guess;
}

test.each([1, 2, 3, 4, 5])('a small class’s formula tells who failed, as it warns: seed %i', async (seed) => {
  const random = new Random(seed, 'small class');
  const columns = [0, 1, 2].map(() =>
    Float64Array.from({ length: SIZE }, () => 40 + random.integer(6000) / 100),
  );
  const failed = Array.from(columns[0], (x) => Number(random.uniform() < sigmoid((70 - x) / 10)));
  const rows = failed.map((has, i) => [
    `s${i}`,
    ...columns.map((column) => column[i]),
    has ? 'Fail' : 'Pass',
  ]);
  const known = Object.fromEntries(['A', 'B', 'C'].map((name) => [name, { knownFrom: 0 }]));
  const { text } = await exportOfTable([['id', 'A', 'B', 'C', 'Result'], ...rows], { columns: known });
  expect(whoFailed(text('sqlite'), columns)).toEqual(failed);
  expect(text('sqlite')).toContain('Keep it as you keep student data');
});
