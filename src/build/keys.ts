import { cached } from '../read/cache';
import { textAt } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { columnOf, distinctCount, groupRows } from '../roster/columns';
import { ROW_NUMBER, type KeyKind, type Naming } from '../roster/person';
import type { TableSettings } from '../roster/resolved';

/** A way of telling who a row is about: one column, two parts of a name, or a compound key. */
export interface Key {
  kind: KeyKind;
  columns: Column[];
}

const MOST_KEYS_KEPT = 48;

const rowNumbers = cached((table: Table): Column => {
  const codes = Uint32Array.from({ length: table.rowCount }, (_, row) => row + 1);
  return { name: ROW_NUMBER, values: ['', ...Array.from(codes, String)], codes };
});

/** The key made of the named columns, or of row numbers if none is named. Equal keys are one object. */
export const keyFrom = cached(
  (table: Table, kind: KeyKind, names: string[]): Key => ({
    kind,
    columns: names.length ? names.map((name) => columnOf(table, name)) : [rowNumbers(table)],
  }),
  MOST_KEYS_KEPT,
);

/** A table's own key, and every way in which it names people. */
export const keysIn = (table: Table, { id, found }: TableSettings): [own: Key, all: Key[]] => [
  keyFrom(table, found.idKind, id),
  found.keys.map(({ kind, columns }) => keyFrom(table, kind, columns)),
];

export const isRowNumber = (table: Table, key: Key): boolean => !table.columns.includes(key.columns[0]);

export const isCompound = (key: Key): boolean => key.kind !== 'name' && key.columns.length > 1;

/** What is typed where there is no id. "Na" and "Nan" are names. */
const PLACEHOLDER = /^([-–—?.]+|#?n\/a|\\n)$/i;

function keyPart(column: Column, row: number): string {
  const text = textAt(column, row);
  return PLACEHOLDER.test(text) ? '' : text;
}

export function keyText({ kind, columns }: Key, row: number): string {
  if (columns.length === 1) return keyPart(columns[0], row);
  const parts = columns.map((column) => keyPart(column, row));
  if (kind === 'name') return parts.join(' ').trim();
  return parts.includes('') ? '' : parts.join('|');
}

export const keyCount = (table: Table, { columns }: Key): number =>
  columns.length === 1 ? distinctCount(columns[0]) : groupRows(table, columns).firstRow.length;

export const namingOf = (key: Key, rows: ArrayLike<number>): Naming => ({
  name:
    key.kind === 'name' && key.columns.length > 1 ? 'Name' : key.columns.map(({ name }) => name).join('|'),
  kind: key.kind,
  values: Array.from(rows, (row) => (row < 0 ? '' : keyText(key, row))),
});

/** @param keys The table's own, in which a name of two columns has the first name first. */
export function namingWithParts(key: Key, keys: Key[], rows: ArrayLike<number>): Naming {
  const isSameName = ({ kind, columns }: Key): boolean =>
    kind === 'name' && columns.length === 2 && columns.every((part) => key.columns.includes(part));
  const [first, last] = (keys.find(isSameName)?.columns ?? []).map((column) =>
    Array.from(rows, (row) => (row < 0 ? '' : keyPart(column, row))),
  );
  return { ...namingOf(key, rows), ...(first && { parts: { first, last } }) };
}
