// How far the current students have got.
import { rowsWhere } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { best } from './columns';
import type { Roster, Stage, Term } from './roster';

/** Of several, the one that is furthest behind, so that one list holds the students of them all. */
export const runningTermOf = ({ terms }: Roster): Term | undefined =>
  best(
    terms.filter(({ daysCovered }) => daysCovered < Infinity),
    ({ daysCovered }) => -daysCovered,
  );

/** The stage that each student without an outcome has completed, where they are at different ones. */
function ownStages({ progress, outcome }: Roster): number[] {
  if (!progress) return [];
  const current = rowsWhere(
    progress.stage.length,
    (row) => Number.isNaN(outcome.values[row]) && progress.stage[row] >= 0,
  );
  return Array.from(current, (row) => progress.stage[row]);
}

/** The stages at which a list would be of current students. Where there are none of those, every stage. */
export function stagesOffered(roster: Roster): Stage[] {
  const running = runningTermOf(roster);
  if (running) return roster.stages.filter(({ endDay }) => endDay <= running.daysCovered);
  const own = [...new Set(ownStages(roster))];
  if (!own.length) return roster.stages;
  const isOffered = ({ number }: Stage): boolean =>
    roster.progress!.byTerm ? own.includes(number) : number <= Math.max(...own);
  return roster.stages.filter(isOffered);
}

/** Whether a running term is being seen as of a stage before the latest that it has reached. */
export function isLookingBack(roster: Roster, { kind, number }: Stage): boolean {
  const earlier = runningTermOf(roster) ? stagesOffered(roster).slice(0, -1) : [];
  return earlier.some((each) => each.kind === kind && each.number === number);
}

/** A number that changes when newer files take the current students further. None where nobody is under way. */
export function reachOfFiles(roster: Roster): number | undefined {
  const own = ownStages(roster);
  return runningTermOf(roster)?.daysCovered ?? (own.length ? own.length + sum(own) : undefined);
}

/** Whether a chosen stage still holds. One that was chosen for other files would keep the list in the past. */
export function holdsStage(roster: Roster, chosenAt: number | undefined): boolean {
  if (chosenAt === undefined) return !runningTermOf(roster);
  return chosenAt === reachOfFiles(roster);
}
