import { unclaimed } from '../build/doubts';
import { labelOf, type How, type Join } from '../build/join';
import type { Source } from '../build/source';
import type { Students } from '../build/students';
import type { JoinedTerm, TermColumn } from '../build/term';
import { sum } from '../numeric/summary';
import { textAt } from '../read/dictionary';
import { readNumbers } from '../read/numbers';
import type { Table } from '../read/table';
import { namesOf } from '../roster/columns';
import type { Cells } from '../roster/resolved';
import { message, quotedList, type Message } from '../text/message';
import { identityOf } from './identity';
import type { FileReport, Unmatched } from './reading';
import { unmatchedIn } from './unmatched';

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
    hasLayout: !!layout,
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

/** A file's rows within the table that stacks it with other sections. */
export type Range = [from: number, until: number];

/** Enters the table that lists the students, or one section of it. */
export function enterStudents(report: FileReport, students: Students, [from, until]: Range): void {
  const { rows, namesakes } = students;
  const isOwn = (row: number): boolean => row >= from && row < until;
  const ownRows = Array.from(
    rows.first,
    (row, student) => [row, ...(rows.further.get(student) ?? [])].filter(isOwn).length,
  );
  report.listsStudents = true;
  report.joined = until - from;
  report.found = message('data.found.students', {
    students: ownRows.filter(Boolean).length,
    columns: report.columns.length,
  });
  leaveOut(report, message('data.leftOut.nobody'), until - from - sum(ownRows));
  // What concerns the whole list is said once, by its first section.
  if (from) return;
  if (rows.further.size) report.notes.push(message('data.merged', { count: rows.further.size }));
  if (namesakes.length) report.notes.push(message('data.keptApart', { ids: quotedList(namesakes, 5) }));
}

/** For a table that is read cell by cell, the ledger counts cells. */
export function enterCells(
  report: FileReport,
  { rowCount, leftOut }: Table,
  cells: Omit<Cells, 'kept'>,
): void {
  report.read = rowCount + sum(leftOut.map(({ count }) => count));
  // The file's own notes are with its list.
  if (cells.timeColumn) report.notes = [];
  const { toCome = [] } = cells;
  if (toCome.length) report.notes.push(message('data.toCome', { count: toCome.length, first: toCome[0] }));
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

/** Those of a stack's unmatched people who are in one section, with their rows there. */
function inRange(unmatched: Unmatched[], { people, namings }: Join, range: Range): Unmatched[] {
  const rowsOf = new Map<string, number>();
  for (const person of people.ofRow.subarray(...range)) {
    const who = labelOf(namings, person);
    rowsOf.set(who, (rowsOf.get(who) ?? 0) + 1);
  }
  const distinct = new Map(unmatched.map((person) => [person.who, person]));
  return [...distinct].flatMap(([who, person]) =>
    rowsOf.has(who) ? [{ ...person, rows: rowsOf.get(who)! }] : [],
  );
}

interface Part {
  range?: Range;
  /** Whether a row is about a student of another term that shares the file. */
  isElsewhere?(row: number): boolean;
}

/** Enters a further table, in place of any earlier entry for it, and gives the number of students found in it. */
export function enterJoin(
  report: FileReport,
  source: Source,
  { students, namings }: JoinedTerm,
  { range, isElsewhere }: Part,
): number {
  const { table, settings, join } = source;
  const all = unmatchedIn(join, namings, students.ids.length);
  const others = new Set(
    join.people.firstRow.flatMap((row, person) =>
      isElsewhere?.(row) ? [labelOf(join.namings, person)] : [],
    ),
  );
  const unmatched = (range ? inRange(all, join, range) : all).filter(({ who }) => !others.has(who));
  const missing = unclaimed(join, students.ids.length);
  const found = students.ids.length - missing.length;
  report.joined = range ? range[1] - range[0] : table.rowCount;
  if (!range) report.leftOut = [...table.leftOut];
  report.matchedBy = matchedBy(source);
  report.unmatched = unmatched.filter(({ who }) => who).slice(0, MOST_LISTED);
  // Someone who never came has a row all the same.
  report.missing = settings.found.cells ? [] : missing.slice(0, MOST_LISTED);
  const role = settings.found.cells ? 'cells' : settings.role;
  report.found = message('data.found.joined', {
    role: settings.week ? 'students' : role,
    rows: report.read,
    students: found,
  });
  const reasons: [Message, (person: Unmatched) => boolean][] = [
    [message('data.leftOut.nobody'), ({ who }) => !who],
    [message('data.leftOut.notOnRoster'), ({ who, why }) => !!who && why === 'unknown'],
    [message('data.leftOut.unconfirmed'), ({ why }) => why !== 'unknown'],
  ];
  const ofOthers = all.filter(({ who }) => others.has(who));
  leaveOut(report, message('data.leftOut.otherTerm'), sum(ofOthers.map(({ rows }) => rows)));
  for (const [reason, applies] of reasons)
    leaveOut(report, reason, sum(unmatched.filter(applies).map(({ rows }) => rows)));
  return found;
}
