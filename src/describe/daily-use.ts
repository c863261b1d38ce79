import { extent, sum } from '../numeric/summary';
import { cached } from '../read/cache';
import { weekdayOf } from '../read/dates';
import type { Column } from '../read/table';
import type { Times } from '../read/times';
import { append, columnOf } from '../roster/columns';
import { studentOfPerson, type Join } from '../build/join';
import type { Source } from '../build/source';

/** One file's use on one day. */
interface Tally {
  day: number;
  events: number;
  /** 1 for each student who was there. */
  seen: Uint8Array;
  /** Whether a later download has this day too, or a part of it. */
  isRepeated?: boolean;
}

export interface Day {
  day: number;
  events: number;
  students: number;
}

/** A run of busy weeks, from its first Monday to its last Sunday. */
interface Spell {
  first: number;
  last: number;
  size: number;
}

/** A sample of a large roster shows the same shape. */
const MOST_COUNTED = 5000;
/** A week of teaching has at least this share of the busiest week's student-days. */
const BUSY_SHARE = 0.25;
const EDGE_SHARE = 0.12;
const LONGEST_BREAK_WEEKS = 4;

export const dailyUse = cached((join: Join, times: Times, { codes }: Column): Tally[] => {
  const studentOf = studentOfPerson(join);
  const counted = Math.min(MOST_COUNTED, extent(studentOf)[1] + 1);
  const byDay = new Map<number, Tally>();
  const ofText = Array.from(times.days, (day) => {
    if (!byDay.has(day)) byDay.set(day, { day, events: 0, seen: new Uint8Array(counted) });
    return byDay.get(day)!;
  });
  const { ofRow } = join.people;
  for (let row = 0; row < codes.length; row++) {
    const student = studentOf[ofRow[row]];
    if (student < 0) continue;
    const tally = ofText[codes[row]];
    tally.events++;
    if (student < counted) tally.seen[student] = 1;
  }
  return [...byDay.values()].filter(({ day, events }) => events && !Number.isNaN(day));
}, 1);

/** The days of several files as one list, earliest first. */
export function together(tallies: Tally[]): Day[] {
  const byDay = new Map<number, Tally[]>();
  for (const tally of tallies) append(byDay, tally.day, tally);
  return [...byDay]
    .sort(([a], [b]) => a - b)
    .map(([day, all]) => {
      const anywhere = new Uint8Array(MOST_COUNTED);
      for (const { seen } of all) for (let i = 0; i < seen.length; i++) anywhere[i] |= seen[i];
      const ofLatest = sum(all.filter(({ isRepeated }) => !isRepeated).map(({ events }) => events));
      const events = Math.max(ofLatest, ...all.map((tally) => tally.events));
      return { day, events, students: sum(anywhere) };
    });
}

/** The one with most activity first. */
export function busySpells(days: Day[]): Spell[] {
  const weeks = new Map<number, number>();
  for (const { day, students } of days)
    weeks.set(day - weekdayOf(day), (weeks.get(day - weekdayOf(day)) ?? 0) + students);
  const peak = Math.max(...weeks.values());
  const spells: Spell[] = [];
  for (const [monday, size] of [...weeks].sort(([a], [b]) => a - b)) {
    if (size < BUSY_SHARE * peak) continue;
    const spell = spells.at(-1);
    if (spell && monday - spell.last <= 7 * LONGEST_BREAK_WEEKS + 1)
      Object.assign(spell, { last: monday + 6, size: spell.size + size });
    else spells.push({ first: monday, last: monday + 6, size });
  }
  // A term often opens and closes with a quiet week.
  const isEdge = (monday: number): boolean => (weeks.get(monday) ?? 0) >= EDGE_SHARE * peak;
  for (const spell of spells) {
    if (isEdge(spell.first - 7) && weeks.get(spell.first - 7)! >= weeks.get(spell.first)! / 4)
      spell.first -= 7;
    if (isEdge(spell.last + 1)) spell.last += 7;
  }
  return spells.sort((a, b) => b.size - a.size);
}

/** Whether people who are not on the roster made most of the events, and made them at another time. */
export function holdsOtherCohorts(
  { join, table, settings }: Source,
  { days }: Times,
  first: number,
  last: number,
): boolean {
  const known = join.studentsOf.filter(Boolean).length;
  const usual = Math.max(15, known / 3);
  if (join.studentsOf.length - known <= usual) return false;
  const { codes } = columnOf(table, settings.time!);
  const outside = new Set<number>();
  join.people.ofRow.forEach((person, row) => {
    if (!join.studentsOf[person] && (days[codes[row]] < first - 90 || days[codes[row]] > last + 90))
      outside.add(person);
  });
  return outside.size > usual;
}
