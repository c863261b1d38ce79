import { isCompound, isRowNumber, type Key } from '../build/keys';
import { stacked } from '../build/sections';
import { tableIn, withDetails } from '../build/tables';
import { unfolded } from '../build/unfold';
import type { JoinedTerm } from '../build/term';
import { cached, steady } from '../read/cache';
import { dayOf } from '../read/dates';
import type { Table } from '../read/table';
import { readTimes } from '../read/times';
import { holdsDates, holdsNumbers } from '../roster/cells';
import { columnOf, namesOf, titleOf } from '../roster/columns';
import { ROW_NUMBER } from '../roster/person';
import type { Cells, TableSettings } from '../roster/resolved';
import type { TableDraft } from '../roster/settings';
import { message, quotedList } from '../text/message';
import { problem } from '../text/problem';
import * as words from '../text/words';
import { joiningKey, mayNameSection, rosterKey } from './choose-key';
import type { Entry } from './entry';
import { identityOf, keyNamed, keysOf, personPart, tellingColumns } from './identity';
import type { Inquiry } from './inquiry';
import { withParts } from './roles';

const ORDERS = ['day-first', 'month-first'] as const;

function dateOrderOf(
  inquiry: Inquiry,
  { path, cells }: Entry,
  table: Table,
  draft: TableDraft,
  start = '',
): TableDraft['dateOrder'] {
  if (!draft.time) return draft.dateOrder;
  const column = columnOf(table, draft.time);
  const where = { column: cells?.timeColumn ? cells.columns[0].name : column.name, file: titleOf(table) };
  const { doubt, order, days, lacksYear } = readTimes(column, draft.dateOrder, dayOf(start));
  if (doubt) {
    inquiry.ask({
      kind: 'dateOrder',
      text: message('ask.dateOrder', { ...where, example: doubt }),
      choices: ORDERS.map((each) => ({
        label: message(`data.order.${each}`),
        changes: [[[...path, 'dateOrder'], each]],
      })),
      holdsUp: true,
    });
    return ORDERS[0];
  }
  if (days.every(Number.isNaN) && (start || !lacksYear))
    throw problem('data.noDates', { ...where, example: column.values[1] ?? '' });
  return draft.dateOrder ?? order;
}

const datesJoining = (column: Table['columns'][0]): boolean =>
  words.isJoining(column.name) && holdsDates(column);

function foundIn(table: Table, draft: TableDraft, key: Key, listsStudents: boolean): TableSettings['found'] {
  const isCount = (column: Table['columns'][0]): boolean =>
    !key.columns.includes(column) && holdsNumbers(column) && !identityOf(column);
  return {
    idKind: key.kind,
    keys: keysOf(table).map(({ kind, columns }) => ({ kind, columns: namesOf(columns) })),
    person: listsStudents && isCompound(key) ? personPart(key).name : undefined,
    telling: listsStudents ? namesOf(tellingColumns(table, key)) : undefined,
    sectionColumns: listsStudents ? namesOf(table.columns.filter(mayNameSection)) : undefined,
    joinedAt: draft.role === 'students' ? table.columns.find(datesJoining)?.name : undefined,
    inWeeks: [draft.time ?? '', draft.due ?? ''].filter(words.isWeek),
    counts: draft.week ? namesOf(table.columns.filter(isCount)) : undefined,
    handInEvents: table.columns.find(({ meaning }) => meaning === 'event')?.values.filter(words.isHandIn),
  };
}

/** Terms that share a table each have their own settings for it. */
const useIn = cached<Table, [position: number, role: string], object>(() => ({}), 64);

function tableOf([entry, ...others]: Entry[]): Table {
  const { table, draft, role, details } = entry;
  if (details) return withDetails(table, withParts(table, draft, role, details).item!, details);
  if (!others.length) return table;
  return stacked(
    table,
    others.map((each) => each.table),
    [entry, ...others].map((each) => each.draft.section!),
  );
}

/** A student who is in two sections is one student, so the key is that of a section alone. */
function keyOfList(table: Table, { table: first }: Entry): Key {
  const key = rosterKey(first);
  return keyNamed(table, isRowNumber(first, key) ? [] : namesOf(key.columns));
}

/** Each row that is made from a cell keeps what names its student, and its time. */
function cellsOf({ cells }: Entry, { id, time }: TableDraft, { keys }: TableSettings['found']): Cells {
  const kept = [...id!, ...keys.flatMap(({ columns }) => columns), ...(cells!.timeColumn ? [] : [time!])];
  return { ...cells!, kept: [...new Set(kept)] };
}

/**
 * Settles what a table's rows are, and by which key it names people.
 * @param sections Its entry, and those of any sections that are stacked below it.
 * @param term The term so far; none for the table that lists its students.
 */
export function describeTable(
  inquiry: Inquiry,
  sections: Entry[],
  position: number,
  term?: JoinedTerm,
): TableSettings {
  const [entry, ...others] = sections;
  const { role, details, path } = entry;
  const { start } = inquiry.draft.terms[position];
  const partsBeside = (id?: string[]): TableDraft =>
    withParts(entry.table, { ...entry.draft, id }, role, details);
  const table = tableOf(sections);
  const file = titleOf(table);
  const proposeKey = (): Key => (term ? joiningKey(table, term) : keyOfList(table, entry));
  const key = entry.draft.id ? keyNamed(table, entry.draft.id) : proposeKey();
  const id = isRowNumber(table, key) ? [] : namesOf(key.columns);
  const draft = partsBeside(id);
  if (!entry.draft.role && !table.layout)
    inquiry.propose([...path, 'role'], message('proposed.role', { file, role }));
  if (!entry.draft.id && !entry.isImplied) {
    const grounds = term ? 'proposed.joiningKey' : 'proposed.rosterKey';
    inquiry.propose(
      [...path, 'id'],
      id.length ? message(grounds, { file, key: quotedList(id) }) : message('proposed.rowNumber', { file }),
    );
  }
  const found = {
    ...foundIn(table, draft, key, !term),
    folded: entry.folded,
    ofLogs: entry.ofLogs,
    download: entry.download,
  };
  if (others.length)
    found.sections = others.map((each) => ({
      draft: { ...each.draft, role, id: undefined, replaces: undefined },
      folded: each.folded,
    }));
  const named = {
    ...draft,
    replaces: undefined,
    role,
    id: entry.cells?.timeColumn && !id.length ? [ROW_NUMBER] : id,
  };
  if (entry.cells) found.cells = cellsOf(entry, named, found);
  const timed = found.cells
    ? unfolded(tableIn(inquiry.tables, table.file, table.sheet)!, found.cells)
    : table;
  const dateOrder = dateOrderOf(inquiry, entry, timed, draft, start);
  return steady(useIn(entry.table, position, role), { ...named, dateOrder, found });
}
