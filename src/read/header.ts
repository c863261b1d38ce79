import { tidy } from '../text/spelling';
import { isName, isOnlyIdWords } from '../text/words';
import { quantile } from '../numeric/summary';
import { isSerialDay } from './dated-headers';
import { looksLikeDate } from './dates';
import { isEmptyText, isWording, looksNumeric } from './numbers';

const isValue = (cell: string): boolean => looksNumeric(cell) || looksLikeDate(cell);

export const widthOf = (row: string[]): number => row.findLastIndex((cell) => cell !== '') + 1;

const filled = (row: string[]): string[] => row.filter(Boolean);

function kindOf(cell: string): 'number' | 'date' | 'other' {
  if (looksNumeric(cell)) return 'number';
  return looksLikeDate(cell) ? 'date' : 'other';
}

const serialDaysIn = (row: string[]): number => row.filter(isSerialDay).length;

/** Whether a row is built like those after it, and so is a student's rather than a header. */
function isLikeRest([row, ...rest]: string[][]): boolean {
  if (
    !rest.length ||
    serialDaysIn(row) > 2 * serialDaysIn(rest[0]) + 2 ||
    row.some((cell) => isOnlyIdWords(cell) || isName(cell)) ||
    !row.some(isValue) ||
    !row[0]
  )
    return false;
  return row.every((cell, j) => {
    const below = rest.find((each) => !isEmptyText(each[j] ?? ''))?.[j];
    return isEmptyText(cell) || !below || kindOf(cell) === kindOf(below);
  });
}

const isOverValues = (rest: string[][], j: number): boolean =>
  rest.filter((each) => isValue(each[j] ?? '')).length > rest.length / 2;

const isLabel = (cell: string): boolean => isWording(cell) && !looksLikeDate(cell);

const MOST_SETTINGS = 40;
const FEWEST_BELOW = 3;

/**
 * Teachers keep weights, maxima and grade boundaries above the header. The header is then the first row that is
 * fuller than all of them, or follows a single row of numbers: distinct words, with values under some. Else 0.
 */
function pastSettings(rows: string[][]): number {
  let fullest = filled(rows[0]).length;
  for (let at = 1; at < Math.min(MOST_SETTINGS, rows.length - FEWEST_BELOW); at++) {
    const names = filled(rows[at]);
    const followsNumbers = names.length >= fullest && filled(rows[0]).filter(looksNumeric).length >= 2;
    const standsOut = at === 1 ? followsNumbers : names.length > fullest;
    fullest = Math.max(fullest, names.length);
    if (!standsOut || !names.every(isWording) || new Set(names).size < 0.8 * names.length) continue;
    const rest = rows.slice(at + 1);
    if (rows[at].some((cell, j) => isLabel(cell) && isOverValues(rest, j))) return at;
  }
  return 0;
}

/** Whether a row names groups of columns: it has gaps, and the next has words in full, some of them over values. */
function namesGroups([row, next, ...rest]: string[][]): boolean {
  const width = widthOf(next ?? []);
  const gaps = width - filled(row).length;
  if (!rest.length || gaps <= Number(!row[0]) || row.some(isValue)) return false;
  const names = next.slice(0, width);
  return names.every(isLabel) && names.some((_, j) => isOverValues(rest, j));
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
  const below = filled(rows[at + 1] ?? []);
  // The marks of a register repeat, and fill only some of its cells.
  const areNames = !below.some(isValue) && new Set(below).size > filled(rows[at]).length / 2 + 1;
  const isAbove = !rows[at][0] && filled(rows[at]).every(looksLikeDate) && areNames;
  const header = at + (pastSettings(rows.slice(at)) || Number(isAbove || namesGroups(rows.slice(at))));
  return isLikeRest(rows.slice(header))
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
