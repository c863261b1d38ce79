import { allRows } from '../numeric/rows';
import { cached } from '../read/cache';
import { hashText } from '../numeric/random';
import type { Activity, DatedMarks, Variable } from '../roster/roster';
import { beyondTimetables, type Facts, type Pair } from './timetables';

/** The share of two records' facts that they must have in common, and of those facts weighted by rarity. */
const LIKENESS = 0.82;
const RARE_LIKENESS = 0.5;
const BANDS = 8;
/** Each student is compared with this many before them in a bucket. */
const NEIGHBOURS = 4;
const TABLE_BITS = 22;
const WEEKLY_SHARE = 0.7;

function mix(a: number, b: number): number {
  const hash = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) ^ (hash >>> 13);
}

/** A fact is a value of a variable, a day's use of a resource, or a mark. */
function factsOf(size: number, variables: Variable[], activity?: Activity, marks?: DatedMarks): Facts {
  const bits = new Int32Array(2);
  const number = new Float64Array(bits.buffer);
  const ofValue = (name: number, value: number): number => {
    number[0] = value;
    return mix(mix(name, bits[0]), bits[1]);
  };
  const names = variables.map(({ name }) => hashText(name));
  const all = new Int32Array(
    size * variables.length + (activity?.day.length ?? 0) + (marks?.day.length ?? 0),
  );
  const start = new Uint32Array(size + 1);
  for (let row = 0, end = 0; row < size; start[++row] = end) {
    for (let j = 0; j < variables.length; j++)
      if (!Number.isNaN(variables[j].values[row])) all[end++] = ofValue(names[j], variables[j].values[row]);
    for (let entry = activity?.start[row] ?? 0; activity && entry < activity.start[row + 1]; entry++) {
      all[end++] = mix(mix(1, activity.day[entry]), activity.resource[entry]);
    }
    for (let entry = marks?.start[row] ?? 0; marks && entry < marks.start[row + 1]; entry++) {
      all[end++] = ofValue(mix(marks.item[entry] + 2, marks.day[entry]), marks.score[entry]);
    }
    all.subarray(start[row], end).sort();
  }
  return { start, hashes: all.subarray(0, start[size]) };
}

/** Three MinHashes of a student's facts, mixed into one number. */
function signatureOf({ start, hashes }: Facts, row: number, band: number): number {
  const p = mix(band + 1, 1) | 1, q = mix(band + 1, 2) | 1, r = mix(band + 1, 3) | 1; // prettier-ignore
  let a = 2 ** 31 - 1, b = a, c = a; // prettier-ignore
  for (let i = start[row], end = start[row + 1]; i < end; i++) {
    a = Math.min(a, Math.imul(hashes[i], p));
    b = Math.min(b, Math.imul(hashes[i], q));
    c = Math.min(c, Math.imul(hashes[i], r));
  }
  return mix(mix(mix(0, a), b), c);
}

/** Facts are weighted by rarity, so that an empty or ordinary record matches nobody. Pairs to compare come from MinHash (Broder 1997). */
function findTwins(
  facts: Facts,
  onTwins: (a: number, b: number) => void,
): { rarity(fact: number): number; telling: number } {
  const { start, hashes } = facts;
  const size = start.length - 1;
  const holders = new Int32Array(2 ** TABLE_BITS);
  for (let i = 0; i < hashes.length; i++) holders[hashes[i] >>> (32 - TABLE_BITS)]++;
  const logs = new Float64Array(size + 1).map((_, count) => Math.log(size / count));
  const rarity = (fact: number): number => logs[Math.min(size, holders[fact >>> (32 - TABLE_BITS)])];
  const totals = new Float64Array(size);
  for (let row = 0; row < size; row++)
    for (let i = start[row]; i < start[row + 1]; i++) totals[row] += rarity(hashes[i]);
  // Far more than the best of all pairs would share by chance, with room for facts that go together.
  const telling = 3 * Math.log(size) + 20;

  function areTwins(a: number, b: number): boolean {
    const x = start[a], m = start[a + 1] - x, y = start[b], n = start[b + 1] - y; // prettier-ignore
    if (Math.min(m, n) < LIKENESS * Math.max(m, n)) return false;
    let count = 0, shared = 0; // prettier-ignore
    for (let i = 0, j = 0; i < m && j < n && i - count <= (1 - LIKENESS) * m;) {
      if (hashes[x + i] === hashes[y + j]) {
        count++;
        shared += rarity(hashes[x + i]);
      }
      if (hashes[x + i] <= hashes[y + j]) i++;
      else j++;
    }
    const isAlike = count >= LIKENESS * (m + n - count);
    return isAlike && shared >= telling && shared >= RARE_LIKENESS * (totals[a] + totals[b] - shared);
  }

  const before = new Int32Array(size);
  for (let band = 0; band < BANDS; band++) {
    const latest = new Map<number, number>();
    for (let row = 0; row < size; row++) {
      if (totals[row] < telling) continue;
      // Thirty bits are a key that the engine need not box.
      const bucket = signatureOf(facts, row, band) >> 2;
      before[row] = latest.get(bucket) ?? -1;
      latest.set(bucket, row);
      for (let other = before[row], n = 0; other >= 0 && n < NEIGHBOURS; other = before[other], n++)
        if (areTwins(row, other)) onTwins(row, other);
    }
  }
  return { rarity, telling };
}

/** Whether most of a student's activity comes again, on the same resource, a week later. */
function isWeekly({ start, day, resource }: Activity, row: number): boolean {
  const entries = Array.from({ length: start[row + 1] - start[row] }, (_, i) => start[row] + i);
  const done = new Set(entries.map((entry) => mix(day[entry], resource[entry] + 1)));
  const again = entries.filter((entry) => done.has(mix(day[entry] + 7, resource[entry] + 1)));
  return again.length >= WEEKLY_SHARE * entries.length;
}

const inActivity = cached((activity: Activity): Pair[] => {
  const size = activity.start.length - 1;
  const facts = factsOf(size, [], activity);
  const pairs = new Map<number, Pair>();
  const { rarity, telling } = findTwins(facts, (a, b) => pairs.set(a * size + b, [a, b]));
  // Some of what real copies share is usual among any few students, so less is asked of the rest.
  return beyondTimetables(facts, [...pairs.values()], {
    rarity,
    telling: telling / 2,
    isWeekly: (row) => isWeekly(activity, row),
  });
});

/**
 * Groups people whose activity, or whose other records, are copies or near-copies. No outcome is read.
 * @returns A number for each row, the same for one person and for twins, and how many rows have a twin.
 */
export function groupTwins(
  person: Int32Array,
  variables: Variable[],
  activity?: Activity,
  marks?: DatedMarks,
): { groups: Int32Array; twins: number } {
  const leader = allRows(person.length);
  const find = (of: number): number => {
    while (leader[of] !== of) of = leader[of] = leader[leader[of]];
    return of;
  };
  const hasTwin = new Uint8Array(person.length);
  const join = (row: number, other: number): void => {
    const [a, b] = [find(person[row]), find(person[other])];
    leader[Math.max(a, b)] = Math.min(a, b);
    if (person[row] !== person[other]) hasTwin[row] = hasTwin[other] = 1;
  };
  findTwins(factsOf(person.length, variables, undefined, marks), join);
  for (const [a, b] of activity ? inActivity(activity) : []) join(a, b);
  return { groups: person.map(find), twins: hasTwin.reduce((a, b) => a + b, 0) };
}
