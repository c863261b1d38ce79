import { calibrate, type Calibration } from '../evaluate/calibration';
import { INTERVAL_LEVEL, type ErrorSpread } from '../evaluate/conformal';
import type { Preparation } from '../features/preparation';
import type { FeatureSetName } from '../features/sets';
import { learners } from '../learners/registry';
import { rawOutput, seenBy, type Blend } from '../methods/blend';
import type { Matrix } from '../numeric/matrix';
import { clamp } from '../numeric/summary';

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

/** A calibrated risk, or a mark within the range of those trained on. */
export function onOutcomeScale(
  { calibration, range }: Pick<Predictor, 'calibration' | 'range'>,
  raw: Float64Array,
): Float64Array {
  return calibration ? calibrate(calibration, raw) : raw.map((mark) => clamp(mark, ...range));
}

export const predict = (predictor: Predictor, matrix: Matrix): Float64Array =>
  onOutcomeScale(predictor, rawOutput(predictor, matrix));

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
