import { logit } from '../../numeric/logistic';
import { pick } from '../../numeric/rows';
import { standardDeviation } from '../../numeric/summary';
import type { Predictor } from '../../model/predictor';
import { toDigits } from '../../numeric/rounding';
import type { SharedFit } from './fit';
import type { SharingSpec } from './spec';
import type { StageFit } from './stage-fit';

/** In standard deviations of the marks. */
const REACH = 3;

/** Stands for the least and greatest mark, which are two students' own. */
function rangeOf({ standIns, scale: [low, high] }: SharedFit, { rows, average }: StageFit): [number, number] {
  if (standIns.kind === 'risk') return [0, 1];
  const reach = REACH * Math.hypot(standardDeviation(pick(standIns.values, rows)), standIns.noise);
  return [toDigits(Math.max(low, average - reach), 3), toDigits(Math.min(high, average + reach), 3)];
}

/** The stage's model and its baseline, in the form that scoring applies. */
export function predictorsOf(
  { featureSet }: SharingSpec,
  fit: SharedFit,
  stage: StageFit,
): { predictor: Predictor; baseline: Predictor } {
  const { preparation, model, average } = stage;
  const isRisk = fit.standIns.kind === 'risk';
  const range = rangeOf(fit, stage);
  const member = { settings: {}, share: 1, weight: 1 };
  const calibration = isRisk ? { intercept: 0, slope: 1, isProbability: false } : undefined;
  return {
    predictor: {
      featureSet,
      preparation,
      range,
      calibration,
      intercept: 0,
      members: [
        { ...member, id: 'linear', method: 'linear', columns: [...preparation.columns.keys()], model },
      ],
    },
    baseline: {
      featureSet: 'no-activity',
      preparation: { fillings: [], columns: [], leftOut: [] },
      range,
      calibration: isRisk
        ? { intercept: toDigits(logit(average), 3), slope: 0, isProbability: true }
        : undefined,
      intercept: 0,
      members: [{ ...member, id: 'mean', method: 'mean', columns: [], model: toDigits(average, 3) }],
    },
  };
}
