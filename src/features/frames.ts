import { rosterAsOf } from '../roster/as-of';
import type { Roster, Stage } from '../roster/roster';
import { cellCache } from './cell-cache';
import type { Frame } from './frame';
import { buildFrame, type FeatureSetName } from './sets';

/** Room for every stage of a class, or for one of a large institution. */
const MOST_CELLS = 16_000_000;

const framesFor = cellCache<Frame>(MOST_CELLS, ({ rowCount, features }) =>
  Math.min(MOST_CELLS - 1, rowCount * features.length),
);

/** Every student's predictors at a stage. The folds and methods of a stage share one frame. */
export function frameAt(roster: Roster, stage: Stage, featureSet: FeatureSetName): Frame {
  const cache = framesFor(roster);
  const key = JSON.stringify([stage, featureSet]);
  const frame = cache.get(key) ?? buildFrame(rosterAsOf(roster, stage), featureSet);
  cache.set(key, frame);
  return frame;
}
