import type { Model } from '../model/model';
import type { Roster } from '../roster/roster';
import { JobCache } from './cache';
import type { Recipe } from '../recipe/recipe';
import type { RunJob } from './runner';

/** A roster, its recipe, and the means to have work done on them away from the host's thread. */
export interface Study {
  roster: Roster;
  recipe: Recipe;
  /** A model from a file. It scores every student, and nothing is learned from them. */
  model?: Model;
  run: RunJob;
  /** As `run`, but remembered by the input's JSON, so the input must be small. */
  cached: RunJob;
  cache: JobCache;
}

/** A cache may be handed on to a later study of the same roster and model, which then repeats no work. */
export function createStudy(given: Omit<Study, 'cached' | 'cache'>, cache = new JobCache()): Study {
  return { ...given, cache, cached: cache.around(given.run) };
}
