import Papa from 'papaparse';
import type { Cell, DataTable } from '../text/table';

/** Papa Parse's own pattern misses a cell with a line break in it. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
/** Without it, Excel reads the file in the computer's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export function csvFile(header: string[], rows: Cell[][]): Blob {
  const cells = rows.map((row) => row.map((cell) => (Number.isNaN(cell) ? null : cell)));
  const text = Papa.unparse([header, ...cells], { escapeFormulae: FORMULA });
  return new Blob([BYTE_ORDER_MARK, text], { type: 'text/csv' });
}

/** Figures are unrounded, and an interval's ends have columns of their own. */
export function tableAsCsv({ columns, rows }: DataTable): Blob {
  const fields = columns.flatMap(({ key, label, interval }) => [
    { key, label },
    ...(interval?.map((end, i) => ({ key: end, label: `${label}, ${i ? 'upper' : 'lower'}` })) ?? []),
  ]);
  return csvFile(
    fields.map(({ label }) => label),
    rows.map((row) => fields.map(({ key }) => row[key])),
  );
}
