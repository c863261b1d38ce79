import { decimal, percent } from './format';
import { say, worded } from './say';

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
  /** What to show in place of some numbers, as for stages. */
  names?: Record<number, string>;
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
  if (typeof value === 'boolean') return say(value ? 'common.yes' : 'common.no');
  if (typeof value === 'string') return worded(value);
  if (typeof value === 'number' && column.names?.[value]) return column.names[value];
  if (column.digits === undefined) return String(value ?? '');
  return (column.percent ? percent : decimal)(value ?? NaN, column.digits);
}

/** An interval's end is a number, or a figure ready formatted. */
const isEnd = (cell: Cell): boolean => typeof cell === 'string' || Number.isFinite(cell);

/** A cell's text and its bracketed interval, if it has one. A narrow table may break the line between them. */
export function cellParts(row: Row, column: TableColumn): [text: string, interval?: string] {
  const text = valueText(row[column.key], column);
  const ends = column.interval?.map((key) => row[key]);
  if (!ends?.every(isEnd)) return [text];
  const [lower, upper] = ends.map((end) => valueText(end, column));
  return [text, say('tables.interval', { lower, upper })];
}

/**
 * An estimate's three cells, for a column made by `estimateColumn` with the same key.
 * Where a column's rows differ in their units, give its figures ready formatted.
 */
export function estimateCells(key: string, figure?: Record<'estimate' | 'lower' | 'upper', Cell>): Row {
  return { [key]: figure?.estimate, [`${key}Lower`]: figure?.lower, [`${key}Upper`]: figure?.upper };
}

export function estimateColumn(key: string, label: string, digits: number, isShare = false): TableColumn {
  return { key, label, digits, percent: isShare, interval: [`${key}Lower`, `${key}Upper`] };
}
