import type { GroupCutoffs } from '../decide/group-cutoffs';
import type { Estimate } from '../evaluate/estimate';
import type { EncodedColumn } from '../features/encode';
import type { Source } from '../features/frame';
import type { FeatureSetName } from '../features/sets';
import type { LinearModel } from '../numeric/linear-model';
import type { Draft } from '../recipe/schema';
import type { Stage } from '../roster/roster';
import type { Predictor } from './predictor';

/** What held-out students showed at a stage: MAE for a mark, ROC AUC for a risk. */
export interface Expected {
  students: number;
  figure: Estimate;
  baseline: number;
  beatsBaseline: boolean;
}

/** A fair rule as fitted on training rows. It reorders students, and changes nobody's risk. */
export type FairRule =
  | { remedy: 'group-cutoffs'; column: string; cuts?: number[]; cutoffs: GroupCutoffs }
  | {
      remedy: 'reduction';
      featureSet: FeatureSetName;
      leftOut?: string[];
      columns: EncodedColumn[];
      model: LinearModel;
    };

/** All that was learned for one stage, from every student with an outcome. */
export interface ModelStage {
  stage: Stage;
  /** With activity there may be two: the second does without the names of resources. */
  predictors: Predictor[];
  baseline: Predictor;
  rule?: FairRule;
  expected?: Expected;
}

/** All that is needed to read and score a new term. Plain data, with no wording but the user's own. */
export interface Model {
  /** Earliest first. */
  stages: ModelStage[];
  /** The resources that it knows by name. */
  resources: string[];
  /** The columns by which the study was narrowed, and the values kept. */
  where?: Record<string, string[]>;
  /** The study's recipe, without its terms. */
  settings: Draft;
}

export const stageOfModel = ({ stages }: Model, number: number): ModelStage =>
  stages.find(({ stage }) => stage.number === number)!;

/** The sources behind some stages' first predictors, once for each column. */
export const sourcesOf = (stages: ModelStage[]): Source[] =>
  stages.flatMap(({ predictors }) => predictors[0].preparation.columns.map(({ source }) => source));
