import Papa from 'papaparse';
import { say } from '../text/say';
import type { Cell, DataTable } from '../text/table';
import { mapWithPauses } from './pause';

const ROWS_AT_A_TIME = 250;
/** Papa Parse's own pattern misses a cell with a line break in it. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
/** Without it, Excel reads the file in the computer's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export async function csvFile(header: string[], rows: Cell[][]): Promise<Blob> {
  const lines = (some: Cell[][]): string =>
    Papa.unparse(
      some.map((row) => row.map((cell) => (Number.isNaN(cell) ? null : cell))),
      { escapeFormulae: FORMULA },
    );
  const firsts = Array.from(
    { length: Math.ceil(rows.length / ROWS_AT_A_TIME) },
    (_, k) => k * ROWS_AT_A_TIME,
  );
  const parts = await mapWithPauses(
    firsts,
    (first) => new Blob(['\r\n', lines(rows.slice(first, first + ROWS_AT_A_TIME))]),
  );
  return new Blob([BYTE_ORDER_MARK, lines([header]), ...parts], { type: 'text/csv' });
}

/** Figures are unrounded, and an interval's ends have columns of their own. */
export function tableAsCsv({ columns, rows }: DataTable): Promise<Blob> {
  const fields = columns.flatMap(({ key, label, interval }) => {
    if (!interval) return [{ key, label }];
    return [
      { key, label },
      { key: interval[0], label: say('tables.lowerEnd', { label }) },
      { key: interval[1], label: say('tables.upperEnd', { label }) },
    ];
  });
  return csvFile(
    fields.map(({ label }) => label),
    rows.map((row) => fields.map(({ key }) => row[key])),
  );
}
