import type { Estimate } from '../../evaluate/estimate';
import type { Roster, Stage } from '../../roster/roster';
import type { TrainedOn } from '../../roster/settings';
import type { FairRule } from '../decision/remedy';
import { BASELINE, usableSet } from '../methods';
import type { Draft } from '../recipe/schema';
import type { RunSpec } from './fit';
import type { Predictor } from './predictor';

/** What held-out students showed at a stage: MAE for a mark, ROC AUC for a risk. */
export interface Expected {
  students: number;
  figure: Estimate;
  baseline: number;
  beatsBaseline: boolean;
}

export interface SavedStage {
  stage: Stage;
  /** With activity there are two: the second does without the names of resources. */
  predictors: Predictor[];
  baseline: Predictor;
  rule?: FairRule;
  expected?: Expected;
}

/** All that is needed to score a new term. It holds no student's row, name or id. */
export interface SavedModel {
  recipe: Draft;
  trainedOn: TrainedOn;
  stages: SavedStage[];
}

export const savedStage = (roster: Roster, { number }: Stage): SavedStage =>
  (roster.saved as SavedModel).stages.find(({ stage }) => stage.number === number)!;

export function savedPredictor(roster: Roster, { method, stage, featureSet }: RunSpec): Predictor {
  const { predictors, baseline } = savedStage(roster, stage);
  const wanted = usableSet(roster, featureSet);
  return method === BASELINE
    ? baseline
    : (predictors.find((each) => each.featureSet === wanted) ?? predictors[0]);
}
