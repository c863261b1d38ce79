import { calibrate, type Calibration } from '../../evaluate/calibration';
import { INTERVAL_LEVEL, type ErrorSpread } from '../../evaluate/conformal';
import type { Preparation } from '../../features/prepare';
import type { FeatureSetName } from '../../features/sets';
import type { Settings } from '../../learners/learner';
import { learners, type LearnerName } from '../../learners/registry';
import type { Matrix } from '../../numeric/matrix';
import { clamp } from '../../numeric/summary';

export interface Member {
  method: LearnerName;
  /** What it is called among the members of a blend. */
  label: string;
  /** The columns of the prepared matrix that it sees. */
  columns: number[];
  settings: Settings;
  model: unknown;
  /** Its share of the blend, from 0 to 1. The rest goes to the baseline. */
  share: number;
  /** Its share, times whatever puts its output on the blend's scale. */
  weight: number;
}

/** The raw output is the intercept plus each member's weighted prediction. One method is a blend of one. */
export interface Blend {
  intercept: number;
  members: Member[];
}

/** All that was learned from one set of training rows. Plain data. */
export interface Predictor extends Blend {
  featureSet: FeatureSetName;
  preparation: Preparation;
  /** From raw output to a risk; a mark has none. */
  calibration?: Calibration;
  /** The least and greatest outcome in training. */
  range: [number, number];
  /** For a mark, where held-out predictions were made. */
  errors?: ErrorSpread;
}

export interface Predictions {
  predictions: Float64Array;
  lower?: Float64Array;
  upper?: Float64Array;
}

export function seenBy({ columns }: Pick<Member, 'columns'>, matrix: Matrix): Matrix {
  return { rowCount: matrix.rowCount, columns: columns.map((column) => matrix.columns[column]) };
}

export function rawOutput({ intercept, members }: Blend, matrix: Matrix): Float64Array {
  const raw = new Float64Array(matrix.rowCount).fill(intercept);
  for (const member of members) {
    const own = learners[member.method].predict(member.model, seenBy(member, matrix));
    for (let row = 0; row < raw.length; row++) raw[row] += member.weight * own[row];
  }
  return raw;
}

/** A calibrated risk, or a mark within the range of those trained on. */
export function finish(
  { calibration, range }: Pick<Predictor, 'calibration' | 'range'>,
  raw: Float64Array,
): Float64Array {
  return calibration ? calibrate(calibration, raw) : raw.map((mark) => clamp(mark, ...range));
}

export const predict = (predictor: Predictor, matrix: Matrix): Float64Array =>
  finish(predictor, rawOutput(predictor, matrix));

/** Predictions with a mark's 90% interval where there is one: conformal, or else the model's own. */
export function predictWithInterval(
  predictor: Predictor,
  matrix: Matrix,
  scale = predictor.range,
): Predictions {
  const predictions = predict(predictor, matrix);
  if (predictor.calibration) return { predictions };
  const { errors, members } = predictor;
  const margins = errors
    ? predictions.map(() => errors.margin)
    : learners[members[0].method].margins?.(members[0].model, seenBy(members[0], matrix), INTERVAL_LEVEL);
  const end = (side: number): Float64Array | undefined =>
    margins?.map((margin, row) => clamp(predictions[row] + side * margin, ...scale));
  return { predictions, lower: end(-1), upper: end(1) };
}
