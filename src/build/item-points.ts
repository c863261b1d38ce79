import { atRows } from '../read/dictionary';
import { numberAt } from '../read/numbers';
import { outOf } from '../read/out-of';
import type { Column, Table } from '../read/table';
import { plain } from '../text/spelling';

const POSSIBLE =
  /^(out of|(points|marks) (possible|available)|possible points|max(imum)?( (points|marks?|score|grade))?)$/;

/** In a table with a row for each mark, what each item is out of, by the item's code. */
export function pointsOfItems(table: Table, item: Column, score: Column): (number | undefined)[] {
  const rowsOf = item.values.map((): number[] => []);
  item.codes.forEach((code, row) => rowsOf[code].push(row));
  const possible = table.columns.find((column) => column !== score && POSSIBLE.test(plain(column.name)));
  const ofAll = outOf(score);
  return rowsOf.map((rows, code) => {
    const beside = possible && rows.map((row) => numberAt(possible, row)).find(Boolean);
    return ofAll ?? beside ?? outOf(atRows(score, rows), item.values[code]);
  });
}
