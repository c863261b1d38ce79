import type { Roster } from '../roster/roster';
import { activityDays } from './compare/activity-days';
import { riskCurves } from './compare/curves';
import { permuteFold } from './compare/permute';
import { compareRuns } from './compare/scores';
import { fitFold } from './fit/fold';
import { outerSplits, type Design } from './fit/splits';
import { writeResults } from './results';

/** What a worker can be asked to do. Each job is a pure function of the roster and one plain input. */
export const jobs = {
  countSplits: (roster: Roster, design: Design): number => outerSplits(roster, design).length,
  fitFold,
  compareRuns,
  riskCurves,
  activityDays,
  permuteFold,
  writeResults,
} satisfies Record<string, (roster: Roster, input: never) => unknown>;
