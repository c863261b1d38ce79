import { fitCalibration } from '../../evaluate/calibration';
import { errorSpread } from '../../evaluate/conformal';
import type { Frame } from '../../features/frame';
import { prepare } from '../../features/prepare';
import type { FeatureSetName } from '../../features/sets';
import type { Settings, Training } from '../../learners/learner';
import { learners, type LearnerName } from '../../learners/registry';
import { tune } from '../../learners/tune';
import { multiply } from '../../numeric/products';
import { Random } from '../../numeric/random';
import { pick, place, type Rows } from '../../numeric/rows';
import { extent } from '../../numeric/summary';
import type { Roster, Stage } from '../../roster/roster';
import type { VariableSettings } from '../../variables/settings';
import type { Method } from '../methods';
import { fitAuto } from './auto';
import { frameAt } from './frames';
import { finish, predict, type Blend, type Predictor } from './predictor';
import { prepareRows, withLimits } from './rows';
import { savedPredictor } from './saved';
import type { Design, SplitName } from './splits';
import { balancedWeights } from './training';

/** Everything that a fit depends on, besides the roster and its training rows. It is also the fit's cache key. */
export interface RunSpec extends Design {
  method: Method;
  stage: Stage;
  featureSet: FeatureSetName;
  settings: Settings;
  variables: VariableSettings;
  balanceClasses: boolean;
  /** Whether to predict the training rows too, each from a fit that left it out. A risk always needs that. */
  wantsHeldOut: boolean;
  /** Uses only the student tables' columns, so that the model can be written as a formula. */
  columnsOnly?: boolean;
}

export interface Fitted {
  frame: Frame;
  predictor: Predictor;
  /** One for each training row, on the scale of the predictions. */
  heldOut?: Float64Array;
  /** For a single method: the seconds of its final fit, without tuning or calibration. */
  fitSeconds?: number;
}

async function fitOne(
  method: LearnerName,
  spec: RunSpec,
  training: Training,
  random: Random,
): Promise<Blend & Pick<Fitted, 'heldOut' | 'fitSeconds'>> {
  const learner = learners[method];
  await learner.load?.();
  const { outcome, matrix } = training;
  const weights = spec.balanceClasses
    ? multiply(balancedWeights(outcome), training.weights)
    : training.weights;
  const wantsHeldOut = spec.wantsHeldOut || outcome.kind === 'risk';
  const { heldOut, seconds, ...tuned } = tune(
    learner,
    { ...training, weights },
    spec.settings,
    random,
    wantsHeldOut,
  );
  const member = {
    ...tuned,
    method,
    label: learner.label,
    columns: [...matrix.columns.keys()],
    share: 1,
    weight: 1,
  };
  return { intercept: 0, members: [member], heldOut, fitSeconds: seconds };
}

export const streamOf = ({ seed, method, stage, featureSet }: RunSpec, split: SplitName): Random =>
  new Random(seed, method, stage.number, featureSet, split);

/** Fits the whole pipeline on the training rows. It reads no other student's outcome. */
export async function fitPredictor(
  roster: Roster,
  spec: RunSpec,
  split: SplitName,
  train: Rows,
): Promise<Fitted> {
  const { method, stage, featureSet } = spec;
  if (roster.saved) {
    const predictor = savedPredictor(roster, spec);
    return { predictor, frame: frameAt(roster, stage, predictor.featureSet) };
  }
  const prepared = prepareRows(roster, spec, split, train);
  const { frame, preparation, training, rows } = method === 'auto' ? withLimits(prepared) : prepared;
  const random = streamOf(spec, split);
  const {
    heldOut: raw,
    fitSeconds,
    ...blend
  }: Awaited<ReturnType<typeof fitOne>> = method === 'auto'
    ? fitAuto(training, preparation.columns, random)
    : await fitOne(method, spec, training, random);

  const { kind, values } = training.outcome;
  const predictor: Predictor = { ...blend, featureSet, preparation, range: extent(values) };
  const fitted = { frame, predictor, fitSeconds };
  if (!raw) return fitted;
  if (kind === 'risk') {
    const isProbability = method !== 'auto' && learners[method].riskScale === 'probability';
    predictor.calibration = fitCalibration(raw, values, isProbability);
  }
  const heldOut = finish(predictor, raw);
  if (kind === 'mark') predictor.errors = errorSpread(heldOut, values);
  if (rows.length === train.length) return { ...fitted, heldOut };
  // Those excluded for their blanks were left out of the fit, so its own predictions are held out for them.
  const everyone = place(
    predict(predictor, prepare(preparation, frame, train)),
    train,
    new Float64Array(roster.ids.length),
  );
  return { ...fitted, heldOut: pick(place(heldOut, rows, everyone), train) };
}
