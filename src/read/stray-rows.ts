import { message } from '../text/message';
import { plain } from '../text/spelling';
import { looksLikeDate } from './dates';
import { textAt } from './dictionary';
import { without } from './layouts/shaping';
import { isEmptyText, isWording, looksNumeric, numberAt } from './numbers';
import { pointsInHeader } from './out-of';
import type { Column, Table } from './table';

const SUMMARY =
  /^((class|overall|course|group|grand) )?(averages?|avg|mean|median|totals?|sum|maximum|minimum|std dev|standard deviation|points possible|max(imum)? (points|marks?|score)|out of|moyenne|promedio|media|durchschnitt|mittelwert|gemiddelde)( (general|generale|de la classe))?$/;
const POSSIBLE = /^(points possible|max(imum)? (points|marks?|score)|out of)$/;
const FOOTNOTE = /(\s\S+){4}|\brows?\b|: |^(page \d|end of|confidential$)/i;
/** Signs alone, anything in brackets, a scale, a pattern for dates, or the name of a unit. */
const UNIT =
  /^([^\p{L}\d]*|[([].*[)\]]|(\/|out of|max\.?)\s*\d+|[dmyja]+([-/.][dmyja]+){2}|units?|text|pts|points?|marks?|percent|years?|days?|hours?)$/iu;
const EDGE_ROWS = 6;
const FOOT_ROWS = 3;
const HEADING_ROWS = 2;
const SAMPLE = 20;

const occursOnce = ({ codes }: Column, row: number): boolean =>
  codes.indexOf(codes[row]) === codes.lastIndexOf(codes[row]);

/** Whether a row has words where the rest of the column has numbers or dates. */
function isOutOfPlace(column: Column, row: number): boolean {
  const text = textAt(column, row);
  if (!isWording(text) || looksLikeDate(text)) return false;
  const others = column.values.slice(1, SAMPLE).filter((other) => other !== text && !isEmptyText(other));
  const values = others.filter((other) => looksNumeric(other) || looksLikeDate(other));
  return values.length > others.length / 2 && occursOnce(column, row);
}

/** A row of units or descriptions, or the rule under the header of a Markdown table. */
function explainsHeader({ columns }: Table, row: number): boolean {
  const texts = columns.map((column) => textAt(column, row));
  if (columns.length < 2 || texts.some((text) => looksNumeric(text) || looksLikeDate(text))) return false;
  const rest = columns.filter((_, j) => !UNIT.test(texts[j]));
  const misplaced = rest.filter((column) => isOutOfPlace(column, row));
  const remarks = new Set(misplaced.map((column) => textAt(column, row)));
  // One student can have a name, and the same remark in place of every mark.
  return (
    remarks.size > 1 || (misplaced.length === rest.length && ![...remarks].some((text) => /\d/.test(text)))
  );
}

/** In any language: a word at the foot of a column in which every row above is an id with digits. */
function isWordBelowIds({ values, codes }: Column, row: number): boolean {
  const above = codes.length - FOOT_ROWS;
  if (row < above || above < SAMPLE || values.length <= above || /\d/.test(values[codes[row]])) return false;
  return codes.subarray(0, above).every((code) => /\d/.test(values[code]));
}

function isSummary({ columns, rowCount }: Table, row: number): boolean {
  const filled = columns.filter((column) => !isEmptyText(textAt(column, row)));
  const [label, ...rest] = filled.map((column) => textAt(column, row));
  if (!filled.length || looksNumeric(label) || !rest.every(looksNumeric)) return false;
  const isAloneAtEnd = !rest.length && columns.length > 1 && row >= rowCount - FOOT_ROWS;
  const isFootnote =
    isAloneAtEnd &&
    (FOOTNOTE.test(label) || (!/\d/.test(label) && (!plain(label) || isOutOfPlace(filled[0], row))));
  const isNamedSo =
    SUMMARY.test(plain(label)) || (filled[0] === columns[0] && isWordBelowIds(filled[0], row));
  // In a column of few values, "Average" is a level.
  return (isNamedSo || isFootnote) && occursOnce(filled[0], row);
}

/** Leaves out the units, averages, totals and footnotes that people put at the top or bottom of a list. */
export function withoutStrayRows(table: Table): Table {
  const { rowCount, columns } = table;
  const first = Array.from({ length: Math.min(EDGE_ROWS, rowCount) }, (_, row) => row);
  const edges = [...first, ...first.map((row) => rowCount - 1 - row)];
  const summaries = edges.filter((row) => isSummary(table, row));
  let units = 0;
  while (units < Math.min(HEADING_ROWS, rowCount) && explainsHeader(table, units)) units++;
  if (!summaries.length && !units) return table;
  const shown = (row: number): string => columns.map((column) => textAt(column, row)).find(Boolean) ?? '';
  const possible = summaries.find((row) => POSSIBLE.test(plain(shown(row))));
  const withPoints = (column: Column): Column => {
    const written = units ? pointsInHeader(` ${textAt(column, 0)}`) : undefined;
    const points = possible === undefined ? written : numberAt(column, possible);
    return points && !column.maximum ? { ...column, maximum: points } : column;
  };
  return without(
    { ...table, columns: columns.map(withPoints) },
    { reason: message('read.summaryRows'), holds: (row) => summaries.includes(row), shown },
    { reason: message('read.unitRows'), holds: (row) => row < units, shown },
  );
}
