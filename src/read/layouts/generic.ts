import { plain } from '../../text/spelling';
import { textAt } from '../dictionary';
import { isEmptyText, looksNumeric } from '../numbers';
import type { Table } from '../table';
import { without } from './shaping';

const SUMMARY =
  /^((class|overall|course|group|grand) )?(averages?|avg|mean|median|totals?|sum|maximum|minimum|std dev|standard deviation|points possible|max(imum)? (points|marks?|score)|out of|moyenne|promedio|media|durchschnitt|mittelwert|gemiddelde)( (general|generale|de la classe))?$/;
const EDGE_ROWS = 6;

/** Leaves out the averages, totals and footnotes that people put at the top or bottom of a list. */
export function withoutSummaries(table: Table): Table {
  const { rowCount, columns } = table;
  const labels = new Map<number, string>();
  for (
    let row = 0;
    row < rowCount;
    row = row === EDGE_ROWS ? Math.max(row + 1, rowCount - EDGE_ROWS) : row + 1
  ) {
    const filled = columns.filter((column) => !isEmptyText(textAt(column, row)));
    const [label, ...rest] = filled.map((column) => textAt(column, row));
    if (!filled.length || looksNumeric(label) || !rest.every(looksNumeric)) continue;
    // In a column of few values, "Average" is a level.
    if (filled[0].codes.filter((code) => code === filled[0].codes[row]).length > 1) continue;
    const isFootnote =
      !rest.length && columns.length > 1 && row >= rowCount - 3 && /(\s\S+){4}|\brows?\b|: /i.test(label);
    if (SUMMARY.test(plain(label)) || isFootnote) labels.set(row, label);
  }
  if (!labels.size) return table;
  const rest = without(table, 'averages, totals or footnotes', (row) => labels.has(row));
  rest.leftOut.at(-1)!.examples = [...labels.values()];
  return rest;
}
