// Records give a student a row for each term that they stayed. A draw or a contact is judged by the row of its own time.
import { cached } from '../../read/cache';
import { dayOf } from '../../read/dates';
import { periodOf, type Enrolled } from '../../results/contacts';
import { rowsOfPerson, type Person } from '../../roster/person';
import type { Roster } from '../../roster/roster';
import { hasOutcome } from '../../score/rows';

const DAYS_IN_SEMESTER = 365.25 / 2;

/** Terms that count each student's own cannot say which of them a list was made in. */
export const isPlacedInTime = ({ recipe: { history, followUp } }: Enrolled): boolean =>
  !followUp.horizon || !history?.isOwnCount;

/** How long ago `periodOf` gave this; NaN where the records do not name it. */
export function termsSince(study: Enrolled, period = ''): number {
  const shape = study.recipe.history?.shape;
  if (!shape) return Math.round((dayOf(periodOf(study) ?? '') - dayOf(period)) / DAYS_IN_SEMESTER);
  const latestFirst = shape.order.filter((name) => !shape.optional.includes(name)).reverse();
  return latestFirst.includes(period) ? latestFirst.indexOf(period) : NaN;
}

const settledTimes = cached(
  (roster: Roster): Set<number> =>
    new Set(roster.progress!.byTerm!.termsAgo.filter((_, row) => hasOutcome(roster, row))),
);

export interface Time {
  /** Whether its horizon has yet to run out. */
  isWaiting: boolean;
  /** The row that says what became of someone who was enrolled then; −1 for none. */
  rowOf(person: Person): number;
  /** Whether a contact that was recorded in some period came in time to change that. */
  reaches(period?: string): boolean;
}

export function timeOf(study: Enrolled, period?: string): Time {
  const { roster } = study;
  const { horizon } = study.recipe.followUp;
  const { termsAgo } = roster.progress!.byTerm!;
  // A final outcome is the same on all of a student's rows.
  if (!horizon)
    return {
      isWaiting: false,
      rowOf: (person) => rowsOfPerson(roster, person).at(-1) ?? -1,
      reaches: () => true,
    };
  const ago = termsSince(study, period);
  function rowOf(person: Person): number {
    const rows = rowsOfPerson(roster, person);
    // One who left soon after the list may have no row for its time. To leave them out would compare only survivors.
    const hadLeft = (row: number): boolean => termsAgo[row] === ago + 1 && roster.outcome.values[row] === 1;
    return rows.find((row) => termsAgo[row] === ago) ?? rows.find(hadLeft) ?? -1;
  }
  function reaches(other?: string): boolean {
    const later = ago - termsSince(study, other);
    return later >= 0 && later <= horizon!;
  }
  return { isWaiting: !settledTimes(roster).has(ago), rowOf, reaches };
}
