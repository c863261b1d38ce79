import type { Estimate } from '../../evaluate/estimate';
import type { Selected } from '../../variables/select';
import { STRATEGIES, type Strategy } from '../../variables/settings';
import { compare } from '../compare/compare';
import type { RunSpec } from '../fit/spec';
import { testedSplits } from '../fits';
import type { Score } from '../jobs/compare/scores';
import { costOf } from '../plan';
import { runOf, type Run } from '../runs';
import type { Study } from '../study';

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
    runOf(study, { ...spec, variables: { ...spec.variables, selection: undefined } }, signal),
    runOf(study, spec, signal),
  ]);
  const folds = runs[1].folds;
  const timesKept = selected.names.map(
    (name) => folds.filter(({ leftOut }) => !leftOut.includes(name)).length,
  );
  return { ...selected, folds: folds.length, timesKept, scores: (await compare(study, runs, signal)).scores };
}

const withStrategy = (spec: RunSpec, missing: Strategy): RunSpec => ({
  ...spec,
  variables: { ...spec.variables, missing, columns: undefined },
});

const strategies = Object.keys(STRATEGIES) as Strategy[];

export interface StrategyTrial {
  strategy: Strategy;
  /** None where too few records were left. */
  score?: Score;
  hidden?: { numbers: number; levels: number };
}

async function runIfPossible(study: Study, spec: RunSpec, signal?: AbortSignal): Promise<Run | undefined> {
  try {
    return await runOf(study, spec, signal);
  } catch {
    signal?.throwIfAborted();
    return undefined;
  }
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
      if (strategy === 'exclude') return { strategy, run: await runIfPossible(study, own, signal) };
      return {
        strategy,
        run: await runOf(study, own, signal),
        hidden: await study.cached('hiddenError', own, { signal, cost: costOf(study.roster, own) }),
      };
    }),
  );
  const runs = tried.flatMap(({ run }) => run ?? []);
  const { scores } = await compare(study, runs, signal);
  return tried.map(({ run, ...rest }) => ({ ...rest, score: run && scores[runs.indexOf(run)] }));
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
  const [pooled, splits] = await Promise.all([runOf(own, spec, signal), testedSplits(own, signal)]);
  const parts = await Promise.all(
    splits.map((split) =>
      study.cached('predictByGroup', { spec, split, by }, { signal, cost: costOf(study.roster, spec) }),
    ),
  );
  const predictions = pooled.predictions.map(
    (usual, row) => parts.find((part) => !Number.isNaN(part[row]))?.[row] ?? usual,
  );
  return (await compare(study, [pooled, { ...pooled, predictions }], signal)).scores[1].gain;
}
