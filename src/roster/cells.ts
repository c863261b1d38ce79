import { cached } from '../read/cache';
import { looksLikeDate } from '../read/dates';
import { isEmptyText, readNumbers } from '../read/numbers';
import type { Column } from '../read/table';
import { byName } from '../text/format';
import { tidy } from '../text/spelling';
import { tally } from './columns';
import type { Values } from './roster';

/** A column of numbers may hold this share of stray words, which become blanks. */
const STRAYS = 0.2;
const SAMPLE = 100;

export const numbersOf = (column: Column): Float64Array => readNumbers(column).numbers;

export const holdsNumbers = cached((column: Column): boolean => {
  const [{ statuses }, counts] = [readNumbers(column), tally(column)];
  const rowsWith = (status: string): number =>
    statuses.reduce((rows, each, code) => rows + (each === status ? counts[code] : 0), 0);
  const numbers = rowsWith('number');
  return numbers > 0 && rowsWith('text') <= STRAYS * (numbers + rowsWith('text'));
});

export const holdsWholeNumbers = (column: Column): boolean =>
  numbersOf(column).every((value) => !(value % 1));

export const holdsDates = cached((column: Column): boolean => {
  const sample = column.values.slice(0, SAMPLE).filter((text) => !isEmptyText(text));
  return sample.length > 0 && sample.filter(looksLikeDate).length >= (1 - STRAYS) * sample.length;
});

/** What makes two spellings one level: "f", "F" and "F.", or "1" and "1.0". */
export const levelKey = (text: string): string => tidy(text).replace(/^(-?\d+)[.,]0+$|(\p{L})\.$/u, '$1$2');

/** As `levelKey`, with every way of writing a blank as ''. */
export const outcomeKey = (text: string): string => (isEmptyText(text) ? '' : levelKey(text));

export interface Levels extends Required<Values> {
  counts: number[];
}

/** A column as a category. Each level takes its commonest spelling. */
export const levelsOf = cached((column: Column): Levels => {
  const rows = tally(column);
  const keys = column.values.map((text, code) => (rows[code] && !isEmptyText(text) ? levelKey(text) : ''));
  const spellings = new Map<string, { text: string; rows: number; count: number }>();
  keys.forEach((key, code) => {
    if (!key) return;
    const text = column.values[code];
    const kept = spellings.get(key) ?? { text, rows: 0, count: 0 };
    const isUsual = rows[code] > kept.rows || (rows[code] === kept.rows && text < kept.text);
    spellings.set(key, { ...(isUsual ? { text, rows: rows[code] } : kept), count: kept.count + rows[code] });
  });
  const ordered = [...spellings].sort(([a], [b]) => byName(a, b));
  const places = new Map(ordered.map(([key], place) => [key, place]));
  const placeOf = keys.map((key) => places.get(key) ?? NaN);
  return {
    levels: ordered.map(([, { text }]) => text),
    counts: ordered.map(([, { count }]) => count),
    values: byRow(column, placeOf),
  };
});

/** Spreads a value for each distinct text over the rows. */
export function byRow({ codes }: Column, ofText: ArrayLike<number>): Float64Array {
  const values = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) values[row] = ofText[codes[row]];
  return values;
}

/** A category from each student's text; an empty one is a blank. */
export function categoryOf(texts: string[]): Required<Values> {
  const levels = [...new Set(texts)].filter(Boolean).sort(byName);
  const places = new Map(levels.map((level, place) => [level, place]));
  return { levels, values: Float64Array.from(texts, (text) => places.get(text) ?? NaN) };
}

/** A student's value as text; empty for a blank. */
export const textOf = ({ values, levels }: Values, row: number): string =>
  Number.isNaN(values[row]) ? '' : (levels?.[values[row]] ?? String(values[row]));

/** For showing: "Week 2" before "Week 10". */
export const naturally = new Intl.Collator('en', { numeric: true }).compare;
