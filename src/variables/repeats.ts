// Allowing for people who have several rows, which tell less than as many people would.
import { rowsByGroup } from '../evaluate/folds';
import type { Cells } from '../numeric/cells';
import { predictLinear } from '../numeric/linear-model';
import { sigmoid } from '../numeric/logistic';
import type { Matrix } from '../numeric/matrix';
import type { Outcome } from '../numeric/outcome';
import { dot } from '../numeric/products';
import type { Regression } from '../numeric/regression';
import { allRows, ones } from '../numeric/rows';
import { mean } from '../numeric/summary';

/** Each person's positions, or nothing where everyone has one row. */
export function repeatsOf(people: ArrayLike<number>): number[][] | undefined {
  const byPerson = rowsByGroup(allRows(people.length), people);
  return byPerson.length < people.length ? byPerson : undefined;
}

export function centred(values: Float64Array): Float64Array {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

const totalOver = (rows: number[], valueOf: (row: number) => number): number =>
  rows.reduce((total, row) => total + valueOf(row), 0);

function covarianceInflation(xs: Float64Array, outcomes: Float64Array, byPerson: number[][]): number {
  const terms = centred(centred(xs).map((x, row) => x * outcomes[row]));
  const totals = Float64Array.from(byPerson, (rows) => totalOver(rows, (row) => terms[row]));
  return dot(totals, totals) / dot(terms, terms);
}

/**
 * How many rows tell as much as one independent row about a column's tie to the outcome. For a category it is the
 * mean over its levels, as in Rao and Scott's first-order correction.
 */
export function designEffect(
  column: Float64Array | Cells,
  outcomes: Float64Array,
  byPerson: number[][],
): number {
  const parts =
    column instanceof Float64Array
      ? [column]
      : [...new Set(column.of)].map((cell) => Float64Array.from(column.of, (own) => Number(own === cell)));
  const against = centred(outcomes);
  return Math.max(1, mean(parts.map((xs) => covarianceInflation(xs, against, byPerson))) || 1);
}

/** Each coefficient's standard error. With repeats, the larger of the usual one and the sandwich over people. */
export function standardErrors(
  fit: Regression,
  matrix: Matrix,
  outcome: Outcome,
  byPerson?: number[][],
): number[] {
  const covariance = fit.covariance!;
  const usual = matrix.columns.map((_, j) => Math.sqrt(covariance[j + 1][j + 1]));
  if (!byPerson) return usual;
  const isRisk = outcome.kind === 'risk';
  const dispersion = isRisk ? 1 : fit.deviance / (matrix.rowCount - fit.rank);
  const residuals = predictLinear(fit, matrix).map(
    (score, row) => outcome.values[row] - (isRisk ? sigmoid(score) : score),
  );
  const columns = [ones(matrix.rowCount), ...matrix.columns];
  const scores = byPerson.map((rows) =>
    Float64Array.from(columns, (column) => totalOver(rows, (row) => column[row] * residuals[row])),
  );
  return usual.map((error, j) => {
    const inverse = covariance[j + 1].map((value) => value / dispersion || 0);
    const pulls = Float64Array.from(scores, (score) => dot(score, inverse));
    return Math.max(error, Math.sqrt((dot(pulls, pulls) * pulls.length) / (pulls.length - 1)));
  });
}
