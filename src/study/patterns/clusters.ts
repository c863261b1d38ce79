import type { Estimate } from '../../evaluate/estimate';
import type { Stage } from '../../roster/roster';
import { compare } from '../compare/compare';
import type { Clusters } from '../jobs/patterns/clusters';
import { specOf } from '../plan';
import { runOf } from '../runs';
import type { Study } from '../study';

export const clustersAt = (study: Study, stage: Stage, signal?: AbortSignal): Promise<Clusters> =>
  study.cached('findClusters', { stage, seed: study.recipe.seed }, { signal });

/** How much better a linear model does with memberships, fitted inside each fold, than on running totals alone. */
export async function clusterGain(study: Study, stage: Stage, signal?: AbortSignal): Promise<Estimate> {
  const runs = await Promise.all(
    (['cumulative', 'clusters'] as const).map((set) =>
      runOf(study, specOf(study, 'linear', stage, set), signal),
    ),
  );
  return (await compare(study, runs, signal)).scores[1].gain;
}
