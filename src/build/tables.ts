import { cached } from '../read/cache';
import { atRows } from '../read/dictionary';
import type { Table } from '../read/table';
import { best, columnOf, named } from '../roster/columns';
import { looseKey, tidyKey } from '../roster/key-spelling';
import type { TableSettings } from '../roster/resolved';
import type { TableDraft } from '../roster/settings';
import { listOfLogs } from './log-people';
import { pairUp } from './pair-up';
import { stacked } from './sections';
import { unfolded, withoutColumns } from './unfold';

/** A file's table: the sheet that is named, or else its largest. */
export function tableIn(tables: Table[], file: string, sheet?: string): Table | undefined {
  const sheets = tables.filter((table) => table.file === file);
  if (sheet) return sheets.find((table) => table.sheet === sheet);
  return best(sheets, ({ rowCount, columns }) => rowCount * columns.length);
}

/** A table of marks with its items' details beside each row. */
export const withDetails = cached((table: Table, item: string, details: Table): Table => {
  const [ours, theirs] = [columnOf(table, item), columnOf(details, item)];
  const spelled = (text: string): string => looseKey(tidyKey(text));
  const found = pairUp(
    ours.values.map(spelled),
    Array.from(theirs.codes, (code) => spelled(theirs.values[code])),
  );
  const rows = Int32Array.from(ours.codes, (code) => found[code]?.[0] ?? -1);
  const added = details.columns.filter(({ name }) => !named(table.columns, name));
  return { ...table, columns: [...table.columns, ...added.map((column) => atRows(column, rows))] };
});

function listIn(tables: Table[], { file, sheet }: TableDraft, folded?: string[]): Table {
  const table = tableIn(tables, file, sheet)!;
  return folded ? withoutColumns(table, folded) : table;
}

export function tableFor(tables: Table[], settings: TableSettings): Table {
  const { item, details, section, found } = settings;
  if (found.ofLogs)
    return listOfLogs(
      found.ofLogs.logs.map((log) => listIn(tables, log)),
      found.ofLogs,
    );
  const table = listIn(tables, settings, found.folded);
  if (found.cells) return unfolded(table, found.cells);
  if (found.sections) {
    const others = found.sections.map(({ draft, folded }) => listIn(tables, draft, folded));
    return stacked(table, others, [section!, ...found.sections.map(({ draft }) => draft.section!)]);
  }
  return details ? withDetails(table, item!, tableIn(tables, details)!) : table;
}
