// A term that has logs and no list of students.
import { keyCount, type Key } from '../build/keys';
import { listOfLogs } from '../build/log-people';
import { tableIn } from '../build/tables';
import type { JoinedTerm, TermColumn } from '../build/term';
import type { Table } from '../read/table';
import { best, named, namesOf } from '../roster/columns';
import { MOODLE_ID } from '../roster/person';
import type { OfLogs } from '../roster/resolved';
import { message } from '../text/message';
import { mayNameSection } from './choose-key';
import type { Entry } from './entry';
import { identityOf, keyNamed, keysOf } from './identity';
import { personKeys } from './in-common';
import type { Inquiry } from './inquiry';
import { openReport } from './ledger';
import { describePeople } from './staff';
import type { OpenTerm } from './term';

/** An entry's own table, before any of its cells were made into rows. */
const fileOf = ({ tables }: Inquiry, { table }: Entry): Table => tableIn(tables, table.file, table.sheet)!;

function keysIn(table: Table, { draft }: Entry): Key[] {
  const given = draft.id?.length ? [keyNamed(table, draft.id)] : [];
  const found = personKeys(table).length || given.length ? personKeys(table) : keysOf(table);
  // An id for each event names nobody.
  const ofPeople = found.filter((key) => keyCount(table, key) < table.rowCount);
  const kept = [...new Set([...given, ...(ofPeople.length ? ofPeople : found)])];
  // Beside a student's id, a bare "Name" is theirs if it never changes for them.
  const isTheirs = (key: Key): boolean =>
    key.kind === 'name' &&
    !kept.includes(key) &&
    keyCount(table, { kind: 'id', columns: [...kept[0].columns, ...key.columns] }) <=
      1.1 * keyCount(table, kept[0]);
  return kept.length ? [...kept, ...keysOf(table).filter(isTheirs)] : [];
}

function columnsOf(table: Table, keys: Key[]): OfLogs['columns'] {
  const all = keys.flatMap(({ kind, columns }) =>
    columns.map((column): OfLogs['columns'][0] => {
      const part = identityOf(column);
      return {
        name: table.layout?.id === 'moodleLog' && kind === 'id' ? MOODLE_ID : column.name,
        from: column.name,
        meaning: part === 'first-name' || part === 'last-name' ? part : kind,
      };
    }),
  );
  return all.filter(({ name }, j) => namesOf(all).indexOf(name) === j);
}

/** Only the latest term can be taken to be running, and only if nobody has said otherwise. */
function assumeRunning(inquiry: Inquiry, position: number): boolean {
  const { terms } = inquiry.draft;
  const { asOf } = terms[position];
  if (asOf !== undefined || position < terms.length - 1) return asOf !== undefined && asOf !== false;
  const path = ['terms', position, 'asOf'];
  inquiry.propose(path, message('calendar.noOutcome'));
  inquiry.assume([[path, true]]);
  return true;
}

/** The term with a list made of its logs' people, where it has none of its own and can do without. */
export function withListOfLogs(inquiry: Inquiry, open: OpenTerm): OpenTerm {
  const { entries, report } = open;
  if (entries[0].role === 'students' || inquiry.history) return open;
  const logs = entries
    .filter(({ role }) => role === 'activity')
    .map((entry) => ({ entry, keys: keysIn(fileOf(inquiry, entry), entry) }))
    .filter(({ keys }) => keys.length);
  const main = best(logs, ({ entry, keys }) => keyCount(fileOf(inquiry, entry), keys[0]));
  if (!main || !assumeRunning(inquiry, report.position)) return open;

  const columns = columnsOf(main.entry.table, main.keys);
  // A table that names people in another way would list them twice, so it is only joined to them.
  const alike = entries.filter(({ table }) => columns.every(({ from }) => named(table.columns, from)));
  const tables = alike.map((entry) => fileOf(inquiry, entry));
  const people = describePeople(
    inquiry,
    report,
    alike.map(({ draft }, i) => ({ table: tables[i], draft })),
    columns,
  );
  const ofLogs: OfLogs = {
    logs: tables.map(({ file, sheet }) => ({ file, sheet })),
    columns,
    without: [...people.keys()].filter((place) => !people[place].isStudent),
  };
  const table = listOfLogs(tables, ofLogs);
  if (!table.rowCount) return open;
  report.people = people;
  report.cautions.push(
    message('calendar.noRoster', { students: table.rowCount, others: ofLogs.without.length }),
  );
  const keys = keysOf(table);
  const key = (named(columns, MOODLE_ID) && keys.find(({ kind }) => kind === 'name')) || keys[0];
  const list = {
    table,
    draft: { file: table.file, sheet: table.sheet, role: 'students' as const, id: namesOf(key.columns) },
    place: alike[0].place,
    rank: alike[0].rank,
    path: alike[0].path,
    role: 'students' as const,
    isImplied: true,
    ofLogs,
    report: openReport(table, [], report.position),
  };
  return { report, entries: [list, ...entries] };
}

function couldBeOutcome(column: TermColumn): boolean {
  if (column.meaning === 'never') return column.maximum !== undefined;
  return !column.isKey && !identityOf(column) && column.meaning !== 'background' && !mayNameSection(column);
}

/** A register, or a log beside a bare list of names, has no outcome either. */
export function assumeRunningIfBare(
  inquiry: Inquiry,
  { columns, sources }: JoinedTerm,
  position: number,
): void {
  const { outcome, terms } = inquiry.draft;
  if (outcome || terms.length > 1 || inquiry.history || columns.some(couldBeOutcome)) return;
  if (sources.some(({ settings }) => settings.role === 'activity')) assumeRunning(inquiry, position);
}
