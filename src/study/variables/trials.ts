import { groupingOf } from '../../decide/groups';
import type { Estimate } from '../../evaluate/estimate';
import { prepare } from '../../features/prepare';
import { blanks, place, type Rows } from '../../numeric/rows';
import { named } from '../../roster/columns';
import type { Roster } from '../../roster/roster';
import type { Strategy } from '../../variables/settings';
import type { Selected } from '../../variables/select';
import { compare } from '../compare/compare';
import type { Score } from '../compare/scores';
import { fitPredictor, type RunSpec } from '../fit/fit';
import type { FoldTask } from '../fit/fold';
import { predict } from '../fit/predictor';
import { splitAt } from '../fit/splits';
import { costOf } from '../plan';
import type { Study } from '../runner';
import { fitRun, testedSplits } from '../runs';
import { strategies, withStrategy } from './gaps';

export async function predictFrom(
  roster: Roster,
  spec: RunSpec,
  train: Rows,
  test: Rows,
): Promise<Float64Array> {
  const { frame, predictor } = await fitPredictor(roster, spec, 'all', train);
  return predict(predictor, prepare(predictor.preparation, frame, test));
}

export interface SelectionTrial extends Selected {
  names: string[];
  folds: number;
  /** For each of `names`, in how many folds it was kept. */
  timesKept: number[];
  /** Without selection, then with it. */
  scores: Score[];
}

export async function trySelection(
  study: Study,
  spec: RunSpec,
  signal?: AbortSignal,
): Promise<SelectionTrial> {
  const [selected, ...runs] = await Promise.all([
    study.cached('selectOnEveryone', spec, { signal }),
    fitRun(study, { ...spec, variables: { ...spec.variables, selection: undefined } }, signal),
    fitRun(study, spec, signal),
  ]);
  const folds = runs[1].folds.filter(({ split }) => split !== 'all');
  const timesKept = selected.names.map(
    (name) => folds.filter(({ leftOut }) => !leftOut.includes(name)).length,
  );
  return { ...selected, folds: folds.length, timesKept, scores: (await compare(study, runs, signal)).scores };
}

export interface StrategyTrial {
  strategy: Strategy;
  /** None where too few records were left. */
  score?: Score;
  hidden?: { numbers: number; levels: number };
}

/** Every strategy is scored on the same held-out students. */
export async function tryStrategies(
  study: Study,
  spec: RunSpec,
  signal?: AbortSignal,
): Promise<StrategyTrial[]> {
  const tried = await Promise.all(
    strategies.map(async (strategy) => {
      const own = withStrategy(spec, strategy);
      if (strategy === 'exclude')
        return { strategy, run: await fitRun(study, own, signal).catch(() => void signal?.throwIfAborted()) };
      return {
        strategy,
        run: await fitRun(study, own, signal),
        hidden: await study.cached('hiddenError', own, { signal, cost: costOf(study.roster, own) }),
      };
    }),
  );
  const runs = tried.flatMap(({ run }) => run ?? []);
  const { scores } = await compare(study, runs, signal);
  return tried.map(({ run, ...rest }) => ({ ...rest, score: run && scores[runs.indexOf(run)] }));
}

const FEWEST_FOR_OWN_MODEL = 40;

/** One fold's predictions from a model for each group; NaN for a group too small to have its own. */
export async function fitApart(
  roster: Roster,
  { spec, split, by }: FoldTask & { by: string },
): Promise<Float64Array> {
  const { names, of } = groupingOf(named(roster.variables, by)!);
  const { train, test } = splitAt(roster, spec, spec.stage, split);
  const predictions = blanks(roster.ids.length);
  for (const group of names.keys()) {
    const [own, tested] = [train, test].map((rows) => rows.filter((row) => of[row] === group));
    if (own.length >= FEWEST_FOR_OWN_MODEL && tested.length)
      place(await predictFrom(roster, spec, own, tested), tested, predictions);
  }
  return predictions;
}

/** How much better separate models are than one pooled model. */
export async function trySeparate(
  study: Study,
  given: RunSpec,
  by: string,
  signal?: AbortSignal,
): Promise<Estimate> {
  // A later cohort has no training students of its own, so cohorts are compared in random folds.
  const spec = by === given.validation.cohortColumn ? { ...given, validation: { folds: 5 } } : given;
  const own = { ...study, recipe: { ...study.recipe, validation: spec.validation } };
  const [pooled, splits] = await Promise.all([fitRun(own, spec, signal), testedSplits(own, signal)]);
  const parts = await Promise.all(
    splits.map((split) =>
      study.cached('fitApart', { spec, split, by }, { signal, cost: costOf(study.roster, spec) }),
    ),
  );
  const predictions = pooled.predictions.map(
    (usual, row) => parts.find((part) => !Number.isNaN(part[row]))?.[row] ?? usual,
  );
  return (await compare(study, [pooled, { ...pooled, predictions }], signal)).scores[1].gain;
}
