// In a list with names alone, someone whose name was mended between two exports.
import { namingOf } from '../../build/keys';
import type { Table } from '../../read/table';
import type { Naming } from '../../roster/person';
import { nearlySame, sharesWord, wordsOf } from '../../text/spelling';
import { agreementOf } from './agreement';
import { addsUp, compared, isMeasured, type Compared } from './lists';
import type { People } from './people';

export interface Respelt {
  was: string;
  /** Of that one student. */
  naming: Naming;
}

/** So many marks alike prove it for names that only share a word, as after a marriage. */
const FEWEST_FOR_NEW_NAME = 3;
const MOST_PAIRS = 2500;

function rowsNotIn(own: People, other: People): number[] {
  return [...own.numbers].flatMap(([spelt, person]) =>
    spelt && !other.numbers.has(spelt) ? own.firstRow[person] : [],
  );
}

/** How many marks two rows share; none if they differ in any. Someone who joins late has none of the earlier ones. */
function marksAlike({ pairs }: Compared, older: number, newer: number): number {
  const agreements = pairs
    .filter((pair) => isMeasured(pair.older) && pair.times === 1 && !addsUp(pair))
    .map((pair) => agreementOf(pair.older, pair.newer, { older: [older], newer: [newer] }));
  if (agreements.some(({ differing, lost }) => differing || lost)) return 0;
  return agreements.filter(({ both }) => both).length;
}

/** Those whom the two exports prove to be one person: by a like name and the same marks, which fit nobody else. */
export function respeltBetween(older: Table, newer: Table): Respelt[] {
  const both = compared(older, newer);
  if (both?.people.older.key.kind !== 'name') return [];
  const { older: before, newer: after } = both.people;
  const [gone, come] = [rowsNotIn(before, after), rowsNotIn(after, before)];
  if (gone.length * come.length > MOST_PAIRS) return [];
  const proved = gone.flatMap((from) =>
    come.flatMap((to) => {
      const [[was], naming] = [namingOf(before.key, [from]).values, namingOf(after.key, [to])];
      const [ours, theirs] = [was, naming.values[0]].map(wordsOf);
      const isNear = nearlySame(ours, theirs);
      if (!isNear && !sharesWord(ours, theirs)) return [];
      return marksAlike(both, from, to) >= (isNear ? 1 : FEWEST_FOR_NEW_NAME)
        ? [{ from, to, was, naming }]
        : [];
    }),
  );
  return proved
    .filter(
      (one) => !proved.some((other) => other !== one && (other.from === one.from || other.to === one.to)),
    )
    .map(({ was, naming }) => ({ was, naming }));
}
