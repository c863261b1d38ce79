import { fitCalibration } from '../../evaluate/calibration';
import { errorSpread } from '../../evaluate/error-spread';
import type { BlendTask } from '../../methods/method';
import { methods } from '../../methods/methods';
import { onOutcomeScale, type Predictor } from '../../model/predictor';
import { Random } from '../../numeric/random';
import { pick, place, type Rows } from '../../numeric/rows';
import { extent } from '../../numeric/summary';
import type { Roster } from '../../roster/roster';
import { scoreRows } from '../../score/score';
import type { RunSpec } from './spec';
import type { SplitName } from './splits';
import { trainingSetOf, withLimits, type TrainingSet } from './training-set';

export interface Learned {
  predictor: Predictor;
  /** One for each training row, on the scale of the predictions. */
  heldOut?: Float64Array;
  fitSeconds?: number;
}

/** The training rows as the method is to see them. */
export function blendTaskOf(
  roster: Roster,
  spec: RunSpec,
  split: SplitName,
  train: Rows,
): BlendTask & Pick<TrainingSet, 'preparation' | 'rows'> {
  const { seed, method, stage, featureSet, settings, balanceClasses } = spec;
  const plain = trainingSetOf(roster, spec, split, train);
  const { preparation, training, rows } = methods[method].limitsColumns ? withLimits(plain) : plain;
  return {
    preparation,
    rows,
    training,
    columns: preparation.columns,
    settings,
    balanceClasses,
    wantsHeldOut: spec.wantsHeldOut || roster.outcome.kind === 'risk',
    random: new Random(seed, method, stage.number, featureSet, split),
  };
}

/** Fits the whole pipeline on the training rows. It reads no other student's outcome. */
export async function learn(roster: Roster, spec: RunSpec, split: SplitName, train: Rows): Promise<Learned> {
  const { stage, featureSet } = spec;
  const method = methods[spec.method];
  const task = blendTaskOf(roster, spec, split, train);
  const { heldOut: raw, fitSeconds, ...blend } = await method.fit(task);

  const { kind, values } = task.training.outcome;
  const predictor: Predictor = { ...blend, featureSet, preparation: task.preparation, range: extent(values) };
  if (!raw) return { predictor, fitSeconds };
  if (kind === 'risk')
    predictor.calibration = fitCalibration(raw, values, method.riskScale === 'probability');
  const heldOut = onOutcomeScale(predictor, raw);
  if (kind === 'mark') predictor.errors = errorSpread(heldOut, values);
  if (task.rows.length === train.length) return { predictor, fitSeconds, heldOut };

  // Those excluded for their blanks were left out of the fit, so its own predictions are held out for them.
  const byRow = new Float64Array(roster.ids.length);
  place(scoreRows(roster, { predictor, stage, rows: train }).predictions, train, byRow);
  place(heldOut, task.rows, byRow);
  return { predictor, fitSeconds, heldOut: pick(byRow, train) };
}

/** Predictions for some rows, from a fit on others. */
export async function predictFrom(
  roster: Roster,
  spec: RunSpec,
  train: Rows,
  test: Rows,
): Promise<Float64Array> {
  const { predictor } = await learn(roster, spec, 'all', train);
  return scoreRows(roster, { predictor, stage: spec.stage, rows: test }).predictions;
}
