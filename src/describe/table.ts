import { isCompound, isRowNumber, type Key } from '../build/keys';
import { withDetails } from '../build/tables';
import type { JoinedTerm } from '../build/term';
import { steady } from '../read/cache';
import { dayOf } from '../read/dates';
import type { Table } from '../read/table';
import { readTimes } from '../read/times';
import { holdsNumbers } from '../roster/cells';
import { columnOf, namesOf, titleOf } from '../roster/columns';
import type { TableSettings } from '../roster/resolved';
import type { TableDraft } from '../roster/settings';
import { message, quotedList } from '../text/message';
import { problem } from '../text/problem';
import * as words from '../text/words';
import { joiningKey, rosterKey } from './choose-key';
import type { Entry } from './entries';
import { identityOf, keyNamed, keysOf, personPart, tellingColumns } from './identity';
import type { Inquiry } from './inquiry';
import { withParts } from './roles';

const ORDERS = ['day-first', 'month-first'] as const;

function dateOrderOf(
  inquiry: Inquiry,
  { path }: Entry,
  table: Table,
  draft: TableDraft,
  start = '',
): TableDraft['dateOrder'] {
  if (!draft.time) return draft.dateOrder;
  const column = columnOf(table, draft.time);
  const where = { column: column.name, file: titleOf(table) };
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

function foundIn(table: Table, draft: TableDraft, key: Key, listsStudents: boolean): TableSettings['found'] {
  const isCount = (column: Table['columns'][0]): boolean =>
    !key.columns.includes(column) && holdsNumbers(column) && !identityOf(column);
  return {
    idKind: key.kind,
    keys: keysOf(table).map(({ kind, columns }) => ({ kind, columns: namesOf(columns) })),
    person: listsStudents && isCompound(key) ? personPart(key).name : undefined,
    telling: listsStudents ? namesOf(tellingColumns(table, key)) : undefined,
    inWeeks: [draft.time ?? '', draft.due ?? ''].filter(words.isWeek),
    counts: draft.week ? namesOf(table.columns.filter(isCount)) : undefined,
    handInEvents: table.columns.find(({ meaning }) => meaning === 'event')?.values.filter(words.isHandIn),
  };
}

/**
 * Settles what a table's rows are, and by which key it names people.
 * @param term The term so far; none for the table that lists its students.
 */
export function describeTable(
  inquiry: Inquiry,
  entry: Entry,
  start: string | undefined,
  term?: JoinedTerm,
): TableSettings {
  const { role, details, path } = entry;
  const partsBeside = (id?: string[]): TableDraft =>
    withParts(entry.table, { ...entry.draft, id }, role, details);
  const table = details ? withDetails(entry.table, partsBeside(entry.draft.id).item!, details) : entry.table;
  const file = titleOf(table);
  const proposeKey = (): Key => (term ? joiningKey(table, term) : rosterKey(table));
  const key = entry.draft.id ? keyNamed(table, entry.draft.id) : proposeKey();
  const id = isRowNumber(table, key) ? [] : namesOf(key.columns);
  const draft = partsBeside(id);
  if (!entry.draft.role && !table.layout)
    inquiry.propose([...path, 'role'], message('proposed.role', { file, role }));
  if (!entry.draft.id) {
    const grounds = term ? 'proposed.joiningKey' : 'proposed.rosterKey';
    inquiry.propose(
      [...path, 'id'],
      id.length ? message(grounds, { file, key: quotedList(id) }) : message('proposed.rowNumber', { file }),
    );
  }
  const dateOrder = dateOrderOf(inquiry, entry, table, draft, start);
  return steady(entry.table, { ...draft, role, id, dateOrder, found: foundIn(table, draft, key, !term) });
}
