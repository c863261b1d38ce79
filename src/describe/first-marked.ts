// When a term's marks first appeared in its exports.
import type { Population } from '../build/population';
import type { RosterColumn } from '../build/stack';
import { quantile } from '../numeric/summary';
import { dayOf } from '../read/dates';
import { namesOf } from '../roster/columns';
import type { DataSettings, TermSettings } from '../roster/resolved';
import { isRunning } from '../roster/settings';
import type { Inquiry, Sighting } from './inquiry';
import type { TermReport } from './reading';

export interface FirstMarked {
  /** Infinity for a mark that came only with a term's last exports, which is its result and no sign. */
  stage: number;
  /** The days of term covered by the last export that lacked it. */
  lackedUntil: number;
  /** Set where the exports have no weeks, and `stage` counts those that brought new marks. */
  isByOrder?: boolean;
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

/** A log that has run on past its gradebook says nothing of the marks. */
function gradebookDays(sighting: Sighting, report: TermReport): number {
  const toDownload = dayOf(sighting.downloaded ?? '') - dayOf(report.start ?? '') + 1;
  return Number.isFinite(toDownload) ? toDownload : daysBy(sighting, report).covered;
}

const sightingsOf = ({ sightings }: Inquiry, { id }: TermReport): Sighting[] =>
  sightings.filter(({ term }) => term === id);

export function earlierGradebooks(inquiry: Inquiry, report: TermReport): TermSettings['exported'] {
  const dated = sightingsOf(inquiry, report)
    .map((sighting) => ({ days: gradebookDays(sighting, report), marked: sighting.marked }))
    .filter(({ days }) => Number.isFinite(days));
  return dated.length ? dated : undefined;
}

/** @param finalMarks Those that the term's last exports have, whether or not a list was drawn from them. */
function byWeek(
  sightings: Sighting[],
  report: TermReport,
  weeks: number,
  finalMarks: string[],
): Map<string, FirstMarked> {
  const found = new Map<string, FirstMarked>();
  let [reached, lackedUntil] = [-Infinity, -Infinity];
  const see = (names: string[], stage: number): void => {
    for (const name of names) if (!found.has(name)) found.set(name, { stage, lackedUntil });
  };
  for (const sighting of sightings) {
    const { covered, all } = daysBy(sighting, report);
    // A newer gradebook beside an old log could be of any later day, unless it says which.
    const isDated = Number.isFinite(all) && (covered > reached || !!sighting.downloaded);
    if (covered > reached) reached = covered;
    if (!isDated || weekOf(all) >= weeks) continue;
    see(sighting.marked, weekOf(all));
    if (!sighting.isOpen) lackedUntil = gradebookDays(sighting, report);
  }
  // A project that began with the last exports has seen no more than one of a finished term does.
  if (lackedUntil > -Infinity) see([...sightings.flatMap(({ marked }) => marked), ...finalMarks], Infinity);
  return found;
}

function byOrder(sightings: Sighting[], finalMarks: string[]): Map<string, FirstMarked> {
  const found = new Map<string, FirstMarked>();
  let stage = 0;
  const see = (names: string[], at: number): void => {
    for (const name of names)
      if (!found.has(name)) found.set(name, { stage: at, lackedUntil: -Infinity, isByOrder: true });
  };
  for (const { marked, isOpen } of sightings)
    if (!isOpen && marked.some((name) => !found.has(name))) see(marked, ++stage);
  if (stage) see([...sightings.flatMap(({ marked }) => marked), ...finalMarks], Infinity);
  return found;
}

/** An order can stand for stages only where nothing else gives those a meaning. */
function goesByOrder(inquiry: Inquiry, finished: TermReport[]): boolean {
  const { draft, model, history } = inquiry;
  const hasWeeks = finished.some((report) =>
    sightingsOf(inquiry, report).some((sighting) => Number.isFinite(daysBy(sighting, report).all)),
  );
  return !hasWeeks && !model && !history && !draft.stages?.length;
}

/** Of several terms the latest holds. */
export function firstMarked(
  inquiry: Inquiry,
  { columns, term }: Population,
  { termDays, stageUnit }: Pick<DataSettings, 'termDays' | 'stageUnit'>,
): Map<string, FirstMarked> {
  const { reading, draft } = inquiry;
  const finished = reading.terms.filter(({ position }) => !isRunning(draft.terms[position]));
  const isByOrder = !termDays && stageUnit === 'week' && goesByOrder(inquiry, finished);
  const all = new Map<string, FirstMarked>();
  for (const report of finished) {
    const own = sightingsOf(inquiry, report);
    if (!own.length) continue;
    const t = reading.terms.indexOf(report);
    const isOfTerm = ({ meaning, codes }: RosterColumn): boolean =>
      meaning === 'mark' && codes.some((code, row) => code > 0 && term[row] === t);
    const finalMarks = namesOf(columns.filter(isOfTerm));
    const days = dayOf(report.end ?? '') - dayOf(report.start ?? '') + 1 || termDays || Infinity;
    const found = isByOrder
      ? byOrder(own, finalMarks)
      : byWeek(own, report, Math.round(days / 7), finalMarks);
    for (const [name, first] of found) {
      const other = all.get(name) ?? first;
      const lackedUntil = Math.max(first.lackedUntil, other.lackedUntil);
      all.set(name, { ...first, stage: Math.max(first.stage, other.stage), lackedUntil });
    }
  }
  return all;
}

/** The delay by which nine in ten hand-ins are marked at the end of a week, where that is shorter than the usual. */
export function delayShown({ handIns }: RosterColumn, stage: number, usual: number): number | undefined {
  const days = handIns?.filter(Number.isFinite) ?? [];
  const delay = days.length ? Math.max(0, Math.floor(7 * stage - 1 - quantile(days, 0.9))) : usual;
  return delay < usual ? delay : undefined;
}
