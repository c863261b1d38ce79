import { problem } from '../text/problem';
import { plain } from '../text/spelling';
import { isTime } from '../text/words';
import { isoDate, looksLikeDate, withoutClock } from './dates';
import { findHeader, widthOf } from './header';
import type { Head, Layout, Narrow } from './layouts/layout';
import { layouts } from './layouts/registry';
import { limits } from './limits';
import { halfWidth } from './numbers';

/** How to read a sheet, as its first rows show. */
export interface Plan {
  /** As written, so that a repeat of it is known. */
  header: string[];
  head: Head;
  layout?: Layout;
  narrows: (Narrow | undefined)[];
  /** The position of the first row below the header. */
  firstRow: number;
  titleRows: number;
}

const isMoment = (cell: string): boolean =>
  cell.includes(':') && looksLikeDate(cell) && looksLikeDate(withoutClock(cell).trim());

/** Cuts a column of moments down to days as it is read, so that a log's dictionary stays small. */
function narrowTimes(name: string, cells: string[]): Narrow | undefined {
  if (!cells.length) return undefined;
  if (cells.every(isMoment)) return withoutClock;
  if (!isTime(name) || !cells.every((cell) => /^1\d{9}(\d{3})?$/.test(cell))) return undefined;
  let [lastDay, lastText] = [NaN, ''];
  return (text) => {
    const day = Math.floor(Number(text.slice(0, 10)) / 86_400);
    if (!(day > 0)) return '';
    if (day !== lastDay) [lastDay, lastText] = [day, isoDate(day)];
    return lastText;
  };
}

export function planFrom(file: string, opening: string[][]): Plan {
  const { names: found, firstRow } = findHeader(opening);
  const rows = opening.slice(firstRow);
  // Unnamed columns at the end are real where the header has cells for them.
  const width = Math.max(
    widthOf(found),
    ...rows.map((row) => Math.min(widthOf(row), found.length || Infinity)),
  );
  if (width > limits.columns) {
    throw problem('read.tooManyColumns', { file, count: width, most: limits.columns });
  }
  const header = Array.from({ length: width }, (_, j) => found[j] ?? '');
  const names = header.map(halfWidth);
  const cells = (j: number): string[] =>
    rows.map((row) => row[j] ?? '').filter((cell) => cell && cell !== header[j]);
  const head = { names, words: names.map(plain), rows, cells };
  const layout = layouts.find((each) => each.recognises(head));
  const own = layout?.narrow?.(head);
  return {
    header,
    head,
    layout,
    narrows: names.map((name, j) => own?.get(j) ?? narrowTimes(name, cells(j))),
    firstRow,
    titleRows: firstRow - Number(found.length > 0),
  };
}
