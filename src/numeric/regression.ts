import { dependentColumns, solveCholesky } from './cholesky';
import type { Curvature } from './curvature';
import { Design } from './design';
import { unscaled, type LinearModel } from './linear-model';
import type { Matrix } from './matrix';
import { Newton, ridgePenalty } from './newton';
import type { Outcome } from './outcome';
import { dot, multiply, type Vectors } from './products';
import { ones } from './rows';
import { fitScaling, type Scaling } from './scaling';
import { sum } from './summary';

/** For each unit of weight. */
const TOLERANCE = 1e-12;
/** A last step that gains nothing, yet moves someone's log-odds this far, is on its way to infinity. */
const RUNAWAY_STEP = 0.1;

export interface RegressionOptions {
  weights?: Float64Array;
  /** Adds ridge × the sum of squared coefficients of the standardised columns to the deviance. */
  ridge?: number;
  covariance?: boolean;
}

export interface Regression extends LinearModel {
  /** The weighted sum of squared errors for a mark; −2 × the log-likelihood for a risk. */
  deviance: number;
  /** How many coefficients were estimated, the intercept included. */
  rank: number;
  /** Columns that are constant or, with no ridge, combinations of earlier ones. Their coefficients are 0. */
  dependent: number[];
  /** Whether some students' outcomes are predicted perfectly, so that the largest coefficients mean only "very large". */
  separated: boolean;
  /** On request. Row and column 0 are the intercept's; those of dependent columns are NaN. */
  covariance?: Vectors;
}

function covarianceOf(
  curvature: Curvature,
  lower: Vectors,
  { centres, factors }: Scaling,
  dispersion: number,
): Vectors {
  const size = lower.length;
  const means = centres.map((centre, j) => centre * factors[j] + curvature.means[j]);
  const throughMeans = solveCholesky(lower, means);
  const withIntercept = multiply(throughMeans, factors).map((value) => -value);
  const rows = [Float64Array.of(1 / curvature.total + dot(means, throughMeans), ...withIntercept)];
  for (let j = 0; j < size; j++) {
    const inverse = solveCholesky(lower, new Float64Array(size).fill(factors[j], j, j + 1));
    rows.push(Float64Array.of(withIntercept[j], ...multiply(inverse, factors)));
  }
  const isEstimated = (j: number): boolean => j === 0 || (lower[j - 1][j - 1] > 0 && factors[j - 1] > 0);
  return rows.map((row, j) =>
    row.map((value, k) => (isEstimated(j) && isEstimated(k) ? value * dispersion : NaN)),
  );
}

/**
 * Least squares for a mark and logistic regression for a risk, with an intercept, as R's `lm` and `glm`.
 * A risk's values may be shares between 0 and 1.
 */
export function regress(matrix: Matrix, outcome: Outcome, options: RegressionOptions = {}): Regression {
  const { weights = ones(matrix.rowCount), ridge = 0 } = options;
  const design = new Design(matrix, fitScaling(matrix.columns, weights, 'all'));
  const { scaling } = design;
  const newton = new Newton(design, outcome, weights);
  const penalty = ridgePenalty(ridge);
  const dependent = ridge
    ? [...scaling.factors.keys()].filter((j) => !scaling.factors[j])
    : dependentColumns(penalty.factor(newton.curvature));
  const rank = 1 + design.columnCount - dependent.length;

  const model = newton.solve(penalty, TOLERANCE * sum(weights));
  const before = newton.scores.slice();
  newton.moveTo(model);
  const separated =
    outcome.kind === 'risk' &&
    (before.some((score, i) => Math.abs(score - newton.scores[i]) > RUNAWAY_STEP) ||
      dependentColumns(penalty.factor(newton.curvature)).length > dependent.length);
  const fit = { ...unscaled(model, scaling), deviance: newton.deviance, rank, dependent, separated };
  if (!options.covariance) return fit;

  newton.refresh();
  const freedom = matrix.rowCount - rank;
  const dispersion = outcome.kind === 'risk' ? 1 : freedom > 0 ? fit.deviance / freedom : NaN;
  return {
    ...fit,
    covariance: covarianceOf(newton.curvature, penalty.factor(newton.curvature), scaling, dispersion),
  };
}
