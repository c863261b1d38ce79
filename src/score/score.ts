import type { ErrorSpread } from '../evaluate/error-spread';
import type { Frame } from '../features/frame';
import { frameAt } from '../features/frames';
import { toMatrix } from '../features/preparation';
import { usableSet, type FeatureSetName } from '../features/sets';
import { withoutItems } from '../features/without-items';
import type { ModelStage } from '../model/model';
import { predictWithInterval, type Predictions, type Predictor } from '../model/predictor';
import type { Matrix } from '../numeric/matrix';
import type { Rows } from '../numeric/rows';
import type { Roster, Stage } from '../roster/roster';

export interface ScoreTask {
  predictor: Predictor;
  stage: Stage;
  rows: Rows;
}

/** What one predictor says of some students. The predictions run parallel to `rows`. */
export interface Scores extends Predictions {
  rows: Rows;
  /** For a mark: what turns a prediction into a risk of failing, at any pass mark. */
  errors?: ErrorSpread;
}

/** Every student's features, as a predictor was given them. */
export const frameFor = (roster: Roster, { predictor, stage }: ScoreTask): Frame =>
  withoutItems(frameAt(roster, stage, predictor.featureSet), predictor.preparation.leftOut);

/** Some students as a predictor sees them. */
export const matrixFor = (roster: Roster, task: ScoreTask): Matrix =>
  toMatrix(task.predictor.preparation, frameFor(roster, task), task.rows);

/** Applies a predictor. It learns nothing, and reads no outcome. */
export function scoreRows(roster: Roster, task: ScoreTask, matrix = matrixFor(roster, task)): Scores {
  const { predictor, rows } = task;
  return { ...predictWithInterval(predictor, matrix, roster.scale), rows, errors: predictor.errors };
}

/** The predictor on the feature set wanted, unless this term's resources have other names than those it knows. */
export function predictorFor(roster: Roster, { predictors }: ModelStage, wanted: FeatureSetName): Predictor {
  const usable = usableSet(roster, wanted);
  return predictors.find(({ featureSet }) => featureSet === usable) ?? predictors[0];
}
