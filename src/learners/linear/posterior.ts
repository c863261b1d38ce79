import { cholesky, inverseColumns, solveCholesky } from '../../numeric/cholesky';
import { Design } from '../../numeric/design';
import { unscaled, type LinearModel } from '../../numeric/linear-model';
import type { Matrix } from '../../numeric/matrix';
import { Curvature } from '../../numeric/curvature';
import {
  addCombination,
  crossProducts,
  dot,
  dots,
  gram,
  multiply,
  transpose,
  zeroVectors,
} from '../../numeric/products';
import { standardColumns, type Scaling } from '../../numeric/scaling';
import { sum, weightedMean } from '../../numeric/summary';

/** A Gaussian regression, given each row's precision and the prior variance of each group's coefficients. */
export interface Posterior {
  fitted: Float64Array;
  /** For each group: the sum of its squared coefficients, and how many of them the data have settled. */
  squares: Float64Array;
  settled: Float64Array;
  /** How far each row's own target pulls its fitted value, from 0 to 1. */
  leverages(): Float64Array;
  /** Each coefficient's square, over what its group's variance would lead one to expect: a squared z-score. */
  surprises(): Float64Array;
  model(): LinearModel;
}

export type Solve = (targets: Float64Array, precisions: Float64Array, variances: Float64Array) => Posterior;
type Solver = (matrix: Matrix, scaling: Scaling, groups: number[][]) => Solve;

function addSquares(totals: Float64Array, values: Float64Array): void {
  for (let i = 0; i < totals.length; i++) totals[i] += values[i] * values[i];
}

export const byColumns: Solver = (matrix, scaling, groups) => {
  const design = new Design(matrix, scaling);
  const { rowCount, columnCount } = design;
  return (targets, precisions, variances) => {
    const curvature = new Curvature(design, precisions);
    const products = curvature.matrix();
    groups.forEach((members, group) => members.forEach((j) => (products[j][j] += 1 / variances[group])));
    const lower = cholesky(products);
    const inverse = inverseColumns(lower);
    const average = weightedMean(targets, precisions);
    const coefficients = solveCholesky(
      lower,
      design.dots(targets.map((target, i) => precisions[i] * (target - average))),
    );
    const centred = (factors: Float64Array, into: Float64Array): Float64Array =>
      design.addTo(into.fill(-dot(factors, curvature.means)), factors);
    const byGroup = (part: (j: number, group: number) => number): Float64Array =>
      Float64Array.from(groups, (members, group) => sum(members.map((j) => part(j, group))));
    return {
      fitted: centred(coefficients, new Float64Array(rowCount)).map((value) => value + average),
      squares: byGroup((j) => coefficients[j] ** 2),
      settled: byGroup((j, group) => 1 - dot(inverse[j], inverse[j]) / variances[group]),
      surprises() {
        const surprises = new Float64Array(columnCount);
        groups.forEach((members, group) =>
          members.forEach(
            (j) => (surprises[j] = coefficients[j] ** 2 / (variances[group] - dot(inverse[j], inverse[j]))),
          ),
        );
        return surprises;
      },
      leverages() {
        const [spreads, along] = [
          new Float64Array(rowCount).fill(1 / curvature.total),
          new Float64Array(rowCount),
        ];
        for (const direction of transpose(inverse, columnCount))
          addSquares(spreads, centred(direction, along));
        return multiply(spreads, precisions);
      },
      model: () =>
        unscaled({ intercept: average - dot(coefficients, curvature.means), coefficients }, design.scaling),
    };
  };
};

/** Wide enough that the intercept is as good as free. */
const INTERCEPT_VARIANCE = 1e4;

/** The same posterior with one unknown for each row, for when the columns are many. */
export const byRows: Solver = (matrix, scaling, groups) => {
  const { rowCount } = matrix;
  const columns = standardColumns(matrix, scaling);
  const kernels = groups.map((members) =>
    gram(
      transpose(
        members.map((j) => columns[j]),
        rowCount,
      ),
    ),
  );
  const covariance = zeroVectors(rowCount, rowCount);
  return (targets, precisions, variances) => {
    covariance.forEach((row, i) => {
      addCombination(
        row.fill(INTERCEPT_VARIANCE),
        kernels.map((kernel) => kernel[i]),
        variances,
      );
      row[i] += 1 / precisions[i];
    });
    const inverse = gram(inverseColumns(cholesky(covariance)));
    const duals = dots(inverse, targets);
    return {
      fitted: targets.map((target, i) => target - duals[i] / precisions[i]),
      squares: variances.map((variance, group) => variance ** 2 * dot(duals, dots(kernels[group], duals))),
      settled: variances.map(
        (variance, group) => variance * sum(inverse.map((row, i) => dot(row, kernels[group][i]))),
      ),
      surprises() {
        const turned = crossProducts(columns, inverse);
        return dots(columns, duals).map((pull, j) => pull ** 2 / dot(columns[j], turned[j]));
      },
      leverages: () => precisions.map((precision, i) => 1 - inverse[i][i] / precision),
      model() {
        const coefficients = dots(columns, duals);
        groups.forEach((members, group) => members.forEach((j) => (coefficients[j] *= variances[group])));
        return unscaled({ intercept: INTERCEPT_VARIANCE * sum(duals), coefficients }, scaling);
      },
    };
  };
};
