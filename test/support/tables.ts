// Tables as the reader gives them, before anything is described or built.
import Papa from 'papaparse';
import { textAt } from '../../src/read/dictionary';
import { readTables } from '../../src/read/file';
import { numberAt } from '../../src/read/numbers';
import { worded } from '../../src/text/say';

/** The first table of a file, given as its content or as rows. */
export async function tableOf(content, name = 'a.csv') {
  const [table] = await readTables(
    new File([Array.isArray(content) ? Papa.unparse(content) : content], name),
  );
  return table;
}

export const textsOf = (column) => Array.from(column.codes, (_, row) => textAt(column, row));
export const numbersOf = (column) => Array.from(column.codes, (_, row) => numberAt(column, row));
export const meaningsOf = ({ columns }) => columns.map(({ meaning }) => meaning);
export const columnMeaning = ({ columns }, wanted) => columns.find(({ meaning }) => meaning === wanted);
export const notesOf = ({ notes }) => notes.map(worded).join(' ');
export const leftOutOf = ({ leftOut }) =>
  Object.fromEntries(leftOut.map(({ reason, count }) => [reason.id, count]));
