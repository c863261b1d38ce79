import { worded } from '../text/say';
import { cached } from '../read/cache';
import { textAt } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { counted, quoted } from '../text/format';
import { Problem } from '../text/problem';
import { joiningKey, noCommonKey, rosterKey } from './choose-key';
import { columnOf, named, namesOf, titleOf } from './columns';
import type { Entry } from './files';
import { bridgedNamings, joinTable, rowsByValue, rowsOfStudents, type Join } from './join';
import { isRowNumber, keyNamed, type Key } from './keys';
import { enterJoin, enterStudents } from './ledger';
import type { FileReport, Question } from './prepared';
import { withDetails, withRole } from './roles';
import type { ByHand, TableDraft } from './settings';
import { byStudent, listStudents, type Naming, type StudentColumn, type Students } from './students';

/** A table of events or marks, joined to the students. */
export interface Source {
  table: Table;
  settings: TableDraft;
  join: Join;
  report: FileReport;
}

export interface TermColumn extends StudentColumn {
  /** The file that it came from. */
  file: string;
  isKey: boolean;
}

/** One term's files, joined. */
export interface JoinedTerm {
  students: Students;
  namings: Naming[];
  columns: TermColumn[];
  logs: Source[];
  marks: Source[];
  settings: TableDraft[];
}

export interface Desk {
  reportOf(table: Table): FileReport;
  ask(question: Question): void;
  byHand: ByHand;
  term: number;
}

const LABELS = { students: 'Student table', activity: 'Activity log', marks: 'Marks by piece of work' };
const MOST_UNDATED_ITEMS = 500;

const termColumn = cached(
  (column: StudentColumn, name: string, file: string, isKey: boolean): TermColumn => ({
    ...column,
    name,
    file,
    isKey,
  }),
);

/** A long table of marks with no dates, as one column for each item. */
const pivoted = cached((join: Join, item: Column, score: Column, count: number): StudentColumn[] => {
  if (item.values.length > MOST_UNDATED_ITEMS) {
    throw new Problem(
      `${quoted(item.name)} names over ${MOST_UNDATED_ITEMS} pieces of work, and no column dates them. Choose the column of dates.`,
    );
  }
  return rowsByValue(join, count, item)
    .map((rows, code) => byStudent({ ...score, name: item.values[code], meaning: 'mark' }, rows))
    .slice(1);
});

/** Adds a table's columns to the term's, but for those that only repeat an earlier one. */
function addColumns(all: TermColumn[], columns: StudentColumn[], key: Key, report: FileReport): void {
  const file = titleOf(report);
  for (const column of columns) {
    const [isKey, earlier] = [key.columns.includes(column.source), named(all, column.name)];
    const isRepeat = earlier?.codes.every(
      (code, row) => !column.codes[row] || earlier.values[code] === textAt(column, row),
    );
    if (earlier && (isKey || isRepeat)) continue;
    all.push(termColumn(column, earlier ? `${column.name} (${file})` : column.name, file, isKey));
    if (column.conflicts && !column.meaning?.endsWith('name')) {
      report.notes.push(
        `${counted(column.conflicts, 'student')} had rows that disagree on ${quoted(column.name)}. Such numbers are left blank, and such texts are listed together.`,
      );
    }
  }
}

/** Settles what a file's rows are, and puts any details beside them. Its report is filled in as far as that gets. */
function opened({ table: read, draft, details }: Entry, { reportOf, term }: Desk): Omit<Source, 'join'> {
  const report = reportOf(read);
  const given = { ...draft, file: read.file, sheet: read.sheet };
  Object.assign(report, { term, role: draft.role, settings: given });
  const settings = withRole(read, { ...given, details: details?.file ?? draft.details }, details);
  const label = worded(
    read.layout?.label ?? (settings.week ? `Counts for week ${settings.week}` : LABELS[settings.role!]),
  );
  Object.assign(report, { role: settings.role, settings, label });
  if (!details) return { table: read, settings, report };
  const table = withDetails(read, settings.item!, details);
  Object.assign(reportOf(details), {
    term,
    role: 'details',
    label: 'Details of each piece of work',
    joined: details.rowCount,
  });
  report.columns = table.columns.map(({ name }) => ({ name }));
  return { table, settings, report };
}

/** A stated role with no id means row numbers; a bare file name leaves the key to be found. */
const givenKey = (table: Table, { id, role }: TableDraft): Key | undefined =>
  id || role === 'students' ? keyNamed(table, id ?? []) : undefined;

const idOf = (table: Table, key: Key): string[] => (isRowNumber(table, key) ? [] : namesOf(key.columns));

/** A term with only the table that lists its students. */
function startTerm(entry: Entry, desk: Desk): JoinedTerm {
  const key = givenKey(entry.table, entry.draft) ?? rosterKey(entry.table);
  const students = listStudents(entry.table, key);
  const { table, settings, report } = opened(entry, desk);
  settings.id = idOf(table, key);
  enterStudents(report, table, students);
  const columns: TermColumn[] = [];
  addColumns(
    columns,
    table.columns.map((column) => byStudent(column, students.rows)),
    key,
    report,
  );
  return { students, namings: [...students.namings], columns, logs: [], marks: [], settings: [settings] };
}

function askAboutMatches({ file, unmatched }: FileReport, { ask, term }: Desk): void {
  for (const { who, why, candidates } of unmatched.filter((each) => each.why !== 'unknown')) {
    const doubt = why === 'near' ? 'is spelt almost like a student' : 'has the same name as someone else';
    const text = `${quoted(who)} in ${file} ${doubt}, and is left out until you say who they are.`;
    ask({ kind: 'match', file, who, candidates, term, text });
  }
}

export function joinTerm([first, ...others]: Entry[], desk: Desk): JoinedTerm {
  const joined = startTerm(first, desk);
  const { students } = joined;
  const count = students.ids.length;
  // A recipe may name the list of students twice.
  for (const entry of others.filter(({ table }) => table !== first.table)) {
    const { table, settings, report } = opened(entry, desk);
    const key = givenKey(table, entry.draft) ?? joiningKey(table, students, joined.namings);
    settings.id = idOf(table, key);
    joined.settings.push(settings);
    const decided = desk.byHand.matches
      .filter(({ file }) => file === table.file)
      .map(({ who, student }): [string, string | null] => [who, student]);
    const join = joinTable(table, key, students, [...joined.namings], settings.role === 'students', decided);
    const found = enterJoin(report, table, join, students);
    if (!found) throw noCommonKey(table, key, first.table, students);
    const noun =
      settings.role === 'students' || settings.week ? 'row' : settings.role === 'marks' ? 'mark' : 'event';
    report.found = `${counted(report.read, noun)}, ${counted(found, 'student')}`;
    askAboutMatches(report, desk);

    if (settings.role === 'students') {
      joined.namings.push(...bridgedNamings(join, count));
      const columns = table.columns.map((column) => byStudent(column, rowsOfStudents(join, count)));
      addColumns(joined.columns, columns, key, report);
    } else if (settings.role === 'marks' && !settings.time) {
      const columns = pivoted(join, columnOf(table, settings.item!), columnOf(table, settings.score!), count);
      addColumns(joined.columns, columns, key, report);
    } else joined[settings.role === 'marks' ? 'marks' : 'logs'].push({ table, settings, join, report });
  }
  return joined;
}
