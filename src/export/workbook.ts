import { utils, write } from '@e965/xlsx';
import { say } from '../text/say';
import type { Sheet } from './student-list';

/** Text is stored as text, so a cell that begins with "=" is never run. */
export function workbookFile({ header, rows }: Sheet): Blob {
  const cells = rows.map((row) => row.map((cell) => (Number.isNaN(cell) ? null : cell)));
  const book = utils.book_new(
    utils.aoa_to_sheet([header, ...cells], { dense: true }),
    say('tables.students'),
  );
  return new Blob([write(book, { type: 'array', bookType: 'xlsx', compression: true })]);
}
