import { BASELINE } from '../../methods/methods';
import type { Stage } from '../../roster/roster';
import type { Comparison } from '../jobs/compare/scores';
import type { Run } from '../runs';
import type { Study } from '../study';

export interface StageComparison extends Comparison {
  stage: Stage;
}

/** Scores runs of one stage against each other, and against the first of them. */
export async function compare(study: Study, runs: Run[], signal?: AbortSignal): Promise<StageComparison> {
  const { stage } = runs[0].spec;
  const folds = runs[0].folds.map(({ rows }) => rows);
  const compared = runs.map(({ spec: { method, featureSet }, predictions }) => ({
    method,
    featureSet,
    predictions,
  }));
  const baseline = runs[0].spec.method === BASELINE ? runs[0].spec : undefined;
  return { stage, ...(await study.run('compareRuns', { folds, runs: compared, baseline }, { signal })) };
}
