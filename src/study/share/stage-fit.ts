import type { EncodedColumn } from '../../features/encode';
import { toMatrix, selectColumns, type Preparation } from '../../features/preparation';
import { bayesianRegression } from '../../learners/linear/bayesian';
import { predictLinear, type LinearModel } from '../../numeric/linear-model';
import { logit, sigmoid } from '../../numeric/logistic';
import type { Matrix } from '../../numeric/matrix';
import type { Outcome, OutcomeKind } from '../../numeric/outcome';
import { dot } from '../../numeric/products';
import { Random } from '../../numeric/random';
import { allRows, pick, rowsWhere, type Rows } from '../../numeric/rows';
import { clamp, weightedMean } from '../../numeric/summary';
import { groupsOf } from '../../methods/member';
import { trainingOf } from '../fit/training';
import { withColumns } from './columns';
import { toDigits } from '../../numeric/rounding';
import { simulatedOutcome } from './simulate';
import type { SharingSpec } from './spec';
import type { StageRows } from './stage-rows';

/** What the fits see in place of the outcomes. Its lists run parallel to the roster. */
export interface StandIns {
  kind: OutcomeKind;
  values: Float64Array;
  /** Zero for a student who has no part in the fit. */
  weights: Float64Array;
  /** The spread of the true outcomes about the stand-ins. */
  noise: number;
}

export interface StageFit extends StageRows {
  /** Gives a mark, or the log-odds of a risk. */
  model: LinearModel;
  /** The stage's average stand-in. */
  average: number;
}

function averageOf({ kind, values, weights }: StandIns, rows: Rows): number {
  const average = weightedMean(pick(values, rows), pick(weights, rows));
  const least = 1 / (rows.length + 2);
  return kind === 'risk' ? clamp(average, least, 1 - least) : average;
}

/** @param groups The columns that share a penalty. */
export function regressStandIns(
  matrix: Matrix,
  groups: number[][],
  standIns: StandIns,
  rows: Rows,
): LinearModel {
  const { kind, noise } = standIns;
  const [given, weights] = [pick(standIns.values, rows), pick(standIns.weights, rows)];
  const average = averageOf(standIns, rows);
  if (!groups.length)
    return { intercept: kind === 'risk' ? logit(average) : average, coefficients: new Float64Array() };
  const shift = average - weightedMean(given, weights);
  const outcome = { kind, values: given.map((value) => value + shift) };
  const learner = bayesianRegression(groups, noise ** 2);
  return learner.fit(matrix, outcome, weights, {}, new Random('shared')) as LinearModel;
}

export function expectedBy(model: LinearModel, matrix: Matrix, kind: OutcomeKind): Outcome {
  const raw = predictLinear(model, matrix);
  return { kind, values: kind === 'risk' ? raw.map(sigmoid) : raw };
}

/** Keeps three digits of each coefficient, and leaves the prediction for an average student where it was. */
function rounded({ intercept, coefficients }: LinearModel, columns: EncodedColumn[]): LinearModel {
  const means = Float64Array.from(columns, ({ mean }) => mean);
  const kept = coefficients.map((each) => toDigits(each, 3));
  return {
    intercept: toDigits(intercept + dot(coefficients, means) - dot(kept, means), 6),
    coefficients: kept,
  };
}

/** The user's selection, run on outcomes drawn from the model, because the true ones would show in its choices. */
function selected(
  { preparation, model }: Pick<StageFit, 'preparation' | 'model'>,
  matrix: Matrix,
  { kind, noise }: StandIns,
  { variables, seed }: SharingSpec,
): Preparation {
  const random = new Random(seed, 'shared selection');
  const outcome = simulatedOutcome(expectedBy(model, matrix, kind), noise, random);
  const training = trainingOf(matrix, outcome, allRows(matrix.rowCount), random);
  const { names, kept } = selectColumns(preparation, training, variables, seed);
  const dropped = names.filter((_, variable) => !kept.includes(variable));
  return withColumns(
    { ...preparation, leftOut: [...preparation.leftOut, ...dropped] },
    preparation.columns.filter(({ feature }) => !dropped.includes(feature)),
  );
}

/** One stage's model. It never sees an outcome, so it can say no more than the digest does. */
export function fitStage(given: StageRows, standIns: StandIns, spec: SharingSpec): StageFit {
  const { frame, rows: present, preparation: whole } = given;
  const counts = (row: number): boolean => standIns.weights[row] > 0;
  // A stage with nobody left has no columns either, and gives the whole class's average.
  const rows = present.some(counts) ? present.filter(counts) : rowsWhere(standIns.weights.length, counts);
  const average = averageOf(standIns, rows);
  function fitOn(preparation: Preparation): StageFit {
    const { columns } = preparation;
    const model = regressStandIns(toMatrix(preparation, frame, rows), groupsOf(columns), standIns, rows);
    return { ...given, rows, preparation, model: rounded(model, columns), average };
  }
  const first = fitOn(whole);
  const isSelecting = (spec.variables.selection ?? 'none') !== 'none' && whole.columns.length;
  return isSelecting ? fitOn(selected(first, toMatrix(whole, frame, rows), standIns, spec)) : first;
}
