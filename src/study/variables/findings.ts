import type { Finding } from '../jobs/variables/findings';
import type { Study } from '../study';
import { trialSpec } from './trial-model';

/** Nothing is learned from the students whom a given model scores, so nothing can leak. */
export async function findingsOf(study: Study, signal?: AbortSignal): Promise<Finding[]> {
  return study.model || study.recipe.isBySigns ? [] : study.cached('findings', trialSpec(study), { signal });
}
