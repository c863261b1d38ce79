import { cholesky, solveUpper } from '../../numeric/cholesky';
import { Design } from '../../numeric/design';
import { unscaled, type LinearModel } from '../../numeric/linear-model';
import type { Matrix } from '../../numeric/matrix';
import { Newton, ridgePenalty } from '../../numeric/newton';
import type { Outcome } from '../../numeric/outcome';
import { dots, gram, multiply, transpose } from '../../numeric/products';
import { fitScaling, standardColumns, type Scaling } from '../../numeric/scaling';
import { weightedMean } from '../../numeric/summary';
import { solveShifted } from '../../numeric/tridiagonal';

/** A logistic fit's last step gains less than this for each row, and leaves an error far below it. */
export const TOLERANCE = 1e-6;

type Path = (
  matrix: Matrix,
  outcome: Outcome,
  weights: Float64Array,
  scaling: Scaling,
  strengths: number[],
) => LinearModel[];

const riskByColumns: Path = (matrix, outcome, weights, scaling, strengths) => {
  const design = new Design(matrix, scaling);
  const newton = new Newton(design, outcome, weights);
  return strengths.map((strength) =>
    unscaled(newton.solve(ridgePenalty(strength), TOLERANCE * matrix.rowCount), design.scaling),
  );
};

/** The dual form: the coefficients are a combination of the rows, so there is one unknown for each student. */
const markByRows: Path = (matrix, { values }, weights, scaling, strengths) => {
  const columns = standardColumns(matrix, scaling);
  const roots = weights.map(Math.sqrt);
  const kernel = gram(transpose(columns, matrix.rowCount));
  kernel.forEach((row, i) => {
    for (let k = 0; k <= i; k++) row[k] *= roots[i] * roots[k];
  });
  const intercept = weightedMean(values, weights);
  const centred = values.map((value, i) => roots[i] * (value - intercept));
  return solveShifted(kernel, centred, strengths).map((dual) =>
    unscaled({ intercept, coefficients: dots(columns, multiply(dual, roots)) }, scaling),
  );
};

/** With XX' = LL', the columns of L are those of X rotated, which a ridge penalty cannot tell apart. */
const riskByRows: Path = (matrix, outcome, weights, scaling, strengths) => {
  const { rowCount } = matrix;
  const columns = standardColumns(matrix, scaling);
  const lower = cholesky(gram(transpose(columns, rowCount)));
  const rotated = { rowCount, columns: transpose(lower, rowCount) };
  return riskByColumns(
    rotated,
    outcome,
    weights,
    fitScaling(rotated.columns, weights, 'none'),
    strengths,
  ).map(({ intercept, coefficients }) =>
    unscaled({ intercept, coefficients: dots(columns, solveUpper(lower, coefficients)) }, scaling),
  );
};

/**
 * One model for each strength, strongest first. With more columns than rows it solves for the rows. Marks with
 * fewer columns are `LeastSquares`, and do not come here.
 */
export const ridgePath: Path = (matrix, outcome, ...rest) => {
  if (outcome.kind === 'mark') return markByRows(matrix, outcome, ...rest);
  return (matrix.columns.length > matrix.rowCount ? riskByRows : riskByColumns)(matrix, outcome, ...rest);
};
