import Papa from 'papaparse';
import { decimalMark } from '../text/format';
import { say, worded } from '../text/say';
import type { Cell, DataTable } from '../text/table';
import { mapWithPauses } from './pause';
import { printable } from './printable';

const ROWS_AT_A_TIME = 250;
/** What a formula begins with, in ASCII and in the wide and small forms that East Asian spreadsheets take for it. */
const FORMULA = String.raw`[\s\p{C}"]*[=+\-@＝＋－＠﹦﹢﹣﹫]`;
const STARTS_FORMULA = new RegExp(`^${FORMULA}|^[\\t\\r]`, 'u');
/** A spreadsheet that splits at another separator misses the quotes round a cell, and starts new cells inside it. */
const beforeInnerFormula = (separator: string): RegExp =>
  new RegExp(`[${separator}\\t\\r\\n](?!\\n)(?=${FORMULA})`, 'gu');
/** Where the decimal mark is a comma, spreadsheets part cells with semicolons. */
const DIALECTS = {
  '.': { mark: '.', delimiter: ',', inner: beforeInnerFormula(';') },
  ',': { mark: ',', delimiter: ';', inner: beforeInnerFormula(',') },
};
type Dialect = (typeof DIALECTS)['.'];
/** Without it, Excel reads the file in the computer's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Digits that a spreadsheet would spoil by reading them as a number: it drops zeros in front, and shortens long ones. */
const SPOILT_AS_NUMBER = /^(0\d+|\d{12,}|\+\d+|\d+e\d+)$/i;

interface CsvOptions {
  /** CSV has no types, and quotes do not stop Excel. It keeps ="007" as text, which other programs read as it stands. */
  keepsDigits?: boolean;
}

function guarded(cell: Cell, { mark, inner }: Dialect, { keepsDigits }: CsvOptions): Cell {
  if (typeof cell === 'number') return Number.isNaN(cell) ? null : String(cell).replace('.', mark);
  if (typeof cell !== 'string') return cell;
  if (keepsDigits && SPOILT_AS_NUMBER.test(cell)) return `="${cell}"`;
  const text = printable(cell).replace(inner, "$&'");
  return STARTS_FORMULA.test(text) ? `'${text}` : text;
}

const isEscaped = (cell: unknown): boolean => typeof cell === 'string' && cell.startsWith("'");

/** An apostrophe goes before any text that a spreadsheet would run as a formula. Numbers stay numbers. */
export async function csvFile(header: string[], rows: Cell[][], options: CsvOptions = {}): Promise<Blob> {
  const dialect = DIALECTS[decimalMark()];
  const lines = (some: Cell[][]): string =>
    Papa.unparse(
      some.map((row) => row.map((cell) => guarded(cell, dialect, options))),
      { quotes: isEscaped, delimiter: dialect.delimiter },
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
    fields.map(({ label }) => worded(label)),
    rows.map((row) => fields.map(({ key }) => row[key])),
  );
}
