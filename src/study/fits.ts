import type { Predictor } from '../model/predictor';
import type { FinalFit, Fold } from './fit/fold';
import type { RunSpec } from './fit/spec';
import type { SplitName } from './fit/splits';
import { costOf, isListed } from './plan';
import type { Study } from './study';

/** How the cache knows each piece of learning. A project's are put back under the same keys. */
export const fitKeys = {
  fold: (spec: RunSpec, split: number): unknown[] => ['fold', spec, split],
  final: (spec: RunSpec): unknown[] => ['final', spec],
  predictor: (spec: RunSpec, split: SplitName): unknown[] => ['predictor', spec, split],
};

/** The held-out folds, by name. */
export async function testedSplits(study: Study, signal?: AbortSignal): Promise<number[]> {
  const { seed, validation } = study.recipe;
  return [...Array(await study.cached('countSplits', { seed, validation }, { signal })).keys()];
}

export function foldOf(study: Study, spec: RunSpec, split: number, signal?: AbortSignal): Promise<Fold> {
  return study.cache.shared(fitKeys.fold(spec, split), signal, (wanted) =>
    study.run('testFold', { spec, split }, { signal: wanted, cost: costOf(study.roster, spec) }),
  );
}

export function finalFitOf(
  study: Study,
  spec: RunSpec,
  signal?: AbortSignal,
  wantsPredictor = isListed(study, spec),
): Promise<FinalFit> {
  return study.cache.shared(fitKeys.final(spec), signal, (wanted) =>
    study.run(
      'learnAndScore',
      { spec, wantsPredictor },
      { signal: wanted, cost: costOf(study.roster, spec) },
    ),
  );
}

/** The predictor of one held-out fold or, unless one is named, that fitted on everyone with an outcome. */
export function predictorOf(
  study: Study,
  spec: RunSpec,
  signal?: AbortSignal,
  split: SplitName = 'all',
): Promise<Predictor> {
  return study.cache.shared(fitKeys.predictor(spec, split), signal, async (wanted) => {
    const final = split === 'all' ? await finalFitOf(study, spec, wanted, true) : undefined;
    const options = { signal: wanted, cost: costOf(study.roster, spec) };
    return final?.predictor ?? study.run('rebuildPredictor', { spec, split }, options);
  });
}
