// Whether tables are about the same people, or of the same kind, before any is joined.
import { namingOf, type Key } from '../build/keys';
import { counterparts } from '../build/sections';
import { cached } from '../read/cache';
import type { Table } from '../read/table';
import { holdsDates } from '../roster/cells';
import { distinctCount, groupRows, named } from '../roster/columns';
import { looseKey, tidyKey } from '../roster/key-spelling';
import * as words from '../text/words';
import { keysOf } from './identity';

const ALIKE_SHARE = 0.6;
const FEWEST_SHARED = 3;
const MOST_COLUMNS_ADDED = 2;
const MOST_PEOPLE = 500_000;

/** The keys that can only be people's. A bare "id" or "name" may be a thing's. */
export const personKeys = cached((table: Table): Key[] =>
  keysOf(table).filter(
    ({ kind, columns }) =>
      !!table.layout || kind === 'email' || columns.length > 1 || words.namesPerson(columns[0].name),
  ),
);

const spellingsOf = cached((key: Key, table: Table): Set<string> => {
  const { columns } = key;
  const texts =
    columns.length > 1 ? namingOf(key, groupRows(table, columns).firstRow).values : columns[0].values;
  return new Set(texts.length > MOST_PEOPLE ? [] : texts.filter(Boolean).map(tidyKey).map(looseKey));
});

export const listedBy = (list: Table): Set<string>[] => keysOf(list).map((key) => spellingsOf(key, list));

/** Under headers that say nothing, any column may name the students. */
const mentionedBy = cached((table: Table): Set<string>[] => {
  if (personKeys(table).length) return listedBy(table);
  const columns = table.columns.filter((column) => distinctCount(column) > 2 && !holdsDates(column));
  return columns.map((column) => spellingsOf({ kind: 'id', columns: [column] }, table));
});

function shareAmong(people: Set<string>, others: Set<string>, except?: Set<string>[]): number {
  const found = [...people].filter((text) => others.has(text) && !except?.some((each) => each.has(text)));
  return found.length / (people.size || 1);
}

/** The share of a list's students whom a table mentions, not counting those who are on the lists excepted. */
export const shareMentioned = cached((list: Table, table: Table, except: Table[]): number => {
  const excepted = except.flatMap(listedBy);
  const shares = listedBy(list).flatMap((ours) =>
    mentionedBy(table).map((theirs) => shareAmong(ours, theirs, excepted)),
  );
  return Math.max(0, ...shares);
}, 24);

/** The share of a list's students who are on another. Where both have one column of ids, a name proves nothing. */
export function shareInCommon(list: Table, other: Table): number {
  const idsOf = (table: Table): Key[] => keysOf(table).filter(({ kind }) => kind !== 'name');
  const [ours, theirs] = [list, other].map(idsOf);
  const isInBoth = ({ columns }: Key): boolean => theirs.some((key) => named(key.columns, columns[0].name));
  if (!ours.some((key) => isInBoth(key) && personKeys(list).includes(key)))
    return shareMentioned(list, other, []);
  const shares = ours.flatMap((a) =>
    theirs.map((b) => shareAmong(spellingsOf(a, list), spellingsOf(b, other))),
  );
  return Math.max(...shares);
}

/** The share of a list's students who are on another with like headers. */
export function shareOnList(list: Table, other: Table): number {
  const [ours, theirs] = [list, other].map((table) => {
    const key = personKeys(table)[0] ?? keysOf(table)[0];
    return key ? spellingsOf(key, table) : new Set<string>();
  });
  return shareAmong(ours, theirs);
}

export const hasLikeHeaders = cached((table: Table, other: Table): boolean => {
  // A gradebook gains columns all through the term.
  if (table.layout && table.layout.id === other.layout?.id) return true;
  const shared = counterparts(table.columns, other.columns).filter(Boolean).length;
  const widest = Math.max(table.columns.length, other.columns.length);
  if (shared >= FEWEST_SHARED) return shared >= ALIKE_SHARE * widest;
  return shared === widest && keysOf(table).length > 0 && shareOnList(table, other) < 0.5;
}, 24);

/** Whether one has all the other's headers, and hardly any more. */
export function hasSameColumns(table: Table, other: Table): boolean {
  const [fewer, more] = [table.columns, other.columns].sort((a, b) => a.length - b.length);
  return more.length - fewer.length <= MOST_COLUMNS_ADDED && fewer.every(({ name }) => named(more, name));
}

/** Lists sorted into kinds by their headers, or by any further test, in the order given. */
export function byLikeHeaders<List extends { table: Table }>(
  lists: List[],
  areAlike: (a: List, b: List) => boolean = () => false,
): List[][] {
  const kinds: List[][] = [];
  for (const list of lists) {
    const kind = kinds.find((known) =>
      known.some((each) => hasLikeHeaders(list.table, each.table) || areAlike(each, list)),
    );
    if (kind) kind.push(list);
    else kinds.push([list]);
  }
  return kinds;
}
