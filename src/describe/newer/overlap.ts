// What two logs have in common, on the days that both cover.
import { cached } from '../../read/cache';
import { best } from '../../roster/columns';
import { rowsByPerson, type Log } from './log';
import type { Common, People } from './people';

export interface Overlap {
  /** The events of each on those days, by the people who are in both. */
  olderEvents: number;
  newerEvents: number;
  /** The older's events that the newer has too, on the same resource or on its new name. */
  matched: number;
  /** Whether the newer has as many events as the older for each of those people, on each of the older's days. */
  isCovered: boolean;
  /** The older name, then the newer. */
  renamed: [string, string][];
}

/** A renamed resource has this share of its events under the new name. */
const LEAST_MOVED = 0.9;

/** For each day, the count of each resource. */
type Days = Map<number, Map<number, number>>;

const add = (counts: Map<number, number>, key: number, count: number): unknown =>
  counts.set(key, (counts.get(key) ?? 0) + count);

function totalOf(counts?: Map<number, number>): number {
  let total = 0;
  for (const count of counts?.values() ?? []) total += count;
  return total;
}

function daysOf(log: Log, people: People, person: number, until: number): Days {
  const { start, rows } = rowsByPerson(people);
  const days: Days = new Map();
  for (let i = start[person]; i < start[person + 1]; i++) {
    const day = log.dayAt(rows[i]);
    if (!(day <= until)) continue;
    if (!days.has(day)) days.set(day, new Map());
    add(days.get(day)!, log.resourceAt(rows[i]), log.countAt(rows[i]));
  }
  return days;
}

/** The events on a resource that the newer log does not name, and how many of them each of its own could hold. */
interface Lost {
  events: number;
  found: Map<number, number>;
}

/** A platform's log gives every past event the resource's name of today. */
function newNameOf({ events, found }: Lost, spare: Map<number, number>): number | undefined {
  const candidates = [...found].filter(([, count]) => count >= LEAST_MOVED * events);
  return best(candidates, ([code, count]) => count / spare.get(code)!)?.[0];
}

/** One pass over the rows of both. */
export const overlapOf = cached((older: Log, newer: Log, people: Common): Overlap => {
  const codeOf = new Map(newer.resources.map((name, code) => [name, code]));
  const inNewer = older.resources.map((name) => codeOf.get(name));
  const overlap: Overlap = { olderEvents: 0, newerEvents: 0, matched: 0, isCovered: true, renamed: [] };
  const lost = new Map<number, Lost>();
  /** The newer's events that the older lacks, by resource. */
  const spare = new Map<number, number>();

  function compareDay(ours: Map<number, number>, left: Map<number, number>): void {
    overlap.olderEvents += totalOf(ours);
    for (const [code, count] of ours) {
      const matched = Math.min(count, left.get(inNewer[code] ?? -1) ?? 0);
      overlap.matched += matched;
      if (matched) add(left, inNewer[code]!, -matched);
    }
    for (const [code, count] of ours) {
      if (inNewer[code] !== undefined) continue;
      if (!lost.has(code)) lost.set(code, { events: 0, found: new Map() });
      lost.get(code)!.events += count;
      for (const [other, unmatched] of left) add(lost.get(code)!.found, other, Math.min(count, unmatched));
    }
  }

  people.counterpart.forEach((other, person) => {
    if (other < 0) return;
    const theirs = daysOf(newer, people.newer, other, older.last);
    for (const [day, counts] of theirs) if (day >= older.first) overlap.newerEvents += totalOf(counts);
    for (const [day, ours] of daysOf(older, people.older, person, Infinity)) {
      if (totalOf(theirs.get(day)) < totalOf(ours)) overlap.isCovered = false;
      if (day >= newer.first && day <= newer.last) compareDay(ours, theirs.get(day) ?? new Map());
    }
    for (const counts of theirs.values()) for (const [code, count] of counts) add(spare, code, count);
  });
  // Logs of different activities agree on nothing, and their resources are not each other's.
  if (overlap.matched < overlap.olderEvents / 4) return overlap;
  for (const [code, each] of lost) {
    const renamed = each.events > 0 ? newNameOf(each, spare) : undefined;
    if (renamed === undefined) continue;
    overlap.renamed.push([older.resources[code], newer.resources[renamed]]);
    overlap.matched += each.found.get(renamed)!;
  }
  return overlap;
}, 24);

/** The people of one log who have more events than another gives them, on any day from one up to another. */
export const peopleBeyond = cached(
  (log: Log, other: Log, people: Common, from: number, until: number): number[] =>
    [...people.counterpart.keys()].filter((person) => {
      const counterpart = people.counterpart[person];
      const theirs = counterpart < 0 ? undefined : daysOf(other, people.newer, counterpart, until);
      return [...daysOf(log, people.older, person, until)].some(
        ([day, ours]) => day >= from && totalOf(theirs?.get(day)) < totalOf(ours),
      );
    }),
);
