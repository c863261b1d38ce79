import type { How } from '../build/join';
import type { Source } from '../build/source';
import type { Students } from '../build/students';
import type { JoinedTerm, TermColumn } from '../build/term';
import { sum } from '../numeric/summary';
import { textAt } from '../read/dictionary';
import { readNumbers } from '../read/numbers';
import type { Table } from '../read/table';
import { namesOf } from '../roster/columns';
import { message, quotedList, type Message } from '../text/message';
import { identityOf } from './identity';
import type { FileReport, Unmatched } from './reading';
import { unclaimed, unmatchedIn } from './unmatched';

const PREVIEW_ROWS = 5;
const MOST_LISTED = 2000;
const MOST_ROWS_CHECKED = 200_000;

function doubtsAboutNumbers({ rowCount, columns }: Table): Message[] {
  if (rowCount > MOST_ROWS_CHECKED) return [];
  return columns.flatMap((column) => {
    const doubt = !identityOf(column) && readNumbers(column).doubt;
    return doubt ? [message('data.thousands', { column: column.name, example: doubt })] : [];
  });
}

export function openReport(table: Table, all: Table[], term: number): FileReport {
  const { file, sheet, rowCount, columns, leftOut, layout } = table;
  return {
    file,
    sheet,
    sheets: all.filter((each) => each.file === file).flatMap((each) => each.sheet ?? []),
    term,
    label: layout?.label ?? message('data.kind.table'),
    listsStudents: false,
    settings: { file, sheet },
    found: message('data.found.rows', { rows: rowCount }),
    columns: namesOf(columns),
    preview: Array.from({ length: Math.min(PREVIEW_ROWS, rowCount) }, (_, row) =>
      columns.map((column) => textAt(column, row)),
    ),
    read: rowCount + sum(leftOut.map(({ count }) => count)),
    joined: 0,
    matchedBy: [],
    leftOut: [...leftOut],
    unmatched: [],
    missing: [],
    notes: [...table.notes, ...doubtsAboutNumbers(table)],
  };
}

/** Moves rows that had been counted as joined to those left out. */
export function leaveOut(report: FileReport, reason: Message, count: number): void {
  if (!count) return;
  report.joined -= count;
  report.leftOut.push({ reason, count });
}

/** Enters the table that lists the students. */
export function enterStudents(report: FileReport, table: Table, students: Students): void {
  const { ids, namelessRows, rows, namesakes } = students;
  report.listsStudents = true;
  report.joined = table.rowCount;
  report.found = message('data.found.students', { students: ids.length, columns: table.columns.length });
  leaveOut(report, message('data.leftOut.nobody'), namelessRows);
  if (rows.further.size) report.notes.push(message('data.merged', { count: rows.further.size }));
  if (namesakes.length) report.notes.push(message('data.keptApart', { ids: quotedList(namesakes, 5) }));
}

export function enterConflicts(report: FileReport, columns: TermColumn[]): void {
  for (const { source, conflicts, meaning } of columns) {
    if (conflicts && !meaning?.endsWith('name'))
      report.notes.push(message('data.conflicts', { count: conflicts, column: source.name }));
  }
}

function matchedBy({ join: { studentsOf, how } }: Source): FileReport['matchedBy'] {
  const byHow = new Map<How, Set<number>>();
  studentsOf.forEach((found, person) => {
    if (found && !byHow.has(how[person]!)) byHow.set(how[person]!, new Set());
    for (const student of found ?? []) byHow.get(how[person]!)!.add(student);
  });
  return [...byHow].map(([how, { size }]) => ({ how, students: size }));
}

/** Enters a further table, and gives the number of students found in it. */
export function enterJoin(report: FileReport, source: Source, { students, namings }: JoinedTerm): number {
  const { table, settings, join } = source;
  const unmatched = unmatchedIn(join, namings, students.ids.length);
  const missing = unclaimed(join, students.ids.length);
  const found = students.ids.length - missing.length;
  report.joined = table.rowCount;
  report.matchedBy = matchedBy(source);
  report.unmatched = unmatched.filter(({ who }) => who).slice(0, MOST_LISTED);
  report.missing = missing.slice(0, MOST_LISTED);
  report.found = message('data.found.joined', {
    role: settings.week ? 'students' : settings.role,
    rows: report.read,
    students: found,
  });
  const reasons: [Message, (person: Unmatched) => boolean][] = [
    [message('data.leftOut.nobody'), ({ who }) => !who],
    [message('data.leftOut.notOnRoster'), ({ who, why }) => !!who && why === 'unknown'],
    [message('data.leftOut.unconfirmed'), ({ why }) => why !== 'unknown'],
  ];
  for (const [reason, applies] of reasons)
    leaveOut(report, reason, sum(unmatched.filter(applies).map(({ rows }) => rows)));
  return found;
}
