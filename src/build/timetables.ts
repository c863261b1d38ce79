// Students who follow one timetable have much the same activity, and are no copies of each other.
import { append } from '../roster/columns';

/** Each student's facts as sorted hashes, laid out as in `Activity`. */
export interface Facts {
  start: Uint32Array;
  hashes: Int32Array;
}

export type Pair = [number, number];

const MOST_HOLDERS = 14;
const FEWEST_PEERS = 2;
/** A student takes no more classes than this at once. */
const MOST_CLASSES = 8;
const COPY_LIKENESS = 0.95;

const factsAt = ({ start, hashes }: Facts, row: number): Int32Array =>
  hashes.subarray(start[row], start[row + 1]);

function inBoth(a: Int32Array, b: Int32Array): number[] {
  const both: number[] = [];
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) both.push(a[i]);
    if (a[i] <= b[j]) i++;
    else j++;
  }
  return both;
}

/** The first few students who have each of the pairs' facts. */
function holdersOf(facts: Facts, pairs: Pair[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const row of new Set(pairs.map(([a]) => a)))
    for (const fact of factsAt(facts, row)) holders.set(fact, []);
  for (let row = 0; holders.size && row < facts.start.length - 1; row++) {
    for (const fact of factsAt(facts, row))
      if ((holders.get(fact)?.length ?? Infinity) < MOST_HOLDERS) append(holders, fact, row);
  }
  return holders;
}

interface Evidence {
  rarity(fact: number): number;
  /** The rarity that twins must still have in common. */
  telling: number;
  /** Whether a student does the same things each week, so that others with the very same record are classmates. */
  isWeekly(row: number): boolean;
}

/**
 * The pairs that are still alike once what they share with their classmates is taken away. Classmates are the others
 * who have the pair's rarest fact, and a fact that most of them have is the timetable's.
 */
export function beyondTimetables(
  facts: Facts,
  pairs: Pair[],
  { rarity, telling, isWeekly }: Evidence,
): Pair[] {
  const holders = holdersOf(facts, pairs);
  return pairs.filter(([a, b]) => {
    const own = factsAt(facts, a);
    const mayHaveCopies = !isWeekly(a);
    const isCopy = (other: Int32Array, both: number[]): boolean =>
      mayHaveCopies && both.length >= COPY_LIKENESS * (own.length + other.length - both.length);
    let left = inBoth(own, factsAt(facts, b)).sort((x, y) => rarity(y) - rarity(x));
    let unexplained = 0;
    for (let round = 0; round < MOST_CLASSES && left.length && unexplained < telling; round++) {
      const peers = holders.get(left[0])!.flatMap((row) => {
        const both = inBoth(own, factsAt(facts, row));
        return row === a || row === b || isCopy(factsAt(facts, row), both) ? [] : [new Set(both)];
      });
      const isUsual = (fact: number): boolean =>
        peers.length >= FEWEST_PEERS && 2 * peers.filter((peer) => peer.has(fact)).length > peers.length;
      const [rarest, ...rest] = left;
      left = rest.filter((fact) => !isUsual(fact));
      // A fact that goes with few others is rare in its own right.
      if (left.length >= rest.length / 2) unexplained += rarity(rarest);
    }
    return left.reduce((total, fact) => total + rarity(fact), unexplained) >= telling;
  });
}
