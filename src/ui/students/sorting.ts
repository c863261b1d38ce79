import { allRows, type Rows } from '../../numeric/rows';
import type { Column } from './columns';

/** With none, the most concerning student comes first. */
export interface Sorting {
  by: string;
  isDescending: boolean;
}

/** Students who are level keep the order that they came in. */
export function sortedRows(rows: Rows, { sortKey }: Pick<Column, 'sortKey'>, isDescending: boolean): Rows {
  const keys = Float64Array.from(rows, (row) => {
    const key = isDescending ? -sortKey(row) : sortKey(row);
    return Number.isNaN(key) ? Number.MAX_VALUE : key;
  });
  return allRows(rows.length)
    .sort((a, b) => keys[a] - keys[b] || a - b)
    .map((place) => rows[place]);
}

export const firstSorting = ({ id, startsDescending = false }: Column): Sorting => ({
  by: id,
  isDescending: startsDescending,
});

/** Pressing a heading sorts one way, then the other, and then not at all. */
export function nextSorting(current: Sorting | undefined, column: Column): Sorting | undefined {
  const first = firstSorting(column);
  if (current?.by !== first.by) return first;
  return current.isDescending === first.isDescending
    ? { ...first, isDescending: !first.isDescending }
    : undefined;
}
