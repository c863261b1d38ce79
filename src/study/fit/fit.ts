import { fitCalibration } from '../../evaluate/calibration';
import { errorSpread } from '../../evaluate/conformal';
import type { Frame } from '../../features/frame';
import { fitPreparation, prepare, type Preparation } from '../../features/prepare';
import type { FeatureSetName } from '../../features/sets';
import type { Settings } from '../../learners/learner';
import { learners, type LearnerName } from '../../learners/registry';
import { tune, type Training } from '../../learners/tune';
import { Random } from '../../numeric/random';
import { pick, type Rows } from '../../numeric/rows';
import { extent } from '../../numeric/summary';
import type { Roster, Stage } from '../../roster/roster';
import { counted } from '../../text/format';
import { Problem } from '../../text/problem';
import type { Method } from '../methods';
import { fitAuto } from './auto';
import { frameAt } from './frames';
import { finish, type Blend, type Predictor } from './predictor';
import { savedPredictor } from './saved';
import { foldGroups, type Design, type SplitName } from './splits';
import { balancedWeights, trainingOf } from './training';

/** Everything that a fit depends on, besides the roster and its training rows. It is also the fit's cache key. */
export interface RunSpec extends Design {
  method: Method;
  stage: Stage;
  featureSet: FeatureSetName;
  settings: Settings;
  balanceClasses: boolean;
  /** Whether to predict the training rows too, each from a fit that left it out. A risk always needs that. */
  wantsHeldOut: boolean;
}

export interface PreparedRows {
  frame: Frame;
  preparation: Preparation;
  training: Training;
}

export interface Fitted {
  frame: Frame;
  predictor: Predictor;
  /** One for each training row, on the scale of the predictions. */
  heldOut?: Float64Array;
}

const FEWEST_TRAINING_GROUPS = 5;

/** The training rows as a matrix, with the steps that made it. Methods of one feature set get the same. */
export function prepareRows(roster: Roster, spec: RunSpec, split: SplitName, train: Rows): PreparedRows {
  const { seed, stage, featureSet } = spec;
  const groups = pick(foldGroups(roster), train);
  const people = new Set(groups).size;
  if (people < FEWEST_TRAINING_GROUPS) {
    throw new Problem(
      `${stage.name} has only ${counted(people, 'student')} to train on. Study earlier stages, or add students.`,
    );
  }
  const frame = frameAt(roster, stage, featureSet);
  const outcome = { kind: roster.outcome.kind, values: pick(roster.outcome.values, train) };
  const preparation = fitPreparation(frame, train);
  const matrix = prepare(preparation, frame, train);
  return {
    frame,
    preparation,
    training: trainingOf(matrix, outcome, groups, new Random(seed, 'inner folds', split)),
  };
}

async function fitOne(
  method: LearnerName,
  spec: RunSpec,
  training: Training,
  random: Random,
): Promise<Blend & { heldOut?: Float64Array }> {
  const learner = learners[method];
  await learner.load?.();
  const { outcome, matrix } = training;
  const weights = spec.balanceClasses ? balancedWeights(outcome) : training.weights;
  const wantsHeldOut = spec.wantsHeldOut || outcome.kind === 'risk';
  const { heldOut, ...tuned } = tune(learner, { ...training, weights }, spec.settings, random, wantsHeldOut);
  const member = {
    ...tuned,
    method,
    label: learner.label,
    columns: [...matrix.columns.keys()],
    share: 1,
    weight: 1,
  };
  return { intercept: 0, members: [member], heldOut };
}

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
  const { frame, preparation, training } = prepareRows(roster, spec, split, train);
  const random = new Random(spec.seed, method, stage.number, featureSet, split);
  const { heldOut: raw, ...blend } =
    method === 'auto'
      ? fitAuto(training, preparation.columns, random)
      : await fitOne(method, spec, training, random);

  const { kind, values } = training.outcome;
  const predictor: Predictor = { ...blend, featureSet, preparation, range: extent(values) };
  if (!raw) return { frame, predictor };
  if (kind === 'risk') {
    const isProbability = method !== 'auto' && learners[method].riskScale === 'probability';
    predictor.calibration = fitCalibration(raw, values, isProbability);
  }
  const heldOut = finish(predictor, raw);
  if (kind === 'mark') predictor.errors = errorSpread(heldOut, values);
  return { frame, predictor, heldOut };
}
