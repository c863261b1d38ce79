import type { FeatureSetName } from '../features/sets';
import { blanks, place, type Rows } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { isPresent } from '../roster/as-of';
import type { Roster } from '../roster/roster';
import type { RunSpec } from './fit/fit';
import type { Fold } from './fit/fold';
import type { Predictions, Predictor } from './fit/predictor';
import { hasOutcome, type SplitName } from './fit/splits';
import type { Method } from './methods';
import { costOf } from './plan';
import type { Study } from './runner';

/** A method's predictions at a stage, parallel to the roster. None comes from a fit that saw its student. */
export interface Run extends Predictions {
  spec: RunSpec;
  folds: Fold[];
  seconds: number;
}

/** One line of the chart by stage. */
export interface Series {
  method: Method;
  featureSet: FeatureSetName;
}

export const sameSeries = (a: Series, b: Series): boolean =>
  a.method === b.method && a.featureSet === b.featureSet;

/** Each fold's values at its own rows of the roster, and blanks elsewhere. */
export const gather = <Part extends { rows: Rows }>(
  { ids }: Roster,
  folds: Part[],
  valuesOf: (fold: Part, place: number) => Float64Array,
): Float64Array =>
  folds.reduce((all, fold, i) => place(valuesOf(fold, i), fold.rows, all), blanks(ids.length));

/** The held-out folds, by name. */
export async function testedSplits(study: Study, signal?: AbortSignal): Promise<number[]> {
  const { seed, validation } = study.recipe;
  return [...Array(await study.cached('countSplits', { seed, validation }, { signal })).keys()];
}

/** The splits that give a prediction to everyone who can have one at the run's stage. */
export async function splitsOfRun(
  study: Study,
  { stage }: RunSpec,
  signal?: AbortSignal,
): Promise<SplitName[]> {
  const { roster } = study;
  const anyWithout = roster.ids.some((_, row) => !hasOutcome(roster, row) && isPresent(roster, stage, row));
  return [...(await testedSplits(study, signal)), ...(anyWithout ? (['all'] as const) : [])];
}

export async function fitRun(
  study: Study,
  spec: RunSpec,
  signal?: AbortSignal,
  onFold?: () => void,
): Promise<Run> {
  const cost = costOf(study.roster, spec);
  const splits = await splitsOfRun(study, spec, signal);
  const folds = await Promise.all(
    splits.map((split) => study.cached('fitFold', { spec, split }, { signal, cost }).finally(onFold)),
  );
  const gathered = (key: keyof Predictions): Float64Array | undefined =>
    folds[0][key] && gather(study.roster, folds, (fold) => fold[key]!);
  return {
    spec,
    folds,
    predictions: gathered('predictions')!,
    lower: gathered('lower'),
    upper: gathered('upper'),
    seconds: sum(folds.map(({ seconds }) => seconds)),
  };
}

/** The fit behind one fold's predictions. */
export const predictorOf = (
  study: Study,
  spec: RunSpec,
  { split, outline }: Fold,
  signal?: AbortSignal,
): Promise<Predictor> =>
  study.cached('refit', { spec, split, outline }, { signal, cost: costOf(study.roster, spec) });
