import { decimal, percent } from './format';

export type Cell = string | number | boolean | null | undefined;
export type Row = Record<string, Cell>;

export interface TableColumn {
  /** The rows' key. It is written in the code, never taken from a user's text. */
  key: string;
  label: string;
  /** Decimals to show. It marks the column as numbers. */
  digits?: number;
  /** Shows a share as a percentage. */
  percent?: boolean;
  /** The keys of the ends of its interval, which is shown in brackets. */
  interval?: [lower: string, upper: string];
}

/** Figures as plain data. The page, a CSV file, a chart's tooltips and the report all show it. */
export interface DataTable {
  title: string;
  columns: TableColumn[];
  /** A row whose `marked` is true stands out. */
  rows: Row[];
}

function valueText(value: Cell, column: TableColumn): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string') return value;
  if (column.digits === undefined) return String(value ?? '');
  return (column.percent ? percent : decimal)(value ?? NaN, column.digits);
}

/** "6.1 to 8.5", or nothing where the cell has no interval. */
function intervalText(row: Row, column: TableColumn): string {
  const ends = column.interval?.map((key) => row[key]);
  return ends?.every(Number.isFinite) ? ends.map((end) => valueText(end, column)).join(' to ') : '';
}

/** A cell's text and its bracketed interval, if it has one. A narrow table may break the line between them. */
export function cellParts(row: Row, column: TableColumn): [text: string, interval?: string] {
  const [text, interval] = [valueText(row[column.key], column), intervalText(row, column)];
  if (interval) return [text, `(${interval})`];
  // A column whose rows differ in their units holds its figures ready worded.
  const worded = column.digits !== undefined && /^(.+) (\(.+ to .+\))$/.exec(text);
  return worded ? [worded[1], worded[2]] : [text];
}

/** An estimate's three cells, for a column made by `estimateColumn` with the same key. */
export function estimateCells(key: string, figure?: { estimate: number; lower: number; upper: number }): Row {
  return { [key]: figure?.estimate, [`${key}Lower`]: figure?.lower, [`${key}Upper`]: figure?.upper };
}

export function estimateColumn(key: string, label: string, digits: number, isShare = false): TableColumn {
  return { key, label, digits, percent: isShare, interval: [`${key}Lower`, `${key}Upper`] };
}
