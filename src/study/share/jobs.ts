import { shiftToward } from '../../evaluate/shift';
import { toMatrix } from '../../features/preparation';
import { pick, type Rows } from '../../numeric/rows';
import { isPresent } from '../../roster/as-of';
import type { Roster } from '../../roster/roster';
import { medianOutcome } from '../../score/rows';
import { inWindow } from '../fit/cohorts';
import { predict } from '../../model/predictor';
import type { ModelStage } from '../../model/model';
import { outerSplits } from '../fit/splits';
import { allowanceFor } from './allowance';
import { coarsened, LOG_ODDS_UNIT } from './corrections';
import { errorsFrom, sharedErrors, type StageErrors } from './errors';
import { expectedFigures, figureOf, impliedFigures, type Measured } from './expected';
import { fitShared, trainingRows } from './fit';
import { predictorsOf } from './predictors';
import { sharedRule } from './remedy';
import type { SharingSpec } from './spec';
import type { StageFit } from './stage-fit';

/** One stage's held-out predictions, which run parallel to `rows`. */
interface Tested {
  rows: Rows;
  predictor: Float64Array;
  baseline: Float64Array;
  /** With skewed marks it is a better guess than the baseline's average. */
  median: Float64Array;
}

export interface SharedStages {
  stages: ModelStage[];
  measured: Measured[];
}

/** Makes the whole shared model again without one of the study's folds, and predicts that fold at every stage. */
export function testShared(roster: Roster, { spec, split }: { spec: SharingSpec; split: number }): Tested[] {
  const { train, test } = outerSplits(roster, spec)[split];
  const fit = fitShared(roster, spec, inWindow(roster, train, spec.variables));
  return fit.stages.map((stage) => {
    const rows = test.filter((row) => isPresent(roster, stage.stage, row));
    const { predictor, baseline } = predictorsOf(spec, fit, stage);
    const matrix = toMatrix(stage.preparation, stage.frame, rows);
    const median = medianOutcome(roster, stage.rows);
    return {
      rows,
      predictor: predict(predictor, matrix),
      baseline: predict(baseline, matrix),
      median: new Float64Array(rows.length).fill(median),
    };
  });
}

/** One stage's folds, end to end. */
function joined(folds: Tested[]): Tested {
  const all = (key: keyof Tested): number[] => folds.flatMap((fold) => [...fold[key]]);
  return {
    rows: Int32Array.from(all('rows')),
    predictor: Float64Array.from(all('predictor')),
    baseline: Float64Array.from(all('baseline')),
    median: Float64Array.from(all('median')),
  };
}

function measure(
  { outcome: { kind, values } }: Roster,
  { rows, predictor, baseline, median }: Tested,
): Measured {
  const actual = pick(values, rows);
  const figureFor = (predicted: Float64Array): number => figureOf(kind, predicted, actual);
  return {
    students: rows.length,
    figure: figureFor(predictor),
    baseline: kind === 'risk' ? 0.5 : Math.min(figureFor(baseline), figureFor(median)),
  };
}

/** Risks are fitted with the leavers among the students, and must be brought down to fit those who stay. */
function shiftsForStayers(
  { outcome: { kind, values }, leftDay }: Roster,
  byStage: Tested[],
  size: number,
): number[] {
  if (kind === 'mark' || leftDay.every(Number.isNaN)) return byStage.map(() => 0);
  const shifts = byStage.map(({ rows, predictor }) => shiftToward(predictor, pick(values, rows)));
  return coarsened(shifts, size, LOG_ODDS_UNIT);
}

/** The stages of the file, fitted on every student with an outcome. */
export function finishShared(
  roster: Roster,
  { spec, folds }: { spec: SharingSpec; folds: Tested[][] },
): SharedStages {
  const { kind } = roster.outcome;
  const fit = fitShared(roster, spec, trainingRows(roster, spec));
  const byStage = fit.stages.map((_, i) => joined(folds.map((fold) => fold[i])));
  const measured = byStage.map((tested) => measure(roster, tested));
  const implied = fit.stages.map((stage) => impliedFigures(stage, fit.standIns));
  const tested = Int32Array.from(new Set(byStage.flatMap(({ rows }) => [...rows])));
  const size = allowanceFor(roster, tested).effectiveSize;
  const expected = expectedFigures(kind, implied, measured, size);
  const shifts = shiftsForStayers(roster, byStage, size);
  const made = fit.stages.map((stage) => predictorsOf(spec, fit, stage));
  const errorsAt = ({ preparation, frame, rows }: StageFit, i: number): StageErrors => ({
    rows: byStage[i].rows,
    heldOut: byStage[i].predictor,
    meanError: expected[i].figure.estimate,
    fitted: predict(made[i].predictor, toMatrix(preparation, frame, rows)),
    // A weak student's mark may lie far under the range of the predictions, but not under the scale.
    limits: [fit.scale[0], made[i].predictor.range[1]],
  });
  const errors = kind === 'mark' ? sharedErrors(roster, fit.stages.map(errorsAt), tested, spec.passMark) : [];
  const stages = fit.stages.map((stage, i): ModelStage => {
    const { predictor, baseline } = made[i];
    if (kind === 'mark') {
      predictor.errors = errors[i];
      baseline.errors = errorsFrom(expected[i].baseline);
    } else predictor.calibration!.intercept = shifts[i];
    return {
      stage: stage.stage,
      predictors: [predictor],
      baseline,
      rule: spec.fairness && sharedRule(roster, spec, spec.fairness, fit, stage, predictor),
      expected:
        measured[i].students && Number.isFinite(expected[i].figure.estimate) ? expected[i] : undefined,
    };
  });
  return { stages, measured };
}
