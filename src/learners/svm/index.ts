import { pickRows, type Matrix } from '../../numeric/matrix';
import type { Vectors } from '../../numeric/products';
import type { Random } from '../../numeric/random';
import { ones, pick, rowsWhere } from '../../numeric/rows';
import { fitScaling, standardColumns, standardOutcome, type Scaling } from '../../numeric/scaling';
import { mean, sortedQuantile } from '../../numeric/summary';
import { message } from '../../text/message';
import type { Fit, Learner } from '../learner';
import { RadialKernel } from './kernel';
import { solveDual } from './solve';

type SvmSettings = { cost: number | null; epsilon: number; width: number | null };

interface SvmModel {
  scaling: Scaling;
  width: number;
  /** The support vectors, by column. */
  columns: Vectors;
  duals: Float64Array;
  intercept: number;
  isSampled: boolean;
}

const COSTS = [0.3, 1, 3];
/** The kernel grows with the square of the rows, so past this many a sample stands for them. */
const MOST_ROWS = 6000;
const PAIRS = 500;

/** As kernlab's `sigest`: midway between the inverses of a short and a long squared distance between rows. */
function widthFromDistances(columns: Vectors, rowCount: number, random: Random): number {
  const distances = new Float64Array(PAIRS);
  for (let pair = 0; pair < PAIRS; pair++) {
    const [a, b] = [random.integer(rowCount), random.integer(rowCount)];
    for (let k = 0; k < columns.length; k++) distances[pair] += (columns[k][a] - columns[k][b]) ** 2;
  }
  const apart = distances.filter(Boolean).sort();
  return apart.length ? (1 / sortedQuantile(apart, 0.1) + 1 / sortedQuantile(apart, 0.9)) / 2 : 1;
}

/** As scikit-learn's default: the inverse of the columns' count times the variance of all their values. */
function widthFromVariance(columns: Vectors): number {
  const squares = mean(columns.map((column) => mean(column.map((value) => value * value))));
  return 1 / (columns.length * (squares - mean(columns.map(mean)) ** 2) || 1);
}

/** The candidates differ only in cost, so they share one kernel. */
const fitAll: Fit<SvmSettings[], SvmModel[]> = (all, { kind, values }, allWeights, candidates, random) => {
  const kept = random.sample(all.rowCount, MOST_ROWS);
  const isSampled = kept.length < all.rowCount;
  const [matrix, outcomes, weights] = [
    isSampled ? pickRows(all, kept) : all,
    pick(values, kept),
    pick(allWeights, kept),
  ];
  const even = ones(kept.length);
  const scaling = fitScaling(
    matrix.columns,
    even,
    kind === 'mark' ? 'all' : 'numbers',
    Number(kind === 'mark'),
  );
  // scikit-learn's width comes from 0/1 columns as they are.
  if (kind === 'risk')
    scaling.centres = scaling.centres.map((centre, j) => (scaling.factors[j] === 1 ? 0 : centre));
  const columns = standardColumns(matrix, scaling);
  const width =
    candidates[0].width ??
    (kind === 'mark' ? widthFromDistances(columns, kept.length, random) : widthFromVariance(columns));
  const kernel = new RadialKernel(columns, kept.length, width);
  const {
    values: targets,
    centre,
    spread,
  } = kind === 'mark'
    ? standardOutcome(outcomes, even, 1)
    : { values: outcomes.map((value) => 2 * value - 1), centre: 0, spread: 1 };

  return candidates.map(({ cost, epsilon }) => {
    const bound = (side: number): Float64Array =>
      weights.map((weight, i) => (kind === 'mark' || targets[i] === side ? side * cost! * weight : 0));
    const { duals, intercept } = solveDual(kernel, {
      targets,
      lows: bound(-1),
      highs: bound(1),
      epsilon: kind === 'mark' ? epsilon : 0,
    });
    const support = rowsWhere(kept.length, (row) => duals[row] !== 0);
    return {
      scaling,
      width,
      isSampled,
      columns: pickRows({ rowCount: kept.length, columns }, support).columns,
      duals: pick(duals, support).map((dual) => dual * spread),
      intercept: centre + intercept * spread,
    };
  });
};

function predict({ scaling, width, columns, duals, intercept }: SvmModel, matrix: Matrix): Float64Array {
  const kernel = new RadialKernel(columns, duals.length, width);
  const [standard, likeness] = [standardColumns(matrix, scaling), new Float32Array(duals.length)];
  return new Float64Array(matrix.rowCount).map((_, row) => {
    kernel.fill(standard, row, likeness);
    let total = intercept;
    for (let i = 0; i < duals.length; i++) total += duals[i] * likeness[i];
    return total;
  });
}

export const svm: Learner<SvmSettings, SvmModel> = {
  label: message('methods.svm'),
  summary: message('methods.svmSummary'),
  opacity: 9,
  cost: (rowCount, columnCount, kind) =>
    1e-3 + Math.min(rowCount, MOST_ROWS) ** 2 * (50 + columnCount) * (kind === 'mark' ? 1e-9 : 1.5e-9),
  riskScale: 'margin',
  fields: {
    cost: { label: message('methods.svmCost'), min: 1e-4, max: 1e4 },
    epsilon: { label: message('methods.svmEpsilon'), min: 0, max: 10 },
    width: { label: message('methods.svmWidth'), min: 1e-9, max: 1e3 },
  },
  defaults: (kind) => ({ cost: kind === 'mark' ? 5 : null, epsilon: 0.1, width: null }),
  tuning: {
    candidates: (_matrix, _outcome, _weights, given) =>
      given.cost === null ? COSTS.map((cost) => ({ ...given, cost })) : [given],
    innerFolds: () => 3,
    fitAll,
  },
  fit: (matrix, outcome, weights, settings, random) =>
    fitAll(matrix, outcome, weights, [settings], random)[0],
  predict,
  describe: ({ duals, isSampled }) => ({
    supportVectors: duals.length,
    ...(isSampled && { sampleSize: MOST_ROWS }),
  }),
};
