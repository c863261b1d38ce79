import { allRows } from '../numeric/rows';
import { hashText } from '../numeric/random';
import type { Activity, DatedMarks, Variable } from './roster';

/** The share of two records' information that they must have in common. */
const LIKENESS = 0.8;
const BANDS = 8;
const HASHES_IN_BAND = 3;
/** Each student is compared with this many before them in a bucket. */
const NEIGHBOURS = 3;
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
  const all = new Int32Array(size * variables.length + (activity?.day.length ?? 0) + (marks?.day.length ?? 0));
  let end = 0;
  return Array.from({ length: size }, (_, row) => {
    const start = end;
    for (let j = 0; j < variables.length; j++) if (!Number.isNaN(variables[j].values[row])) all[end++] = ofValue(names[j], variables[j].values[row]);
    for (let entry = activity?.start[row] ?? 0; activity && entry < activity.start[row + 1]; entry++) {
      all[end++] = mix(mix(1, activity.day[entry]), activity.resource[entry]);
    }
    for (let entry = marks?.start[row] ?? 0; marks && entry < marks.start[row + 1]; entry++) {
      all[end++] = ofValue(mix(marks.item[entry] + 2, marks.day[entry]), marks.score[entry]);
    }
    return all.subarray(start, end).sort();
  });
}

/**
 * Groups people whose records are copies or near-copies. Facts are weighted by their rarity, so that an empty
 * or ordinary record matches nobody. Pairs to compare come from MinHash (Broder 1997). No outcome is read.
 * @returns A number for each row, the same for one person and for twins, and how many rows have a twin.
 */
export function groupTwins(person: Int32Array, variables: Variable[], activity?: Activity, marks?: DatedMarks): { groups: Int32Array; twins: number } {
  const size = person.length;
  const facts = factsOf(size, variables, activity, marks);
  const holders = new Int32Array(2 ** TABLE_BITS);
  for (const own of facts) for (let i = 0; i < own.length; i++) holders[own[i] >>> (32 - TABLE_BITS)]++;
  const logs = Float64Array.from({ length: size + 1 }, (_, count) => Math.log(size / count));
  const rarity = (fact: number): number => logs[Math.min(size, holders[fact >>> (32 - TABLE_BITS)])];
  const totals = facts.map((own) => own.reduce((total, fact) => total + rarity(fact), 0));
  // Far more than the best of all pairs would share by chance, with room for facts that go together.
  const telling = 3 * Math.log(size) + 20;

  function areTwins(a: number, b: number): boolean {
    if (Math.min(totals[a], totals[b]) < LIKENESS * Math.max(totals[a], totals[b])) return false;
    let shared = 0;
    for (let i = 0, j = 0; i < facts[a].length && j < facts[b].length; ) {
      if (facts[a][i] === facts[b][j]) shared += rarity(facts[a][i]);
      if (facts[a][i] <= facts[b][j]) i++;
      else j++;
    }
    return shared >= telling && shared >= LIKENESS * (totals[a] + totals[b] - shared);
  }

  const leader = allRows(size);
  const find = (of: number): number => {
    while (leader[of] !== of) of = leader[of] = leader[leader[of]];
    return of;
  };
  const hasTwin = new Uint8Array(size);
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
      for (const other of earlier) {
        const [a, b] = [find(person[row]), find(person[other])];
        if (person[row] === person[other] || (a === b && hasTwin[row]) || !areTwins(row, other)) continue;
        leader[Math.max(a, b)] = Math.min(a, b);
        hasTwin[row] = hasTwin[other] = 1;
      }
      buckets.set(signature, [row, ...earlier].slice(0, NEIGHBOURS));
    }
  }
  return { groups: person.map(find), twins: hasTwin.reduce((a, b) => a + b, 0) };
}
