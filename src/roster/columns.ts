import { asCodes, type Codes } from '../read/codes';
import type { Column, Table } from '../read/table';
import { byName } from '../text/format';
import { quotedList } from '../text/message';
import { problem } from '../text/problem';
import { cached } from '../read/cache';
import { tidy } from '../text/spelling';

/** The thing with this name, or failing that with this name in another case or spacing. */
export function named<Thing extends { name: string }>(things: Thing[], name: string): Thing | undefined {
  const exact = things.find((each) => each.name === name);
  if (exact) return exact;
  const tidied = tidy(name);
  return things.find((each) => tidy(each.name) === tidied);
}

export const titleOf = ({ file, sheet }: Pick<Table, 'file' | 'sheet'>): string =>
  sheet ? `${file} (${sheet})` : file;

export const namesOf = (things: { name: string }[]): string[] => things.map((each) => each.name);

export function columnOf(table: Table, name: string): Column {
  const column = named(table.columns, name);
  if (column) return column;
  throw problem('data.noSuchColumn', {
    file: titleOf(table),
    name,
    columns: quotedList(namesOf(table.columns), 12),
  });
}

/** The number of rows that hold each of a column's values. */
export const tally = cached((column: Column): Uint32Array => {
  const counts = new Uint32Array(column.values.length);
  for (let row = 0; row < column.codes.length; row++) counts[column.codes[row]]++;
  return counts;
});

export const distinctCount = cached(
  (column: Column): number => tally(column).filter((count, code) => code > 0 && count > 0).length,
);

export const filledCount = (column: Column): number => column.codes.length - tally(column)[0];

/** Rows that agree on some columns, numbered as they first appear. */
export interface Groups {
  ofRow: Codes;
  firstRow: number[];
  sizes: Uint32Array;
}

/** Splits the groups of `ofRow` by one more column, in place, and gives each new group's first row. */
function splitGroups(ofRow: Uint32Array, { codes, values }: Column): number[] {
  // Most values go with one group only, so that the map is seldom needed.
  const usualGroup = new Int32Array(values.length).fill(-1);
  const usualResult = new Uint32Array(values.length);
  const others = new Map<number, number>();
  const firstRow: number[] = [];
  for (let row = 0; row < ofRow.length; row++) {
    const code = codes[row];
    if (usualGroup[code] < 0) {
      usualGroup[code] = ofRow[row];
      usualResult[code] = firstRow.push(row) - 1;
    }
    if (usualGroup[code] === ofRow[row]) ofRow[row] = usualResult[code];
    else {
      const pair = ofRow[row] * values.length + code;
      let group = others.get(pair);
      if (group === undefined) others.set(pair, (group = firstRow.push(row) - 1));
      ofRow[row] = group;
    }
  }
  return firstRow;
}

const groupsBy = cached((table: Table, columns: Column[]): Groups => {
  const ofRow = new Uint32Array(table.rowCount);
  let firstRow = table.rowCount ? [0] : [];
  for (const column of columns) firstRow = splitGroups(ofRow, column);
  const sizes = new Uint32Array(firstRow.length);
  for (let row = 0; row < ofRow.length; row++) sizes[ofRow[row]]++;
  return { ofRow: firstRow.length > 2 ** 16 ? ofRow : asCodes(ofRow, firstRow.length), firstRow, sizes };
});

/** The order of the columns changes no group, so all orders share one result. */
export const groupRows = (table: Table, columns: Column[]): Groups =>
  groupsBy(
    table,
    columns.toSorted((a, b) => byName(a.name, b.name)),
  );

/** The item with the greatest score; the first, where several tie. */
export function best<Thing>(things: Thing[], score: (thing: Thing) => number): Thing | undefined {
  const scores = things.map(score);
  return things[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), -Infinity))];
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
