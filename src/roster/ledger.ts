import { textAt } from '../read/dictionary';
import { readNumbers } from '../read/numbers';
import type { Table } from '../read/table';
import { counted, listed, quoted } from '../text/format';
import { worded } from '../text/say';
import { sum } from '../numeric/summary';
import { unclaimed, type Join } from './join';
import type { FileReport } from './prepared';
import type { Students } from './students';
import { identityOf } from './keys';

const PREVIEW_ROWS = 5;
const MOST_LISTED = 2000;

export function openReport(table: Table, all: Table[]): FileReport {
  const { file, sheet, rowCount, columns, leftOut, layout } = table;
  const doubts = (rowCount > 200_000 ? [] : columns).flatMap((column) => {
    const doubt = !identityOf(column) && readNumbers(column).doubt;
    return doubt
      ? [
          `In ${quoted(column.name)}, ${doubt} is read as thousands. If the comma marks decimals, save the file with points instead.`,
        ]
      : [];
  });
  return {
    file,
    sheet,
    sheets: all.filter((each) => each.file === file).flatMap((each) => each.sheet ?? []),
    label: worded(layout?.label ?? 'Table'),
    found: counted(rowCount, 'row'),
    columns: columns.map(({ name, meaning }) => ({ name, meaning })),
    preview: Array.from({ length: Math.min(PREVIEW_ROWS, rowCount) }, (_, row) =>
      columns.map((column) => textAt(column, row)),
    ),
    read: rowCount + sum(leftOut.map(({ count }) => count)),
    joined: 0,
    matchedBy: [],
    leftOut: leftOut.map((each) => ({ ...each, reason: worded(each.reason) })),
    unmatched: [],
    missing: [],
    notes: [...table.notes.map(worded), ...doubts],
  };
}

/** Moves rows that had been counted as joined to those left out. */
export function leaveOut(report: FileReport, reason: string, count: number): void {
  if (!count) return;
  report.joined -= count;
  report.leftOut.push({ reason, count });
}

/** Enters the table that lists the students in the ledger. */
export function enterStudents(report: FileReport, table: Table, students: Students): void {
  const { ids, namelessRows, rows, namesakes } = students;
  report.joined = table.rowCount;
  report.found = `${counted(ids.length, 'student')}, ${counted(table.columns.length, 'column')}`;
  leaveOut(report, 'about nobody', namelessRows);
  if (rows.further.size)
    report.notes.push(`${counted(rows.further.size, 'student')} had several rows, which were merged.`);
  if (namesakes.length) {
    report.notes.push(
      `Some students share a key with someone else, and are kept apart: ${listed(namesakes.map(quoted), 5)}.`,
    );
  }
}

/** Enters a join in the ledger, and gives the number of students found. */
export function enterJoin(
  report: FileReport,
  table: Table,
  { studentsOf, how, unmatched }: Join,
  students: Students,
): number {
  const byHow = new Map<string, Set<number>>();
  studentsOf.forEach((found, person) => {
    if (found && !byHow.has(how[person])) byHow.set(how[person], new Set());
    for (const student of found ?? []) byHow.get(how[person])!.add(student);
  });
  const missing = unclaimed(studentsOf, students.ids.length);
  report.joined = table.rowCount;
  report.matchedBy = [...byHow].map(([how, { size }]) => ({ how, students: size }));
  report.unmatched = unmatched.filter(({ who }) => who).slice(0, MOST_LISTED);
  report.missing = missing.slice(0, MOST_LISTED).map((student) => students.ids[student]);
  const rowsOf = (keep: (each: (typeof unmatched)[0]) => boolean): number =>
    sum(unmatched.filter(keep).map(({ rows }) => rows));
  leaveOut(
    report,
    'about nobody',
    rowsOf(({ who }) => !who),
  );
  leaveOut(
    report,
    'about someone who is not on the roster, such as staff',
    rowsOf(({ who, why }) => !!who && why === 'unknown'),
  );
  leaveOut(
    report,
    'about someone whose match you have yet to confirm',
    rowsOf(({ why }) => why !== 'unknown'),
  );
  return students.ids.length - missing.length;
}
