import { conductStudy, type Watcher } from '../study/conduct';
import type { Study } from '../study/study';
import { Problem } from '../text/problem';
import { analysesOf } from './analyses';
import { resultsOf, type Results } from './results';

/** Learns from the roster, or applies the study's model to it, and runs the analyses that the recipe names. */
export async function runStudy(study: Study, watcher: Watcher = {}): Promise<Results> {
  const evidence = await conductStudy(study, watcher);
  if (!evidence.runs.length && !study.recipe.isBySigns) throw new Problem(evidence.failures[0].reason);
  const results = resultsOf(study, evidence);
  await analysesOf(results, watcher.signal);
  watcher.signal?.throwIfAborted();
  return results;
}
