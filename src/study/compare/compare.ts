import type { Stage } from '../../roster/roster';
import type { Study } from '../runner';
import type { Run } from '../runs';
import type { Comparison } from './scores';

export interface StageComparison extends Comparison {
  stage: Stage;
}

/** Scores runs of one stage against each other, and against the first of them. */
export async function compare(study: Study, runs: Run[], signal?: AbortSignal): Promise<StageComparison> {
  const { seed, validation, stage } = runs[0].spec;
  const compared = runs.map(({ spec: { method, featureSet }, predictions }) => ({
    method,
    featureSet,
    predictions,
  }));
  return { stage, ...(await study.run('compareRuns', { seed, validation, runs: compared }, { signal })) };
}
