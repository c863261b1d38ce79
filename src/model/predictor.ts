import { calibrate, type Calibration } from '../evaluate/calibration';
import { endAt, INTERVAL_LEVEL } from '../evaluate/conformal';
import type { ErrorSpread } from '../evaluate/error-spread';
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
  scale = predictor.errors?.ends?.limits ?? predictor.range,
): Predictions {
  const predictions = predict(predictor, matrix);
  if (predictor.calibration) return { predictions };
  const { errors, members } = predictor;
  const { ends, margin } = errors ?? {};
  if (ends) {
    const end = (side: 'lower' | 'upper'): Float64Array =>
      predictions.map((mark) => clamp(endAt(ends, side, mark), ...scale));
    return { predictions, lower: end('lower'), upper: end('upper') };
  }
  const margins =
    margin === undefined
      ? learners[members[0].method].margins?.(members[0].model, seenBy(members[0], matrix), INTERVAL_LEVEL)
      : predictions.map(() => margin);
  const end = (side: number): Float64Array | undefined =>
    margins?.map((own, row) => clamp(predictions[row] + side * own, ...scale));
  return { predictions, lower: end(-1), upper: end(1) };
}
