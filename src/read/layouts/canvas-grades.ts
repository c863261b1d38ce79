import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { textAt } from '../dictionary';
import { looksNumeric, numberAt } from '../numbers';
import type { Column, Table } from '../table';
import { periodIn, withCourseTotal } from './canvas-totals';
import type { Head, Layout } from './layout';
import { pointsPossible } from './progress';
import { described, has, meaningOf, noted, shownBy, where, without, type Rules } from './shaping';

const ASSIGNMENT = /^(.*\S) \(\d+\)$/;
const TOTAL = /\b(current|final|override) (points|score|grade|status)\b/;
const RULES: Rules = [[/^(section|root account)$/, 'background']];
const HEADING_ROWS = 3;

/** The row of points possible, or −1. It has "(read only)", in some language, under the totals. */
function pointsRow({ words, rows }: Head): number {
  const isPoints = (cell: string, j: number): boolean =>
    /^points possible$/i.test(cell) || (TOTAL.test(words[j] ?? '') && /^[(（]\D+[)）]$/.test(cell));
  return rows.slice(0, HEADING_ROWS).findIndex((row) => row.some(isPoints));
}

/** How many rows come before the students: the posting policy, then the points possible. */
function headingCount(head: Head, name: number): number {
  const points = pointsRow(head);
  if (points >= 0) return points + 1;
  const id = head.words.indexOf('id');
  const hasIds = head.cells(id).length > 0;
  const isStudent = (row: string[]): boolean => (hasIds ? !!row[id] : !!row[name] || row.some(looksNumeric));
  return Math.max(0, head.rows.slice(0, HEADING_ROWS + 1).findIndex(isStudent));
}

function withoutTestStudent(table: Table, name: Column): Table {
  const hasTestLogin = table.columns
    .filter(({ meaning }) => meaning === 'id')
    .map((column) => where(column, /^[\da-f]{40}$/));
  const isLast = (row: number): boolean => row === table.rowCount - 1;
  const isTest = (row: number): boolean =>
    /^(student, test|test student)$/i.test(textAt(name, row)) ||
    (isLast(row) && hasTestLogin.some((test) => test(row) && !test(0)));
  return without(table, { reason: message('read.testStudent'), holds: isTest, shown: shownBy(name) });
}

function recognises(head: Head): boolean {
  const hasAssignments = head.names.some((name) => ASSIGNMENT.test(name));
  if (has(head, /^id$/, /^(sis login id|section)$/) && (hasAssignments || has(head, TOTAL))) return true;
  if (has(head, /^id$/, /\bsis\b/) && hasAssignments) return true;
  // People remove the ids before they share an export.
  const hasTotals = has(head, /^current score/, /^final score/);
  return hasAssignments ? hasTotals || pointsRow(head) >= 0 : hasTotals && pointsRow(head) >= 0;
}

export const canvasGrades: Layout = {
  about: { id: 'canvasGrades', label: message('read.canvasGrades'), role: 'students' },
  recognises,
  shape(read, head) {
    const at = Math.max(
      0,
      head.words.findIndex((word) => /^(student|last ?name)$/.test(word)),
    );
    const period = periodIn(head.names);
    const itemOf = ({ name }: Column): string | undefined =>
      period && name.endsWith(`(${period})`) ? undefined : ASSIGNMENT.exec(name)?.[1];
    const headings = headingCount(head, at);
    const last = read.columns.findLastIndex(itemOf);
    const table = described(read, (column, position) => {
      const item = itemOf(column);
      if (item)
        return { meaning: 'mark', item, ...pointsPossible(headings ? numberAt(column, headings - 1) : NaN) };
      if (TOTAL.test(plain(column.name)) || (last > at && position > last)) return { meaning: 'never' };
      return { meaning: meaningOf(column.name, RULES) ?? (position === at ? 'name' : 'never') };
    });
    const people = without(table, {
      reason: message('read.canvasHeadings'),
      holds: (row) => row < headings,
      shown: shownBy(table.columns[at]),
    });
    const students = withoutTestStudent(people, people.columns[at]);
    return noted(withCourseTotal(students, period), message('read.canvasOmits'));
  },
};
