import type { Roster } from '../roster/roster';
import { activityDays } from './compare/activity-days';
import { riskCurves } from './compare/curves';
import { permuteFold } from './compare/permute';
import { compareRuns } from './compare/scores';
import { auditLists } from './decision/audits';
import { orderStudents } from './decision/lists';
import { fitRule, remedyFold } from './decision/remedy';
import { fitFold, fitModel } from './fit/fold';
import { refit } from './fit/refit';
import { differences } from './students/differences';
import { explainRows } from './students/explain';
import { profileStudent } from './students/profile';
import { outerSplits, type Design } from './fit/splits';
import { findClusters } from './patterns/clusters';
import { resampleArcs, scoreRivals, testNetwork } from './patterns/compare';
import { believe, fitNetwork, histogram } from './patterns/network';
import { writeResults } from './results';
import { blanks, filledTable, hiddenError } from './variables/gaps';
import { findings } from './variables/guards';
import { selectOnEveryone } from './variables/trial-model';
import { outcomeByProtected, relation, screen } from './variables/look';
import { structure } from './variables/structure';
import { fitApart } from './variables/trials';
import { drift } from './variables/drift';
import { backTest } from './variables/years';

/** What a worker can be asked to do. Each job is a pure function of the roster and one plain input. */
export const jobs = {
  countSplits: (roster: Roster, design: Design): number => outerSplits(roster, design).length,
  fitFold,
  compareRuns,
  riskCurves,
  activityDays,
  permuteFold,
  fitModel,
  refit,
  orderStudents,
  fitRule,
  remedyFold,
  auditLists,
  explainRows,
  differences,
  profileStudent,
  findings,
  screen,
  relation,
  outcomeByProtected,
  structure,
  selectOnEveryone,
  blanks,
  hiddenError,
  filledTable,
  fitApart,
  backTest,
  drift,
  fitNetwork,
  believe,
  histogram,
  testNetwork,
  scoreRivals,
  resampleArcs,
  findClusters,
  writeResults,
} satisfies Record<string, (roster: Roster, input: never) => unknown>;
