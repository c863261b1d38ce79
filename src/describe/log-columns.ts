// A log whose rows hold several counts, or a mark of attendance, in place of one event.
import { UNFOLDED } from '../build/unfold';
import type { Column, Table } from '../read/table';
import { holdsNumbers, numbersOf, outcomeKey } from '../roster/cells';
import { distinctCount, groupRows, namesOf, titleOf } from '../roster/columns';
import { ATTENDANCE } from '../text/own-names';
import { message } from '../text/message';
import * as words from '../text/words';
import { describeMarks, plainlyPresent } from './attendance';
import type { Entry } from './entry';
import type { Inquiry } from './inquiry';

const MOST_MARKS = 12;
const LEAST_DISTINCT = 0.95;

const isOtherNumber = (name: string): boolean =>
  [
    words.hasIdWord,
    words.namesPerson,
    words.isBareId,
    words.isWeek,
    words.isScore,
    words.isDuration,
    words.isCumulative,
  ].some((holds) => holds(name));

/** The columns of counts, in a table that has several and one row for each student and time. */
export function countsIn(table: Table, person: Column, time: Column): string[] | undefined {
  const isCount = (column: Column): boolean =>
    column !== person &&
    column !== time &&
    !isOtherNumber(column.name) &&
    holdsNumbers(column) &&
    numbersOf(column).every((value) => !(value < 0 || value % 1));
  const groupsBy = (...columns: Column[]): number => groupRows(table, columns).firstRow.length;
  const numeric = table.columns.filter(isCount);
  if (numeric.length < 2 || groupsBy(person, time) < LEAST_DISTINCT * table.rowCount) return undefined;
  // A number that never changes for a student, or for a day, counts nothing that they did.
  const counts = numeric.filter((column) =>
    [person, time].every((by) => groupsBy(by, column) > groupsBy(by)),
  );
  return counts.length > 1 ? namesOf(counts) : undefined;
}

function marksAttendance(column: Column): boolean {
  if (distinctCount(column) > MOST_MARKS) return false;
  const marks = column.values.map(outcomeKey);
  const meanings = marks.map((mark) => plainlyPresent(mark, marks));
  return meanings.includes(true) && meanings.includes(false);
}

function attendanceIn(inquiry: Inquiry, { table, draft, path }: Entry): Column | undefined {
  if (draft.attendance)
    return inquiry.columnFor('table', [...path, 'attendance'], table.columns, draft.attendance);
  const isStated = [draft.attendance, draft.resource].some((name) => name !== undefined);
  const column =
    isStated || table.layout || inquiry.takesProposals ? undefined : table.columns.find(marksAttendance);
  if (column)
    inquiry.propose(
      [...path, 'attendance'],
      message('proposed.attendanceColumn', { file: titleOf(table), column: column.name }),
    );
  return column;
}

export function withLogColumns(inquiry: Inquiry, entry: Entry): Entry {
  const { table, draft, path } = entry;
  if (entry.role !== 'activity' || entry.isCatalogue || draft.week) return entry;
  const parts = { resource: UNFOLDED.what, count: UNFOLDED.amount };
  const counts = (draft.counts ?? []).flatMap(
    (name, place) => inquiry.columnFor('table', [...path, 'counts', place], table.columns, name)?.name ?? [],
  );
  if (counts.length) {
    const columns = counts.map((name) => ({ name, what: name }));
    return { ...entry, draft: { ...draft, ...parts, counts }, cells: { columns } };
  }
  const column = attendanceIn(inquiry, entry);
  if (!column)
    return { ...entry, draft: { ...draft, counts: undefined, attendance: draft.attendance && undefined } };
  const sides = describeMarks(inquiry, entry, [column], []);
  return {
    ...entry,
    draft: { ...draft, ...parts, ...sides, attendance: column.name },
    cells: { columns: [{ name: column.name, what: ATTENDANCE }], present: sides.present },
  };
}
