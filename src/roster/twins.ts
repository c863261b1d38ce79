import { allRows } from '../numeric/rows';
import { cached } from '../read/cache';
import { hashText } from '../numeric/random';
import type { Activity, DatedMarks, Variable } from './roster';

/** The share of two records' facts that they must have in common, and of those facts weighted by rarity. */
const LIKENESS = 0.82;
const RARE_LIKENESS = 0.5;
const BANDS = 8;
const HASHES_IN_BAND = 3;
/** Each student is compared with this many before them in a bucket. */
const NEIGHBOURS = 4;
const TABLE_BITS = 22;

function mix(a: number, b: number): number {
  const hash = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) ^ (hash >>> 13);
}

/** Each student's facts as sorted hashes: a value of a variable, a day's use of a resource, a mark. */
function factsOf(size: number, variables: Variable[], activity?: Activity, marks?: DatedMarks): Int32Array[] {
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
  let end = 0;
  return Array.from({ length: size }, (_, row) => {
    const start = end;
    for (let j = 0; j < variables.length; j++)
      if (!Number.isNaN(variables[j].values[row])) all[end++] = ofValue(names[j], variables[j].values[row]);
    for (let entry = activity?.start[row] ?? 0; activity && entry < activity.start[row + 1]; entry++) {
      all[end++] = mix(mix(1, activity.day[entry]), activity.resource[entry]);
    }
    for (let entry = marks?.start[row] ?? 0; marks && entry < marks.start[row + 1]; entry++) {
      all[end++] = ofValue(mix(marks.item[entry] + 2, marks.day[entry]), marks.score[entry]);
    }
    return all.subarray(start, end).sort();
  });
}

/** Facts are weighted by rarity, so that an empty or ordinary record matches nobody. Pairs to compare come from MinHash (Broder 1997). */
function findTwins(facts: Int32Array[], onTwins: (a: number, b: number) => void): void {
  const size = facts.length;
  const holders = new Int32Array(2 ** TABLE_BITS);
  for (const own of facts) for (let i = 0; i < own.length; i++) holders[own[i] >>> (32 - TABLE_BITS)]++;
  const logs = Float64Array.from({ length: size + 1 }, (_, count) => Math.log(size / count));
  const rarity = (fact: number): number => logs[Math.min(size, holders[fact >>> (32 - TABLE_BITS)])];
  const totals = facts.map((own) => own.reduce((total, fact) => total + rarity(fact), 0));
  // Far more than the best of all pairs would share by chance, with room for facts that go together.
  const telling = 3 * Math.log(size) + 20;

  function areTwins(a: number, b: number): boolean {
    const x = facts[a], y = facts[b]; // prettier-ignore
    if (Math.min(x.length, y.length) < LIKENESS * Math.max(x.length, y.length)) return false;
    let count = 0, shared = 0; // prettier-ignore
    for (let i = 0, j = 0; i < x.length && j < y.length && i - count <= (1 - LIKENESS) * x.length;) {
      if (x[i] === y[j]) {
        count++;
        shared += rarity(x[i]);
      }
      if (x[i] <= y[j]) i++;
      else j++;
    }
    const isAlike = count >= LIKENESS * (facts[a].length + facts[b].length - count);
    return isAlike && shared >= telling && shared >= RARE_LIKENESS * (totals[a] + totals[b] - shared);
  }

  for (let band = 0; band < BANDS; band++) {
    const buckets = new Map<number, number[]>();
    for (let row = 0; row < size; row++) {
      if (totals[row] < telling) continue;
      let signature = 0;
      for (let hash = 0; hash < HASHES_IN_BAND; hash++) {
        const [own, factor] = [facts[row], mix(band + 1, hash + 1) | 1];
        let least = 2 ** 31 - 1;
        for (let i = 0; i < own.length; i++) least = Math.min(least, Math.imul(own[i], factor));
        signature = mix(signature, least);
      }
      const earlier = buckets.get(signature) ?? [];
      for (const other of earlier) if (areTwins(row, other)) onTwins(row, other);
      buckets.set(signature, [row, ...earlier].slice(0, NEIGHBOURS));
    }
  }
}

const inActivity = cached((activity: Activity): [number, number][] => {
  const pairs: [number, number][] = [];
  findTwins(factsOf(activity.start.length - 1, [], activity), (a, b) => pairs.push([a, b]));
  return pairs;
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
