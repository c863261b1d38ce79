import type { Signs } from '../score/signs';
import type { Study } from '../study/study';
import { byOwnRun, type Risks } from './risks';

/** The signs at each student's own stage, without what the leak guard kept from the model. */
export async function signsBehind(
  study: Study,
  { runs, runOf }: Risks,
  signal?: AbortSignal,
): Promise<Signs> {
  const signs = await Promise.all(
    runs.map((run) => {
      const leftOut = [...new Set(run.folds.flatMap((fold) => fold.leftOut))].sort();
      return study.cached('signsAt', { stage: run.spec.stage, leftOut }, { signal });
    }),
  );
  return {
    concern: byOwnRun(
      runOf,
      signs.map((each) => each.concern),
    ),
    used: [...new Set(signs.flatMap((each) => each.used))],
  };
}
