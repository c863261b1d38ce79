import { utils, write } from '@e965/xlsx';
import type { Cell } from '../text/table';
import { asForm } from './form';
import { printable } from './printable';
import type { Sheet } from './lists/sheet';

/** Excel opens no file with a longer text. */
const LONGEST_CELL = 32_767;
/** The format's own way of writing a character, which a reader would turn into one. */
const BEFORE_CODE = /_(?=x[\da-f]{4}_)/gi;

function storable(cell: Cell): Cell {
  if (typeof cell !== 'string') return Number.isNaN(cell) ? null : cell;
  const text = cell.replace(BEFORE_CODE, '_x005F_');
  return printable(text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL - 1)}…` : text);
}

/** Text is stored as text, so a cell that begins with "=" is never run. */
export function workbookFile({ title, header, rows, form }: Sheet): Blob {
  const cells = [header, ...rows].map((row) => row.map(storable));
  const sheet = utils.aoa_to_sheet(cells, { dense: true });
  // A filter sorts whole rows, so that nothing typed is parted from its student.
  if (form) sheet['!autofilter'] = { ref: sheet['!ref']! };
  const book = utils.book_new(sheet, title);
  const bytes = write(book, { type: 'array', bookType: 'xlsx', compression: !form, bookSST: true });
  return new Blob([form ? asForm(new Uint8Array(bytes), form) : bytes]);
}
