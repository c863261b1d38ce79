import type { Roster } from '../roster/roster';
import type { JobCache } from './cache';
import type { jobs } from './jobs';
import type { Recipe } from './recipe/resolve';

export type JobName = keyof typeof jobs;
type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface JobOptions {
  /** Aborting drops the job if it has not begun. */
  signal?: AbortSignal;
  /** Rough seconds. A job with a cost is bulk work and waits its turn; one without goes ahead of those. */
  cost?: number;
}

export type RunJob = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  options?: JobOptions,
) => Promise<JobOutput<Name>>;

/** A roster, its recipe, and the means to have work done on them away from the page's thread. */
export interface Study {
  roster: Roster;
  recipe: Recipe;
  run: RunJob;
  /** As `run`, but remembered by the input's JSON, so the input must be small. */
  cached: RunJob;
  cache: JobCache;
}
