import { tidy } from '../text/spelling';
import { isName, isOnlyIdWords } from '../text/words';
import { quantile } from '../numeric/summary';
import { looksLikeDate } from './dates';
import { isEmptyText, isWording, looksNumeric } from './numbers';

const isValue = (cell: string): boolean => looksNumeric(cell) || looksLikeDate(cell);

export const widthOf = (row: string[]): number => row.findLastIndex((cell) => cell !== '') + 1;

const filled = (row: string[]): string[] => row.filter(Boolean);

/** Whether a row is built like the one after it, and so is a student's rather than a header. */
function isLikeNext(row: string[], next: string[] | undefined): boolean {
  if (!next || row.some((cell) => isOnlyIdWords(cell) || isName(cell)) || !row.some(isValue) || !row[0])
    return false;
  return row.every(
    (cell, j) => isEmptyText(cell) || isEmptyText(next[j] ?? '') || isValue(cell) === isValue(next[j]),
  );
}

/** Whether a row names groups of columns: it has gaps, and the next has words in full, some of them over values. */
function namesGroups([row, next, ...rest]: string[][]): boolean {
  const width = widthOf(next ?? []);
  const gaps = width - filled(row).length;
  if (!rest.length || gaps <= Number(!row[0]) || row.some(isValue)) return false;
  const isOverValues = (j: number): boolean =>
    rest.filter((each) => isValue(each[j] ?? '')).length > rest.length / 2;
  const names = next.slice(0, width);
  return (
    names.every((cell) => isWording(cell) && !looksLikeDate(cell)) && names.some((_, j) => isOverValues(j))
  );
}

/** Where the header is among a file's first rows, past any title. Without one, `names` is empty. */
export function findHeader(rows: string[][]): { names: string[]; firstRow: number } {
  const usual = quantile(rows.map(widthOf), 0.8);
  const fullest = Math.max(...rows.map((row) => filled(row).length));
  // A title such as "Exported:,2024-05-01" can be as wide as a narrow table.
  const isTitle = (row: string[]): boolean =>
    row[0].endsWith(':') || (filled(row).length < 2 && !!row[0] && fullest > 1);
  const at = Math.max(
    0,
    rows.findIndex((row) => widthOf(row) >= 0.7 * usual && !isTitle(row)),
  );
  // Some sheets put a row of dates above the names of the assignments.
  const isAbove =
    !rows[at][0] && filled(rows[at]).every(looksLikeDate) && !!rows[at + 1] && !rows[at + 1].some(isValue);
  const header = isAbove || namesGroups(rows.slice(at)) ? at + 1 : at;
  return isLikeNext(rows[header], rows[header + 1])
    ? { names: [], firstRow: header }
    : { names: rows[header], firstRow: header + 1 };
}

/** Empty headers are numbered, and a repeated one gets "(2)". */
export function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((written, j) => {
    const base = written.replace(/\s+/g, ' ') || `Column ${j + 1}`;
    let name = base;
    for (let copy = 2; taken.has(tidy(name)); copy++) name = `${base} (${copy})`;
    taken.add(tidy(name));
    return name;
  });
}
