import type { Table } from '../read/table';
import { byName, listed, quoted } from '../text/format';
import { Problem } from '../text/problem';
import { tidy } from '../text/spelling';
import { best, titleOf } from './columns';
import { outcomeLikeness } from './outcome';
import { detailsFor, roleOf, withRole } from './roles';
import type { TableDraft } from './settings';

/** A file's tables: by its name, or by its name inside an archive. */
function tablesNamed(tables: Table[], file: string): Table[] {
  const tests = [
    (name: string) => name === file,
    (name: string) => tidy(name.split('/').at(-1)!) === tidy(file) || tidy(name) === `${tidy(file)}.gz`,
  ];
  return tests.map((test) => tables.filter((table) => test(table.file))).find(({ length }) => length) ?? [];
}

function tableOf(tables: Table[], { file, sheet }: Pick<TableDraft, 'file' | 'sheet'>): Table {
  const sheets = tablesNamed(tables, file);
  if (!sheets.length)
    throw new Problem(`The settings need the file ${quoted(file)}, which has not been added. Add it.`);
  const found =
    sheet && sheets.length > 1
      ? sheets.find((each) => tidy(each.sheet ?? '') === tidy(sheet))
      : best(sheets, (each) => each.rowCount * each.columns.length);
  if (found) return found;
  throw new Problem(
    `${quoted(file)} has no sheet ${quoted(sheet!)}. Its sheets are ${listed(sheets.map((each) => quoted(each.sheet!)))}.`,
  );
}

/** An entry that names an archive stands for everything in it. */
export function unpacked(drafts: TableDraft[], tables: Table[]): TableDraft[] {
  return drafts.flatMap((draft) => {
    const inside = new Set(
      tables.map(({ file }) => file).filter((file) => file.startsWith(`${draft.file}/`)),
    );
    return inside.size ? [...inside].map((file) => ({ ...draft, file })) : [draft];
  });
}

export const everyFile = (tables: Table[]): TableDraft[] =>
  [...new Set(tables.map(({ file }) => file))].sort(byName).map((file) => ({ file }));

export interface Entry {
  table: Table;
  draft: TableDraft;
  details?: Table;
}

/** A term's tables, that of the roster first, with each file of details beside its marks. */
export function entriesOf(drafts: TableDraft[], tables: Table[], outcome?: string): Entry[] {
  const all = drafts.map((draft): Entry => ({ draft, table: tableOf(tables, draft) }));
  const role = ({ draft, table }: Entry): string => draft.role ?? roleOf(table);
  for (const entry of all.filter((each) => role(each) === 'marks')) {
    const { table, draft } = entry;
    if (draft.details) entry.details = tableOf(tables, { file: draft.details });
    if (draft.details !== undefined) continue;
    const unassigned = all.filter((each) => !each.draft.role).map((each) => each.table);
    entry.details = detailsFor(table, withRole(table, draft).item!, unassigned);
  }
  const entries = all.filter(({ table }) => !all.some(({ details }) => details === table));
  const lists = entries.filter((entry) => role(entry) === 'students');
  if (!lists.length) {
    const files = listed(
      entries.map(({ table }) => quoted(titleOf(table))),
      4,
    );
    throw new Problem(
      `No file lists the students${files ? `: ${files} ${entries.length > 1 ? 'hold' : 'holds'} only events or marks` : ''}. Add the gradebook, or a table with one row for each student.`,
    );
  }
  const likeness = ({ table }: Entry): number =>
    table.layout?.isBridge
      ? -1
      : Math.max(
          ...table.columns.map((column) =>
            outcome && tidy(column.name) === tidy(outcome) ? 100 : outcomeLikeness(column),
          ),
        );
  const first = lists[0].draft.role ? lists[0] : best(lists, likeness)!;
  return [...new Set([first, ...lists, ...entries])];
}
