// The weeks in which a finished term's marks first appeared in its exports.
import type { RosterColumn } from '../build/stack';
import { quantile } from '../numeric/summary';
import { dayOf } from '../read/dates';
import { isRunning } from '../roster/settings';
import type { Inquiry, Sighting } from './inquiry';
import type { TermReport } from './reading';

export interface FirstMarked {
  stage: number;
  /** Whether it was in the term's first export already, and so may have been known long before. */
  isInFirst: boolean;
}

/** The days of term that had passed by an export. Dates go before counts, since the start may have been corrected. */
function daysBy(
  { days, until, downloaded }: Sighting,
  { start }: TermReport,
): { covered: number; all: number } {
  const through = (date = ''): number => dayOf(date) - dayOf(start ?? '') + 1;
  const covered = until && start ? through(until) : (days ?? NaN);
  const known = [covered, through(downloaded)].filter(Number.isFinite);
  return { covered, all: known.length ? Math.max(...known) : NaN };
}

/** An export made on the first day of a week is the week before's. Any later, its marks belong to its own. */
const weekOf = (days: number): number => Math.max(0, Math.ceil((days - 1) / 7));

function firstMarkedIn(sightings: Sighting[], report: TermReport): Map<string, FirstMarked> {
  const found = new Map<string, FirstMarked>();
  let reached = -Infinity;
  sightings.forEach((sighting, i) => {
    const { covered, all } = daysBy(sighting, report);
    // A newer gradebook beside an old log could be of any later day, unless it says which.
    const isDated = Number.isFinite(all) && (covered > reached || !!sighting.downloaded);
    if (covered > reached) reached = covered;
    for (const name of isDated ? sighting.marked : [])
      if (!found.has(name)) found.set(name, { stage: weekOf(all), isInFirst: i === 0 });
  });
  return found;
}

/** Of several terms the latest week holds. A mark that came only with a term's last week is its result, and no sign. */
export function firstMarked(
  { sightings, reading, draft }: Inquiry,
  termDays: number,
): Map<string, FirstMarked> {
  const all = new Map<string, FirstMarked>();
  for (const report of reading.terms) {
    if (isRunning(draft.terms[report.position])) continue;
    const weeks = Math.round(
      (dayOf(report.end ?? '') - dayOf(report.start ?? '') + 1 || termDays || Infinity) / 7,
    );
    const own = sightings.filter(({ term }) => term === report.id);
    for (const [name, first] of firstMarkedIn(own, report))
      if (first.stage < weeks && first.stage >= (all.get(name)?.stage ?? 0)) all.set(name, first);
  }
  return all;
}

/** The delay by which nine in ten hand-ins are marked at the end of a week, where that is shorter than the usual. */
export function delayShown({ handIns }: RosterColumn, stage: number, usual: number): number | undefined {
  const days = handIns?.filter(Number.isFinite) ?? [];
  const delay = days.length ? Math.max(0, Math.floor(7 * stage - 1 - quantile(days, 0.9))) : usual;
  return delay < usual ? delay : undefined;
}
