import { LRUCache } from 'lru-cache';
import type { Frame } from '../../features/frame';
import { buildFrame, type FeatureSetName } from '../../features/sets';
import { rosterAsOf } from '../../roster/as-of';
import type { Roster, Stage } from '../../roster/roster';

/** Room for every stage of a class, or for one of a large institution. */
const MOST_CELLS = 16_000_000;

const caches = new WeakMap<Roster, LRUCache<string, Frame>>();

/** Every student's predictors at a stage. The folds and methods of a stage share one frame. */
export function frameAt(roster: Roster, stage: Stage, featureSet: FeatureSetName): Frame {
  const cache =
    caches.get(roster) ??
    new LRUCache<string, Frame>({
      maxSize: MOST_CELLS,
      sizeCalculation: ({ rowCount, features }) => Math.min(MOST_CELLS, 1 + rowCount * features.length),
    });
  caches.set(roster, cache);
  const key = JSON.stringify([stage, featureSet]);
  const frame = cache.get(key) ?? buildFrame(rosterAsOf(roster, stage), featureSet);
  cache.set(key, frame);
  return frame;
}
