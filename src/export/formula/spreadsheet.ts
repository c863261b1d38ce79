import { SPREADSHEET_DAY_OF_1970 } from '../../read/times';
import type { Writing } from '../../roster/writing';
import { problem } from '../../text/problem';
import { literal, placeIn, type Dialect } from './dialect';

/** Excel's limits on a formula, and on a text inside one. */
export const LONGEST_FORMULA = 8192;
const PIECES_OF_TEXT = /[^]{1,120}/gu;
/** What the last formula needs for itself, besides its terms and its check of the headings. */
const ROOM_TO_FINISH = 500;
/** Goes round each of a list of spellings. */
const FENCE = '¦';

/** A, B, … Z, AA. */
export const columnLetters = (place: number): string =>
  (place < 26 ? '' : columnLetters(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));

const quoted = (text: string): string =>
  (text.match(PIECES_OF_TEXT) ?? ['']).map((piece) => `"${piece.replaceAll('"', '""')}"`).join('&');

/** A cell's text without its padding, and the same done here to a text that it is compared with. */
const cleaned = (cell: string): string => `TRIM(CLEAN(SUBSTITUTE(${cell},UNICHAR(160)," ")))`;
const asCleaned = (text: string): string =>
  text
    .replaceAll('\u00a0', ' ')
    .replace(/[^ -\u{10ffff}]/gu, '')
    .replace(/ +/g, ' ');

const joined =
  (name: string, empty: string) =>
  (conditions: string[]): string =>
    conditions.length > 1 ? `${name}(${conditions.join(',')})` : (conditions[0] ?? empty);
const any = joined('OR', '1=0');

/** Whether a cell holds what a sheet makes of a text on opening a file: 7 of "007", or a date of "10-20". */
function isConversionOf(cell: string, text: string): string[] {
  if (/^(true|false)$/i.test(text)) return [`AND(ISLOGICAL(${cell}),${cell}=${text.toUpperCase()}())`];
  if (!/\d/.test(text) || /\p{L}{5}/u.test(text) || /^(0|[1-9]\d{0,9})$/.test(text)) return [];
  const value = Number.isFinite(Number(text)) ? literal(Number(text)) : `VALUE(${quoted(text)})`;
  return [`IFERROR(AND(ISNUMBER(${cell}),${cell}=${value}),1=0)`];
}

/** The cell's number, or an error. The sheet may have made a number of its text, or not. */
function byRule(cell: string, writing: Writing): string {
  if (writing.kind !== 'number')
    return `IF(ISNUMBER(${cell}),INT(${cell}),DATEVALUE(LEFT(TRIM(${cell}),10)))-${SPREADSHEET_DAY_OF_1970}`;
  const { column, percentages, thousands, replacements } = writing;
  if (percentages === 'some') throw problem('formula.somePercentages', { column });
  const plain = [...(thousands === 'point' ? [['.', '']] : []), ...replacements].reduce(
    (text, [from, to]) => `SUBSTITUTE(${text},${quoted(from)},${quoted(to)})`,
    cell,
  );
  // A sheet holds 93% as 0.93.
  const held = percentages === 'all' ? `ROUND(100*${cell},10)` : cell;
  return `IF(ISNUMBER(${cell}),${held},IF(TRIM(${cell})="",NA(),NUMBERVALUE(${plain},".",",")))`;
}

/** Runs of terms, each as long as will fit in a formula. */
function inRuns(terms: string[], longest: number): string[] {
  const runs: string[] = [];
  for (const term of terms) {
    if (runs.length && runs.at(-1)!.length + term.length < longest) runs[runs.length - 1] += `+${term}`;
    else runs.push(term);
  }
  return runs;
}

/** For row 2 of a sheet whose first row has the headings. */
export function spreadsheet(): Dialect {
  const columns: string[] = [];
  const cellOf = (column: string): string => `${columnLetters(placeIn(columns, column))}2`;

  function is(column: string, texts: string[]): string {
    const cell = cellOf(column);
    const list = quoted(FENCE + [...new Set(texts.map(asCleaned))].join(FENCE) + FENCE);
    const text = `"${FENCE}"&IFERROR(${cleaned(cell)},"")&"${FENCE}"`;
    const conversions = new Set(texts.flatMap((each) => isConversionOf(cell, each)));
    return any([`ISNUMBER(FIND(LOWER(${text}),LOWER(${list})))`, ...conversions]);
  }

  return {
    number(writing) {
      const read = writing.exceptions.reduce(
        (otherwise, [text, value]) =>
          `IF(${is(writing.column, [text])},${Number.isNaN(value) ? 'NA()' : literal(value)},${otherwise})`,
        byRule(cellOf(writing.column), writing),
      );
      return { value: `IFERROR(${read},0)`, isBlank: `ISERROR(${read})` };
    },
    is,
    choose(branches, otherwise) {
      if (branches.length === 1) return `IF(${branches[0].join(',')},${otherwise})`;
      const steps = branches.map(([condition, then]) => `IF(${condition},${then}-${otherwise},0)`);
      return `(${[otherwise, ...steps].join('+')})`;
    },
    divide: (top, bottom) => `IFERROR(${top}/${bottom},0)`,
    all: joined('AND', '1=1'),
    any,
    not: (condition) => `NOT(${condition})`,
    clamp: (value, low, high) => `MIN(${literal(high)},MAX(${literal(low)},${value}))`,
    whole(terms, finish) {
      // An empty column would pass for one of blanks, so a wrong heading makes the result #N/A.
      const checks = columns.map(
        (name, place) => `IF(${cleaned(`${columnLetters(place)}$1`)}=${quoted(asCleaned(name))},0,NA())`,
      );
      const runs = inRuns([...checks, ...terms], LONGEST_FORMULA - ROOM_TO_FINISH);
      const earlier = runs.slice(0, -1);
      const cells = earlier.map((_, run) => `${columnLetters(columns.length + run)}2`);
      const pieces = [...earlier, finish([...cells, runs.at(-1)].join('+'))].map((piece) => `=${piece}`);
      if (pieces.some(({ length }) => length > LONGEST_FORMULA))
        throw problem('formula.tooLong', { most: LONGEST_FORMULA });
      return { columns, pieces };
    },
  };
}
