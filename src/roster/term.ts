import { cached } from '../read/cache';
import { textAt } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { counted, listed, quoted } from '../text/format';
import { Problem } from '../text/problem';
import { joiningKey, noCommonKey, rosterKey } from './choose-key';
import { columnOf, named, namesOf, titleOf } from './columns';
import type { Entry } from './files';
import { bridgedNamings, joinTable, rowsOfStudents, type Join } from './join';
import { isRowNumber, keyNamed, type Key } from './keys';
import { enterJoin, leaveOut } from './ledger';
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
  const codes = item.values.map(() => new Uint32Array(count));
  join.people.ofRow.forEach((person, row) => {
    for (const student of join.studentsOf[person] ?? []) codes[item.codes[row]][student] = score.codes[row];
  });
  return codes.slice(1).map((own, i) => ({
    ...score,
    name: item.values[i + 1],
    codes: own,
    meaning: 'mark',
    source: score,
    conflicts: 0,
  }));
});

export function joinTerm(entries: Entry[], { reportOf, ask, byHand, term }: Desk): JoinedTerm {
  const first = entries[0].table;
  // A stated role with no id means row numbers; a bare file name leaves the key to be found.
  const givenKey = (table: Table, { id, role }: TableDraft): Key | undefined =>
    id || role === 'students' ? keyNamed(table, id ?? []) : undefined;
  const firstKey = givenKey(first, entries[0].draft) ?? rosterKey(first);
  const students = listStudents(first, firstKey);
  const joined: JoinedTerm = {
    students,
    namings: [...students.namings],
    columns: [],
    logs: [],
    marks: [],
    settings: [],
  };

  function addColumns(columns: StudentColumn[], key: Key, report: FileReport): void {
    for (const column of columns) {
      const [isKey, earlier] = [key.columns.includes(column.source), named(joined.columns, column.name)];
      const isRepeat = earlier?.codes.every(
        (code, row) => !column.codes[row] || earlier.values[code] === textAt(column, row),
      );
      if (earlier && (isKey || isRepeat)) continue;
      joined.columns.push(
        termColumn(
          column,
          earlier ? `${column.name} (${titleOf(report)})` : column.name,
          titleOf(report),
          isKey,
        ),
      );
      if (column.conflicts && !column.meaning?.endsWith('name')) {
        report.notes.push(
          `${counted(column.conflicts, 'student')} had rows that disagree on ${quoted(column.name)}. Such numbers are left blank, and such texts are listed together.`,
        );
      }
    }
  }

  for (const { table: read, draft, details } of entries) {
    const report = reportOf(read);
    Object.assign(report, {
      term,
      role: draft.role,
      settings: { ...draft, file: read.file, sheet: read.sheet },
    });
    const settings = (report.settings = withRole(
      read,
      { ...report.settings!, details: details?.file ?? draft.details },
      details,
    ));
    report.role = settings.role;
    report.label =
      read.layout?.label ?? (settings.week ? `Counts for week ${settings.week}` : LABELS[settings.role!]);
    const table = details ? withDetails(read, settings.item!, details) : read;
    if (details) {
      Object.assign(reportOf(details), {
        term,
        role: 'details',
        label: 'Details of each piece of work',
        joined: details.rowCount,
      });
      report.columns = table.columns.map(({ name }) => ({ name }));
    }
    const key =
      read === first ? firstKey : (givenKey(table, draft) ?? joiningKey(table, students, joined.namings));
    settings.id = isRowNumber(table, key) ? [] : namesOf(key.columns);
    joined.settings.push(settings);

    if (read === first) {
      report.joined = table.rowCount;
      report.found = `${counted(students.ids.length, 'student')}, ${counted(table.columns.length, 'column')}`;
      leaveOut(report, 'about nobody', students.namelessRows);
      if (students.rows.further.size)
        report.notes.push(
          `${counted(students.rows.further.size, 'student')} had several rows, which were merged.`,
        );
      if (students.namesakes.length) {
        report.notes.push(
          `Some students share a key with someone else, and are kept apart: ${listed(students.namesakes.map(quoted), 5)}.`,
        );
      }
      addColumns(
        table.columns.map((column) => byStudent(column, students.rows)),
        key,
        report,
      );
      continue;
    }

    const decided = byHand.matches
      .filter(({ file }) => file === read.file)
      .map(({ who, student }): [string, string | null] => [who, student]);
    const join = joinTable(table, key, students, [...joined.namings], settings.role === 'students', decided);
    const found = enterJoin(report, table, join, students);
    if (!found) throw noCommonKey(table, key, first, students);
    const noun =
      settings.role === 'students' || settings.week ? 'row' : settings.role === 'marks' ? 'mark' : 'event';
    report.found = `${counted(report.read, noun)}, ${counted(found, 'student')}`;
    for (const { who, why, candidates } of report.unmatched.filter((each) => each.why !== 'unknown')) {
      const doubt = why === 'near' ? 'is spelt almost like a student' : 'has the same name as someone else';
      ask({
        kind: 'match',
        file: read.file,
        who,
        candidates,
        term,
        text: `${quoted(who)} in ${read.file} ${doubt}, and is left out until you say who they are.`,
      });
    }

    const count = students.ids.length;
    if (settings.role === 'students') {
      joined.namings.push(...bridgedNamings(join, count));
      addColumns(
        table.columns.map((column) => byStudent(column, rowsOfStudents(join, count))),
        key,
        report,
      );
    } else if (settings.role === 'marks' && !settings.time) {
      addColumns(
        pivoted(join, columnOf(table, settings.item!), columnOf(table, settings.score!), count),
        key,
        report,
      );
    } else joined[settings.role === 'marks' ? 'marks' : 'logs'].push({ table, settings, join, report });
  }
  return joined;
}
