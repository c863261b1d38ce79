import { Design } from '../../numeric/design';
import { predictLinear, unscaled, type LinearModel } from '../../numeric/linear-model';
import { pickRows, type Matrix } from '../../numeric/matrix';
import { momentsOf, pooled, type Moments } from '../../numeric/moments';
import { Curvature, wholeSymmetric, type Symmetric } from '../../numeric/curvature';
import { dot, multiply, zeroVectors } from '../../numeric/products';
import { pick, place, type Rows } from '../../numeric/rows';
import { factorOf, fitScaling, keepsScale, standardOutcome, type Scaled } from '../../numeric/scaling';
import { sum } from '../../numeric/summary';
import type { Judged, Training } from '../learner';

/** A regression of marks on standardised columns, from their products alone. */
export interface LeastSquares {
  total: number;
  products: Symmetric;
  /** Each column's product with the marks, and the marks' with themselves. */
  slope: Float64Array;
  squares: number;
  /** Takes the coefficients over. */
  model(coefficients: Float64Array): LinearModel;
}

/** The marks come last among the moments' columns. */
const withMarks = ({ rowCount, columns }: Matrix, marks: Float64Array): Matrix => ({
  rowCount,
  columns: [...columns, marks],
});

function fromMoments({ total, means, products }: Moments, isKept: boolean[]): LeastSquares {
  const last = isKept.length;
  const centres = means.subarray(0, last);
  const factors = centres.map((centre, j) => factorOf(products[j][j] / total, centre, isKept[j]));
  const rows = zeroVectors(last, last);
  rows.forEach((row, j) => {
    for (let k = 0; k < last; k++) row[k] = factors[j] * factors[k] * products[j][k];
  });
  return {
    total,
    products: wholeSymmetric(() => rows),
    slope: multiply(factors, products[last]),
    squares: products[last][last],
    model: (coefficients) =>
      unscaled({ intercept: means[last], coefficients }, { centres, factors }, coefficients),
  };
}

/** From the rows themselves. With more columns than rows, only the products that are asked for are made. */
export function leastSquares(
  matrix: Matrix,
  marks: Float64Array,
  weights: Float64Array,
  scaled: Scaled,
): LeastSquares {
  const design = new Design(matrix, fitScaling(matrix.columns, weights, scaled));
  const products = new Curvature(design, weights);
  const { values, centre, spread } = standardOutcome(marks, weights);
  return {
    total: products.total,
    products,
    slope: design.dots(multiply(values, weights)).map((each) => each * spread),
    squares: products.total * spread ** 2,
    model: (coefficients) =>
      unscaled(
        { intercept: centre - dot(coefficients, products.means), coefficients },
        design.scaling,
        coefficients,
      ),
  };
}

function squaredError({ intercept, coefficients }: LinearModel, { total, means, products }: Moments): number {
  const last = coefficients.length;
  let squares = products[last][last] - 2 * dot(coefficients, products[last]);
  for (let j = 0; j < last; j++) {
    const own = coefficients[j];
    if (own) squares += own * (own * products[j][j] + 2 * dot(coefficients, products[j], j));
  }
  return squares + total * (intercept + dot(coefficients, means) - means[last]) ** 2;
}

/**
 * Cross-validates a path with one pass over the rows: a fold's training moments are the other folds' pooled,
 * and its own give each model's error.
 */
export function judgeByMoments(
  { matrix, outcome, weights }: Training,
  folds: Rows[],
  scaled: Scaled,
  path: (problem: LeastSquares, only?: number) => LinearModel[],
): Judged<LinearModel> {
  const isKept = matrix.columns.map((column) => keepsScale(column, scaled));
  const tested = folds.map((rows) => pickRows(matrix, rows));
  const parts = folds.map((rows, fold) =>
    momentsOf(withMarks(tested[fold], pick(outcome.values, rows)), pick(weights, rows)),
  );
  const models = parts.map((own) => path(fromMoments(pooled(parts.filter((part) => part !== own)), isKept)));
  return {
    losses: models[0].map((_, i) => sum(parts.map((part, fold) => squaredError(models[fold][i], part)))),
    heldOut: (i) =>
      folds.reduce<Float64Array>(
        (all, rows, fold) => place(predictLinear(models[fold][i], tested[fold]), rows, all),
        new Float64Array(matrix.rowCount),
      ),
    model: (i) => path(fromMoments(pooled(parts), isKept), i)[0],
  };
}
