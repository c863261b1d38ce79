// Tests that every row of a file goes through, so each first tries its opening character.
import { cleanCell } from './dictionary';

const MARKDOWN_FENCE = /^\s*(```|~~~)/;

/** A cell that begins with a digit or an ASCII letter still does once it is cleaned. */
function beginsPlainly(cell: string): boolean {
  const code = cell.charCodeAt(0);
  return (code >= 48 && code <= 57) || (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
}

/** Whether a row is only spacing, or the fence around a table that was copied from a message. */
export function isFiller(row: string[]): boolean {
  if (beginsPlainly(row[0] ?? '')) return false;
  return (row.length === 1 && MARKDOWN_FENCE.test(row[0])) || !row.some(cleanCell);
}

export function isHeader(row: string[], header: string[]): boolean {
  if (beginsPlainly(row[0]) && row[0].charCodeAt(0) !== header[0].charCodeAt(0)) return false;
  for (let j = 0; j < header.length; j++) if (cleanCell(row[j] ?? '') !== header[j]) return false;
  return true;
}
