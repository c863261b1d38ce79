import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { predictLinear } from '../../src/numeric/linear-model';
import { sigmoid } from '../../src/numeric/logistic';
import { dot } from '../../src/numeric/products';
import { regress } from '../../src/numeric/regression';
import reference from '../reference/linear.json';
import { expectClose, matrixOf, referenceClass, simulate } from '../support/learners';

const risk = (...values) => ({ kind: 'risk', values: Float64Array.from(values) });

describe.each(['mark', 'risk'])('a %s', (kind) => {
  test('agrees with R, with weights and dependent columns', () => {
    const { matrix, outcome, weights } = referenceClass(kind, { weighted: true });
    const { columns } = matrix;
    const extra = [columns[0].map((value, i) => value - 2 * columns[5][i]), columns[0].map(() => 7)];
    const fit = regress(matrixOf([...columns, ...extra]), outcome, { weights, covariance: true });
    const expected = reference[kind];
    expect(fit).toMatchObject({ rank: expected.rank, dependent: [8, 9], separated: false });
    expectClose([fit.intercept, ...fit.coefficients], expected.coefficients.map(Number), 1e-6);
    expect(fit.deviance).toBeCloseTo(expected.deviance, 5);
    for (let j = 0; j < 9; j++)
      expectClose(fit.covariance[j].slice(0, 9), expected.covariance[j].slice(0, 9), 1e-4);
    expect(fit.covariance[9][9]).toBeNaN();
  });

  test('leaves residuals that no column explains, whatever the shape', () => {
    const shapes = [fc.integer({ min: 3, max: 60 }), fc.integer({ min: 0, max: 12 }), fc.nat()];
    const check = (rows, columns, seed) => {
      const { matrix, outcome } = simulate(kind, rows, columns, (row) => row[0] ?? 0, seed);
      const fit = regress(matrix, outcome);
      const residuals = predictLinear(fit, matrix).map(
        (score, i) => outcome.values[i] - (kind === 'risk' ? sigmoid(score) : score),
      );
      expect(fit.rank).toBe(Math.min(rows, columns + 1));
      for (const column of matrix.columns) expect(Math.abs(dot(column, residuals))).toBeLessThan(1e-4);
    };
    fc.assert(fc.property(...shapes, check), { seed: 1, numRuns: 200 });
  });
});

test('separation gives finite coefficients and is named; a ridge removes it', () => {
  const matrix = matrixOf([[1, 2, 3, 4, 5, 6]]);
  const fit = regress(matrix, risk(0, 0, 0, 1, 1, 1));
  expect(fit.separated).toBe(true);
  expect(fit.deviance).toBeLessThan(1e-8);
  expect(-fit.intercept / fit.coefficients[0]).toBeCloseTo(3.5, 3);
  expect(regress(matrix, risk(0, 0, 0, 1, 1, 1), { ridge: 0.1 }).separated).toBe(false);
});

test('a level with one outcome leaves the other students’ rate right', () => {
  const fit = regress(matrixOf([[0, 0, 0, 0, 1, 1]]), risk(0, 0, 0, 1, 1, 1));
  expect(fit.separated).toBe(true);
  expect(sigmoid(fit.intercept)).toBeCloseTo(0.25, 6);
});

test('one class alone gives finite log-odds', () => {
  const fit = regress(matrixOf([[1, 2, 3]]), risk(0, 0, 0));
  expect(fit.intercept).toBeLessThan(-20);
  expect(fit.intercept).toBeGreaterThan(-40);
  expect(fit.coefficients[0]).toBeCloseTo(0, 6);
});
