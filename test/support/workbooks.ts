// A simulated class with advisers, and what they do to their workbooks.
import { read, utils, write } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { markOf } from '../../src/read/layouts/own-workbook';
import { csv } from './study';
import { classOf, exportsOf } from './weekly';

export const ADVISERS = ['Ada Obi', 'ADA-OBI', 'Bo/Li', 'CON', 'Zoë Roy', '=Eve', '王芳', 'Hal Ng'];

/** The exports after a week. Those of week 4 are of Monday 5 October 2026. */
export function advisedExports(week, count = 48, advisers = ADVISERS) {
  const students = classOf(count);
  const rows = students.map(({ id }, i) => [id, advisers[i % advisers.length], i % 3 ? 'Female' : 'Male']);
  return { ...exportsOf(students, week), 'advisers.csv': csv([['ID number', 'Adviser', 'Gender'], ...rows]) };
}

export const SPLIT = {
  columns: { Adviser: { shown: true }, Gender: { shown: true, protected: true } },
  decision: { capacity: 0.5, split: { column: 'Adviser' } },
};

export function cellsOf(bytes) {
  const { Sheets, SheetNames } = read(bytes);
  return utils.sheet_to_json(Sheets[SheetNames[0]], { header: 1, defval: '' });
}

/** Each workbook's cells, by its name. */
export async function booksIn(zip) {
  const entries = Object.entries(unzipSync(new Uint8Array(await zip.arrayBuffer())));
  return Object.fromEntries(entries.map(([name, bytes]) => [name, cellsOf(bytes)]));
}

/** A sheet with its first rows filled in, each from an object of fields. */
export function filled([header, ...rows], ...typed) {
  const withTyped = (row, i) =>
    header.map(
      (heading, j) =>
        Object.entries(typed[i] ?? {}).find(([field]) => heading.includes(markOf(field)))?.[1] ?? row[j],
    );
  return [header, ...rows.map(withTyped)];
}

export function saved(cells, name = 'filled.xlsx', Props = {}) {
  const book = { ...utils.book_new(utils.aoa_to_sheet(cells)), Props };
  return new File([write(book, { type: 'array', bookType: name.split('.').at(-1) })], name);
}
