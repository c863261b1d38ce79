import { tableIn } from '../build/tables';
import type { Table } from '../read/table';
import type { Path } from '../recipe/paths';
import { best, named, titleOf } from '../roster/columns';
import type { TableDraft } from '../roster/settings';
import { message } from '../text/message';
import { tidy } from '../text/spelling';
import { askIfCatalogue, cataloguesAmong } from './catalogues';
import { withDatedColumns } from './dated-columns';
import type { Entry } from './entry';
import type { Inquiry } from './inquiry';
import { withLogColumns } from './log-columns';
import { describeTakeovers } from './newer/describe';
import { downloadsAmong } from './newer/seams';
import { tableLikeness } from './outcome-words';
import { detailsFor, PARTS, proposed, roleOf } from './roles';
import { askForSheet, askForTime, askWhatRowsAre } from './table-questions';

function tableNamed(inquiry: Inquiry, { file, sheet }: TableDraft, path: Path): Table | undefined {
  const largest = tableIn(inquiry.tables, file);
  if (!largest) inquiry.setAside('file', path, message('aside.noFile', { file }));
  if (!largest?.sheet || !sheet) return largest;
  const found = inquiry.tables.find((each) => each.file === file && tidy(each.sheet!) === tidy(sheet));
  if (!found) inquiry.setAside('table', [...path, 'sheet'], message('aside.noSheet', { file, sheet }));
  return found ?? largest;
}

function detailsOf(inquiry: Inquiry, { table, draft, path }: Entry, all: Entry[]): Table | undefined {
  const item = named(table.columns, draft.item ?? '')?.name ?? proposed(table, 'item');
  if (draft.details === null || !item) return undefined;
  if (draft.details) return tableNamed(inquiry, { file: draft.details }, [...path, 'details']);
  const unassigned = all.filter((each) => !each.draft.role).map((each) => each.table);
  return detailsFor(table, item, unassigned);
}

/** The entry with its columns spelt as the table spells them, and without those that the table lacks. */
function withKnownColumns(inquiry: Inquiry, { table, draft, path, details }: Entry): TableDraft {
  const columns = [...table.columns, ...(details?.columns ?? [])];
  const spelt = (key: string, name: string): string | undefined => {
    const column = named(columns, name);
    if (!column)
      inquiry.setAside('table', [...path, key], message('aside.noColumnIn', { file: titleOf(table), name }));
    return column?.name;
  };
  const known: TableDraft = { ...draft, file: table.file, sheet: table.sheet };
  for (const part of PARTS) if (draft[part]) known[part] = spelt(part, draft[part]);
  const id = draft.id?.map((name) => spelt('id', name));
  known.id = id?.every((name) => name !== undefined) ? id : undefined;
  known.details = details?.file ?? (draft.details === null ? null : undefined);
  return known;
}

function outcomeLikenessOf({ table }: Entry, outcome = ''): number {
  if (table.layout?.isBridge) return -1;
  return named(table.columns, outcome) ? Infinity : tableLikeness(table);
}

/** The rows of the smallest table that lists students and could hold their outcome. */
function fewestStudents(tables: (Table | undefined)[], drafts: TableDraft[]): number {
  const lists = tables.filter(
    (table, place) => table && (drafts[place].role ?? roleOf(table)) === 'students',
  );
  const likeliest = best(lists as Table[], (table) => tableLikeness(table) + 1 / table.rowCount);
  return likeliest?.rowCount ?? Infinity;
}

/** A term's tables that are open: that of the roster first, with each file of details beside its marks. */
export function entriesOf(inquiry: Inquiry, position: number): Entry[] {
  const draftsNow = (): TableDraft[] => inquiry.draft.terms[position].tables;
  const pathOf = (place: number): Path => ['terms', position, 'tables', place];
  draftsNow().forEach((draft, place) => askForSheet(inquiry, draft, pathOf(place)));
  const order = describeTakeovers(inquiry, position);
  const tables = draftsNow().map((draft, place) =>
    order.includes(place) ? tableNamed(inquiry, draft, pathOf(place)) : undefined,
  );
  const catalogues = cataloguesAmong(inquiry, tables, draftsNow());
  const students = fewestStudents(
    tables.map((table, place) => (catalogues[place] ? undefined : table)),
    draftsNow(),
  );
  const ofHistory = inquiry.history?.shape.files ?? [];
  const all: Entry[] = [];
  order.forEach((place, rank) => {
    const table = tables[place];
    if (!table || tables.indexOf(table) < place || ofHistory.indexOf(titleOf(table)) > 0) return;
    const isCatalogue = !!catalogues[place];
    if (!isCatalogue) {
      askForTime(inquiry, table, draftsNow()[place], pathOf(place));
      askWhatRowsAre(inquiry, table, draftsNow()[place], pathOf(place), students);
    }
    const draft = draftsNow()[place];
    all.push({
      table,
      draft,
      place,
      rank,
      path: pathOf(place),
      role: draft.role ?? roleOf(table),
      isCatalogue,
    });
  });
  const downloads = downloadsAmong(all);
  for (const entry of all) entry.download = downloads.get(entry.place);
  for (const entry of all) if (entry.role === 'marks') entry.details = detailsOf(inquiry, entry, all);
  const entries = all
    .filter(({ table }) => !all.some((other) => other.details === table && other.table !== table))
    .map((entry) => ({ ...entry, draft: withKnownColumns(inquiry, entry) }))
    .flatMap((entry) => withDatedColumns(inquiry, withLogColumns(inquiry, entry)));
  for (const { table, place, path } of entries)
    if (catalogues[place] === 'doubtful') askIfCatalogue(inquiry, table, path);
  const lists = entries.filter(({ role, isCatalogue }) => role === 'students' && !isCatalogue);
  if (!lists.length) return entries;
  const outcome = inquiry.draft.outcome?.column;
  const first =
    lists.find(({ table }) => titleOf(table) === ofHistory[0]) ??
    (lists[0].draft.role ? lists[0] : best(lists, (entry) => outcomeLikenessOf(entry, outcome))!);
  return [...new Set([first, ...lists, ...entries])];
}
