import { expect } from 'vitest';
import { tune } from '../../src/learners/tune';
import { Random } from '../../src/numeric/random';
import { ones, rowsWhere } from '../../src/numeric/rows';
import { mean } from '../../src/numeric/summary';
import simulated from '../reference/learners-data.json';

export const matrixOf = (columns, rowCount = columns[0].length) => ({
  rowCount,
  columns: columns.map((column) => Float64Array.from(column)),
});

/** The class of test/reference/learners-common.R: `data` is the first three arguments of a fit. */
export function referenceClass(kind, { wide = false, weighted = false } = {}) {
  const count = wide ? 24 : 80;
  const products = simulated.columns.flatMap((a, j) =>
    simulated.columns.slice(j + 1).map((b) => a.map((value, i) => value * b[i])),
  );
  const columns = [...simulated.columns, ...(wide ? products : [])];
  const given = weighted ? Float64Array.from(simulated.weights.slice(0, count)) : ones(count);
  const matrix = matrixOf(columns.map((column) => column.slice(0, count)));
  const outcome = { kind, values: Float64Array.from(simulated[kind].slice(0, count)) };
  const weights = given.map((weight) => weight / mean(given));
  const unseen = matrixOf(columns.map((column) => column.slice(80)));
  return { matrix, outcome, weights, unseen, data: [matrix, outcome, weights] };
}

/** Independent normal columns, and a mark or risk that follows `signal(row)` with noise. */
export function simulate(kind, rowCount, columnCount, signal, seed = 1) {
  const random = new Random('simulate', seed);
  const rows = Array.from({ length: rowCount }, () =>
    Array.from({ length: columnCount }, () => random.normal()),
  );
  const truth = Float64Array.from(rows, signal);
  const marks = truth.map((value) => value + 0.3 * random.normal());
  const outcome = { kind, values: kind === 'mark' ? marks : marks.map((value) => +(value > 0)) };
  const matrix = matrixOf(
    Array.from({ length: columnCount }, (_, j) => rows.map((row) => row[j])),
    rowCount,
  );
  return { matrix, outcome, truth, data: [matrix, outcome, ones(rowCount)] };
}

export const meanError = (actual, expected) => mean(actual.map((value, i) => Math.abs(value - expected[i])));

/** Tunes by squared error for a mark, and by logistic loss for a risk. */
export function tuned(learner, [matrix, outcome, weights], settings = {}, seed = 1) {
  const { values, kind } = outcome;
  const innerSplits = (count) =>
    Array.from({ length: count }, (_, fold) => ({
      train: rowsWhere(matrix.rowCount, (row) => row % count !== fold),
      test: rowsWhere(matrix.rowCount, (row) => row % count === fold),
    }));
  const loss = (scores) =>
    mean(
      scores.map((score, i) =>
        kind === 'mark' ? (score - values[i]) ** 2 : Math.log1p(Math.exp(values[i] ? -score : score)),
      ),
    );
  const training = { matrix, outcome, weights, innerSplits, loss };
  return tune(learner, training, { ...learner.defaults(kind), ...settings }, new Random(seed), false);
}

/** Each value is within the tolerance, taken as relative for values above 1. */
export function expectClose(actual, expected, tolerance) {
  expect(actual.length).toBe(expected.length);
  const errors = Array.from(
    actual,
    (value, i) => Math.abs(value - expected[i]) / Math.max(1, Math.abs(expected[i])),
  );
  expect(Math.max(0, ...errors)).toBeLessThan(tolerance);
}
