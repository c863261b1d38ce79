// What a student did in the log, and what their class did.
import { ATTENDANCE } from '../../text/own-names';
import { UNNAMED } from '../../build/events';
import { weekOf } from '../../features/resources';
import { zeroVectors } from '../../numeric/products';
import { cached } from '../../read/cache';
import type { Activity, Roster } from '../../roster/roster';
import { own } from '../../roster/settings';
import type { Classmates } from './classmates';
import { normOf, type Norm } from './norm';

/** The part of a log that counts for a class. */
interface Span {
  activity: Activity;
  /** The start of the first week in which the class has any activity. A download may not reach back to week 1. */
  firstDay: number;
  /** The day after the class's last activity. A gradebook may be newer than the log, and nobody is silent for that. */
  endDay: number;
  /** The length of the two stretches between which a fall is looked for. */
  stretch: number;
  /** The resource that is the register; −1 for none. */
  register: number;
}

const MEASURES = ['events', 'active', 'sessions', 'idleDays', 'latest', 'before'] as const;
export type Visits = Record<(typeof MEASURES)[number], number>;

export interface ClassVisits extends Span {
  norms: Record<keyof Visits, Norm>;
  isOfRegister: boolean;
  /** The median count in each week, with all before week 1 as week 0; NaN where nobody has any, since the log may lack that week. */
  weeks: number[];
  /** The resources that over half of the class has opened, the one that they came to last first. */
  expected: { resource: number; share: number }[];
}

/** Where a student's entries before a day end. */
function endOf({ start, day }: Activity, row: number, endDay: number): number {
  let end = start[row + 1];
  while (end > start[row] && day[end - 1] >= endDay) end--;
  return end;
}

export function visitsOf({ activity, firstDay, endDay, stretch, register }: Span, row: number): Visits {
  const { start, day, count, resource, byDay, joinedDay } = activity;
  const visits = {
    events: 0,
    active: 0,
    sessions: 0,
    idleDays: endDay - Math.max(firstDay, joinedDay[row]),
    latest: 0,
    before: 0,
  };
  let lastUnit = NaN;
  for (let entry = start[row], end = endOf(activity, row, endDay); entry < end; entry++) {
    const unit = byDay ? day[entry] : weekOf(day[entry]);
    if (unit !== lastUnit) visits.active++;
    lastUnit = unit;
    visits.events += count[entry];
    visits.idleDays = endDay - 1 - day[entry];
    if (resource[entry] === register) visits.sessions += count[entry];
    if (visits.idleDays < stretch) visits.latest += count[entry];
    else if (visits.idleDays < 2 * stretch) visits.before += count[entry];
  }
  return visits;
}

/** A student's count in each week, from week 0. The last week may be only begun. */
export function weeksOf({ activity, endDay }: Span, row: number): Float64Array {
  const weeks = new Float64Array(weekOf(endDay - 1) + 1);
  for (let entry = activity.start[row], end = endOf(activity, row, endDay); entry < end; entry++)
    weeks[weekOf(activity.day[entry])] += activity.count[entry];
  return weeks;
}

function expectedOf(span: Span, members: Int32Array): Pick<ClassVisits, 'expected' | 'isOfRegister'> {
  const { activity, endDay } = span;
  const tallies = new Map<number, { students: number; days: number; lastRow: number }>();
  for (const row of members) {
    for (let entry = activity.start[row], end = endOf(activity, row, endDay); entry < end; entry++) {
      const resource = activity.resource[entry];
      let tally = tallies.get(resource);
      if (!tally) tallies.set(resource, (tally = { students: 0, days: 0, lastRow: -1 }));
      if (tally.lastRow === row) continue;
      tally.lastRow = row;
      tally.students++;
      tally.days += activity.day[entry];
    }
  }
  const isPage = (resource: number): boolean =>
    resource !== span.register && span.activity.resources[resource] !== UNNAMED;
  const expected = [...tallies]
    .filter(([resource, { students }]) => 2 * students > members.length && isPage(resource))
    .sort(([j, a], [k, b]) => b.days / b.students - a.days / a.students || j - k)
    .map(([resource, { students }]) => ({ resource, share: students / members.length }));
  return { expected, isOfRegister: tallies.size === 1 && tallies.has(span.register) };
}

function spanOf(activity: Activity, members: Int32Array, knownUntil: number): Span {
  let [earliest, endDay] = [Infinity, -Infinity];
  for (const row of members) {
    const end = endOf(activity, row, knownUntil);
    if (end === activity.start[row]) continue;
    earliest = Math.min(earliest, activity.day[activity.start[row]]);
    endDay = Math.max(endDay, activity.day[end - 1] + 1);
  }
  const firstDay = Math.max(0, 7 * (weekOf(earliest) - 1));
  const stretch = endDay - firstDay >= 28 ? 14 : 7;
  return { activity, firstDay, endDay, stretch, register: activity.resources.indexOf(ATTENDANCE) };
}

/** None where the log has nothing of the class. */
export const classVisitsOf = cached(({ view, members: all }: Classmates): ClassVisits | undefined => {
  const { activity } = view.roster;
  if (!activity) return undefined;
  const members = all.filter((row) => !activity.unknown[row]);
  const span = spanOf(activity, members, view.endDay);
  if (span.endDay === -Infinity) return undefined;
  const byMeasure = zeroVectors(MEASURES.length, members.length);
  const byWeek = zeroVectors(weekOf(span.endDay - 1) + 1, members.length);
  members.forEach((row, i) => {
    const visits = visitsOf(span, row);
    MEASURES.forEach((measure, j) => (byMeasure[j][i] = visits[measure]));
    weeksOf(span, row).forEach((count, week) => (byWeek[week][i] = count));
  });
  const norms = Object.fromEntries(MEASURES.map((measure, j) => [measure, normOf(byMeasure[j])]));
  return {
    ...span,
    ...expectedOf(span, members),
    norms: norms as ClassVisits['norms'],
    weeks: byWeek.map((counts) => (counts.some(Boolean) ? normOf(counts).median : NaN)),
  };
});

/** Of what most of the class has opened, what a student has not. */
export function unopenedBy(ofClass: ClassVisits, row: number): ClassVisits['expected'] {
  const { activity, endDay, expected } = ofClass;
  const opened = new Set(activity.resource.subarray(activity.start[row], endOf(activity, row, endDay)));
  return expected.filter(({ resource }) => !opened.has(resource));
}

/** A resource as the student's own term calls it. */
export function resourceName({ activity, terms, term }: Roster, row: number, resource: number): string {
  const name = activity!.resources[resource];
  return own(terms[term[row]].resourceNames, name) ?? name;
}
