import type { Estimate } from '../../evaluate/estimate';
import type { RunSpec } from '../fit/spec';
import { runOf } from '../runs';
import type { Study } from '../study';
import { compare } from './compare';

/** How much better a run is than the same method on marks and background alone. */
export async function activityGain(study: Study, spec: RunSpec, signal?: AbortSignal): Promise<Estimate> {
  const runs = await Promise.all([
    runOf(study, { ...spec, featureSet: 'no-activity' }, signal),
    runOf(study, spec, signal),
  ]);
  return (await compare(study, runs, signal)).scores[1].gain;
}
