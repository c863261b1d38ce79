import { BASELINE, methods } from '../methods/methods';
import { stageOfModel, type Model } from '../model/model';
import type { Predictions, Predictor } from '../model/predictor';
import { blanks, place, type Rows } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { isPresent } from '../roster/as-of';
import type { Roster, Stage } from '../roster/roster';
import { isFlat } from '../score/flat';
import { risksOfScores } from '../score/risks';
import { hasOutcome, presentRows } from '../score/rows';
import { predictorFor, type Scores } from '../score/score';
import type { FinalFit, FitRecord, Fold } from './fit/fold';
import type { RunSpec } from './fit/spec';
import { finalFitOf, foldOf, testedSplits } from './fits';
import { costOf } from './plan';
import type { Study } from './study';

/** Each fold's values at its own rows of the roster, and blanks elsewhere. */
export const gather = <Part extends { rows: Rows }>(
  { ids }: Roster,
  folds: Part[],
  valuesOf: (fold: Part, place: number) => Float64Array,
): Float64Array =>
  folds.reduce((all, fold, i) => place(valuesOf(fold, i), fold.rows, all), blanks(ids.length));

/** Everyone at a stage, scored by a model from a file. */
interface Applied extends Scores, Pick<FitRecord, 'chosen' | 'seconds'> {
  split: 'all';
}

/** A method's predictions at a stage, parallel to the roster. None comes from a fit that saw its student. */
export interface Run extends Predictions {
  spec: RunSpec;
  /** None under a model from a file. */
  folds: Fold[];
  /** Where there are current students, and the model was fitted here. */
  final?: FinalFit;
  applied?: Applied;
  seconds: number;
}

type Parts = Pick<Run, 'folds' | 'final' | 'applied'>;

/** Each set of students that one predictor scored. */
export const partsOf = ({ folds, final, applied }: Parts): (Fold | FinalFit | Applied)[] =>
  [...folds, final, applied].filter((part) => part !== undefined);

export const isFlatRun = (run: Run): boolean => isFlat(partsOf(run).map(({ predictions }) => predictions));

/** What a model from a file has in place of a fit. */
export function givenPredictor(
  roster: Roster,
  model: Model,
  { method, stage, featureSet }: RunSpec,
): Predictor {
  const own = stageOfModel(model, stage.number);
  return method === BASELINE ? own.baseline : predictorFor(roster, own, featureSet);
}

function applyModel(study: Study, model: Model, spec: RunSpec, signal?: AbortSignal): Promise<Applied> {
  const { roster } = study;
  return study.cache.shared(['applied', spec], signal, async (wanted) => {
    const started = performance.now();
    const predictor = givenPredictor(roster, model, spec);
    const task = { predictor, stage: spec.stage, rows: presentRows(roster, spec.stage) };
    return {
      ...(await study.run('scoreRows', task, { signal: wanted, cost: costOf(roster, spec) })),
      split: 'all',
      chosen: methods[spec.method].choices(predictor, spec.settings),
      seconds: (performance.now() - started) / 1000,
    };
  });
}

const hasCurrentStudents = (roster: Roster, stage: Stage): boolean =>
  roster.ids.some((_, row) => !hasOutcome(roster, row) && isPresent(roster, stage, row));

/** How many jobs a run takes. */
export async function countParts(study: Study, { stage }: RunSpec, signal?: AbortSignal): Promise<number> {
  if (study.model) return 1;
  return (await testedSplits(study, signal)).length + Number(hasCurrentStudents(study.roster, stage));
}

async function makeParts(
  study: Study,
  spec: RunSpec,
  signal?: AbortSignal,
  onPart?: () => void,
): Promise<Parts> {
  if (study.model)
    return { folds: [], applied: await applyModel(study, study.model, spec, signal).finally(onPart) };
  const splits = await testedSplits(study, signal);
  const [folds, final] = await Promise.all([
    Promise.all(splits.map((split) => foldOf(study, spec, split, signal).finally(onPart))),
    hasCurrentStudents(study.roster, spec.stage)
      ? finalFitOf(study, spec, signal).finally(onPart)
      : undefined,
  ]);
  return { folds, final };
}

export async function runOf(
  study: Study,
  spec: RunSpec,
  signal?: AbortSignal,
  onPart?: () => void,
): Promise<Run> {
  const made = await makeParts(study, spec, signal, onPart);
  const parts = partsOf(made);
  // One fold may have an interval where another has none.
  const gathered = (key: keyof Predictions): Float64Array | undefined => {
    const having = parts.filter((part) => part[key]);
    return having.length ? gather(study.roster, having, (part) => part[key]!) : undefined;
  };
  return {
    ...made,
    spec,
    predictions: gathered('predictions')!,
    lower: gathered('lower'),
    upper: gathered('upper'),
    seconds: sum(parts.map(({ seconds }) => seconds)),
  };
}

/** For a run of `riskSpec`. */
export const risksOfRun = ({ roster, recipe }: Study, run: Run): Float64Array =>
  gather(roster, partsOf(run), (part) => risksOfScores(roster, part, recipe.outcome.passMark));
