// Who is in both of two exports.
import { namingOf, type Key } from '../../build/keys';
import { cached } from '../../read/cache';
import type { Table } from '../../read/table';
import { best, groupRows } from '../../roster/columns';
import { looseKey, tidyKey } from '../../roster/key-spelling';

/** A table's people under one key. The rows that have no key count as one more, spelt ''. */
export interface People {
  key: Key;
  numbers: Map<string, number>;
  ofRow: Uint32Array;
  firstRow: number[];
}

export interface Common {
  older: People;
  newer: People;
  /** Each of the older's people among the newer's; −1 for none. */
  counterpart: Int32Array;
  /** How many are in both. */
  count: number;
}

export const spelling = (text: string): string => looseKey(tidyKey(text));

export const peopleUnder = cached((table: Table, key: Key): People => {
  const groups = groupRows(table, key.columns);
  const numbers = new Map<string, number>();
  const firstRow: number[] = [];
  const ofGroup = namingOf(key, groups.firstRow).values.map((text, group) => {
    const spelt = spelling(text);
    if (!numbers.has(spelt)) numbers.set(spelt, firstRow.push(groups.firstRow[group]) - 1);
    return numbers.get(spelt)!;
  });
  const ofRow = new Uint32Array(table.rowCount);
  for (let row = 0; row < ofRow.length; row++) ofRow[row] = ofGroup[groups.ofRow[row]];
  return { key, numbers, ofRow, firstRow };
});

export const headcount = ({ numbers }: People): number => numbers.size - Number(numbers.has(''));

const between = cached((older: People, newer: People): Common => {
  const counterpart = Int32Array.from(older.numbers.keys(), (spelt) => newer.numbers.get(spelt) ?? -1);
  const named = [...older.numbers.keys()].filter((spelt) => spelt && newer.numbers.has(spelt));
  return { older, newer, counterpart, count: named.length };
}, 48);

/** By the like keys under which most people are found in both. None where the two have no like keys. */
export function inCommon(older: Table, olderKeys: Key[], newer: Table, newerKeys: Key[]): Common | undefined {
  const pairs = olderKeys.flatMap((ours) =>
    newerKeys
      .filter(({ kind, columns }) => kind === ours.kind && columns.length === ours.columns.length)
      .map((theirs) => between(peopleUnder(older, ours), peopleUnder(newer, theirs))),
  );
  return best(pairs, ({ count }) => count);
}
