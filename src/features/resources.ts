import { allRows } from '../numeric/rows';
import type { Snapshot } from '../roster/as-of';
import type { Activity } from '../roster/roster';
import type { Feature } from './frame';

/** Past these, only the most used resources get features of their own. All still count in the totals. */
const MOST_FEATURES = 3000;
const MOST_CELLS = 10_000_000;

/** Week 1 starts on day 0; everything earlier is week 0. */
export const weekOf = (day: number): number => (day < 0 ? 0 : Math.floor(day / 7) + 1);

/** A resource's name as a source. */
export const resourceSource = (resource: string): string => `resource/${resource}`;

function mostUsed(activity: Activity, most: number): Int32Array {
  const entries = new Uint32Array(activity.resources.length);
  for (const resource of activity.resource) entries[resource]++;
  return allRows(entries.length)
    .sort((a, b) => entries[b] - entries[a] || a - b)
    .slice(0, most)
    .sort();
}

/**
 * One feature for each resource and part. `add` is called for each entry, in order of day, with its
 * resource's columns. A resource that nobody in a term has opened is blank there, not zero: that term may
 * not have it, or may call it something else. So is every resource for a student whose activity is unknown.
 */
export function resourceFeatures(
  { size, term }: Snapshot,
  activity: Activity,
  parts: string[],
  add: (columns: Float64Array[], student: number, entry: number) => void,
): Feature[] {
  const most = Math.floor(Math.min(MOST_FEATURES, MOST_CELLS / size) / parts.length);
  const chosen = mostUsed(activity, most);
  const tallies = new Array<{ columns: Float64Array[]; inTerm: boolean[] } | undefined>(
    activity.resources.length,
  );
  for (const resource of chosen) {
    tallies[resource] = { columns: parts.map(() => new Float64Array(size)), inTerm: [] };
  }
  for (let student = 0; student < size; student++) {
    for (let entry = activity.start[student]; entry < activity.start[student + 1]; entry++) {
      const tally = tallies[activity.resource[entry]];
      if (!tally) continue;
      add(tally.columns, student, entry);
      tally.inTerm[term[student]] = true;
    }
  }
  return Array.from(chosen).flatMap((index) => {
    const { columns, inTerm } = tallies[index]!;
    const resource = activity.resources[index];
    const source = { name: resourceSource(resource), group: 'activity', resource } as const;
    return columns.map((values, part) => {
      for (let student = 0; student < size; student++)
        if (!inTerm[term[student]] || activity.unknown[student]) values[student] = NaN;
      return { name: `${source.name}/${parts[part]}`, source, values };
    });
  });
}
