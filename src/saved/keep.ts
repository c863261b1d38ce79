import { BASELINE } from '../methods/methods';
import { modelStageOf } from '../results/full-model';
import { listingOf } from '../results/listing';
import type { Results } from '../results/results';
import type { Roster } from '../roster/roster';
import { withoutPredictor } from '../study/fit/fold';
import type { RunSpec } from '../study/fit/spec';
import { outerSplits, splitAt } from '../study/fit/splits';
import { finalFitOf, fitKeys } from '../study/fits';
import { partsOf, type Run } from '../study/runs';
import type { Study } from '../study/study';
import { inKeyOrder } from '../text/format';
import { Problem } from '../text/problem';
import type { KeptResults } from './results';

type KeptRun = KeptResults['runs'][number];

const byStageNumber = (spec: RunSpec): KeptRun['spec'] => ({ ...spec, stage: spec.stage.number });

function keptRuns(runs: Pick<Run, 'spec' | 'folds' | 'final'>[]): KeptRun[] {
  const bySpec = new Map(runs.map((run) => [JSON.stringify(run.spec, inKeyOrder), run]));
  return [...bySpec.values()].map(({ spec, folds, final }) => ({
    spec: byStageNumber(spec),
    folds,
    final: final && withoutPredictor(final),
  }));
}

/** The fits behind the list, which for a mark may not be among the plan's, and the full model of its stage. */
async function withDecision(results: Results): Promise<KeptResults> {
  const { study, evidence, decision } = results;
  const { run, earlier } = await listingOf(study, { ...decision, remedy: 'none' });
  const fitted = await modelStageOf(results, run.spec.stage);
  const final = await finalFitOf(study, run.spec);
  return {
    runs: keptRuns([...evidence.runs, ...(earlier ? [earlier] : []), { ...run, final }]),
    model: { spec: byStageNumber(run.spec), fitted },
  };
}

/** What a project keeps of finished results. Under a model from a file, or by signs, there is nothing, since scoring is quick. */
export async function keepResults(results: Results): Promise<KeptResults> {
  if (results.study.model || results.study.recipe.isBySigns) return { runs: [] };
  try {
    return await withDecision(results);
  } catch (cause) {
    // A decision that cannot be fitted must not cost the user their project.
    if (cause instanceof Problem) return { runs: keptRuns(results.evidence.runs) };
    throw cause;
  }
}

/** Where the baseline's spec differs from that of any other fit of the stage. */
const BASELINE_PARTS = { method: BASELINE, featureSet: 'no-activity', settings: {} } as const;

function specAt({ stages }: Roster, kept: KeptRun['spec']): RunSpec | undefined {
  const stage = stages.find(({ number }) => number === kept.stage);
  return stage && ({ ...kept, stage } as RunSpec);
}

/** A later release may read the same files into other students or folds, and the fits are then made again. */
function fitsRoster({ roster, recipe }: Study, run: KeptRun): boolean {
  const spec = specAt(roster, run.spec);
  if (!spec) return true;
  const design = { ...recipe, variables: spec.variables };
  const splitCount = outerSplits(roster, design).length;
  return partsOf(run).every(({ split, rows }) => {
    if (split !== 'all' && split >= splitCount) return false;
    const { test } = splitAt(roster, design, spec.stage, split);
    return test.length === rows.length && test.every((row, i) => row === rows[i]);
  });
}

/** Puts kept results into the cache of a study of the same files, so that running it fits nothing. */
export function restoreResults(study: Study, { runs, model }: KeptResults): void {
  const { roster, cache } = study;
  if (study.model || !runs.every((run) => fitsRoster(study, run))) return;
  for (const run of runs) {
    const spec = specAt(roster, run.spec);
    if (!spec) continue;
    for (const fold of run.folds) cache.put(fitKeys.fold(spec, fold.split), fold);
    if (run.final) cache.put(fitKeys.final(spec), run.final);
  }
  const spec = model && specAt(roster, model.spec);
  if (!spec) return;
  const { baseline, predictors } = model.fitted;
  for (const predictor of predictors)
    cache.put(fitKeys.predictor({ ...spec, featureSet: predictor.featureSet }, 'all'), predictor);
  cache.put(fitKeys.predictor({ ...spec, ...BASELINE_PARTS }, 'all'), baseline);
}
