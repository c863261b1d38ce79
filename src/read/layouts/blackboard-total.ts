import { rowsWhere } from '../../numeric/rows';
import { sum } from '../../numeric/summary';
import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { numberAt, readNumbers } from '../numbers';
import type { Column, Table } from '../table';
import { about } from './blackboard-header';
import { isMarked, marksIn } from './progress';
import { asPercentage, described, hasNumbers, hasWording, noted } from './shaping';

/** The best first. */
const COURSE_TOTALS = [/^overall grade$/, /^(weighted total|total ponderad[oa])$/, /^(total|gesamt|totaal)$/];

export const isCourseTotal = (item: string): boolean =>
  COURSE_TOTALS.some((total) => total.test(plain(item)));

/** The points that a student's total is out of, if blank work is exempt. Nobody is exempt from most of a course. */
function pointsAskedOf(marks: Column[], all: number): (row: number) => number {
  const marked = marks.filter(isMarked).map((column) => ({ column, points: about(column).points || 0 }));
  const markedPoints = sum(marked.map(({ points }) => points));
  const isExempt = (column: Column, row: number): boolean =>
    ['empty', 'excused'].includes(readNumbers(column).statuses[column.codes[row]]);
  return (row) => {
    const own = sum(marked.map(({ column, points }) => (isExempt(column, row) ? 0 : points)));
    return (own >= markedPoints / 2 ? own : markedPoints) || all;
  };
}

/** A total in points is out of each student's own maximum, which the export does not give. */
function withPointsTotal(table: Table, total: Column): Table {
  const { item, points, isUpTo } = about(total);
  const ofAll = asPercentage(total, () => points);
  const marks = marksIn(table.columns);
  const addsUp = Math.abs(sum(marks.map((mark) => about(mark).points || 0)) - points) < 0.01;
  const askedOf = isUpTo && addsUp ? pointsAskedOf(marks, points) : () => points;
  const isChanged = (row: number): boolean => numberAt(total, row) > 0 && points - askedOf(row) >= 0.01;
  const { length: count } = rowsWhere(table.rowCount, isChanged);
  if (!count) return described(table, (column) => (column === total ? ofAll : {}));
  // Neither reading is proved, so neither is the outcome until the user says.
  const exempt = { ...asPercentage(total, askedOf, `${item}, blanks exempt (%)`), meaning: undefined };
  const { columns } = described(table, (column) => (column === total ? { ...ofAll, meaning: 'never' } : {}));
  return noted(
    { ...table, columns: [...columns, exempt] },
    message('read.blackboardBlanks', { count, total: total.name, exempt: exempt.name }),
  );
}

export function withCourseTotal(table: Table): Table {
  const totals = COURSE_TOTALS.flatMap((name) =>
    table.columns.filter((each) => name.test(plain(about(each).item))),
  );
  const total = totals.find((each) => hasWording(each) || hasNumbers(each));
  if (!total) return table;
  const { points, isPercentage, isWording } = about(total);
  if (points > 0 && !isPercentage && !isWording) return withPointsTotal(table, total);
  const maximum = isPercentage && !isWording ? 100 : undefined;
  return described(table, (column) => (column === total ? { meaning: 'outcome', maximum } : {}));
}
