import { rowsWhere } from '../../numeric/rows';
import { extent } from '../../numeric/summary';
import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { columnFrom, textAt } from '../dictionary';
import { numberAt } from '../numbers';
import type { Column, Table } from '../table';
import { marksIn, unmarkedShareOf } from './progress';
import { described, hasNumbers } from './shaping';

/** The grading period that the totals are named after, as in "Final Score (Autumn)". It can be a number. */
export function periodIn(names: string[]): string | undefined {
  const periods = names.map((name) => /^Current Score \((.+)\)$/i.exec(name)?.[1]);
  return periods.find(
    (period) => period && names.some((name) => plain(name) === plain(`final score ${period}`)),
  );
}

/** Final counts unmarked work as zero and Current leaves it out, so their ratio is the share that is marked. */
function unmarkedShareBy(final: Column, current: Column): number | undefined {
  const shares = Array.from(final.codes, (_, row) => numberAt(final, row) / numberAt(current, row));
  const known = shares.filter(Number.isFinite);
  return known.length ? Math.max(0, 1 - extent(known)[1]) : undefined;
}

/** The total with another column's numbers wherever it has them, and how many students' totals that changes. */
function replaced(total: Column, by: Column | undefined): { total: Column; count: number } {
  if (!by) return { total, count: 0 };
  const isReplaced = (row: number): boolean =>
    Number.isFinite(numberAt(by, row)) && numberAt(by, row) !== numberAt(total, row);
  // An override has a decimal point whatever the other numbers have.
  const merged = columnFrom(total.name, total.codes.length, (row) => {
    const score = numberAt(isReplaced(row) ? by : total, row);
    return Number.isNaN(score) ? textAt(total, row) : String(score);
  });
  return { total: { ...merged, decimalMark: '.' }, count: rowsWhere(total.codes.length, isReplaced).length };
}

/**
 * Takes as the outcome what Canvas gives each student once every mark is posted. It keeps the posted total's name,
 * so that one recipe serves terms with and without unposted marks.
 */
export function withCourseTotal(students: Table, period = ''): Table {
  const named = (words: string): Column | undefined =>
    students.columns.find(
      (column) =>
        column.meaning !== 'mark' && plain(column.name) === plain(`${words} ${period}`) && hasNumbers(column),
    );
  const [final, unpostedFinal] = [named('final score'), named('unposted final score')];
  const [current, unpostedCurrent] = [named('current score'), named('unposted current score')];
  const [top, bottom] =
    unpostedFinal && unpostedCurrent ? [unpostedFinal, unpostedCurrent] : [final, current];
  const unmarkedShare =
    (top && bottom && unmarkedShareBy(top, bottom)) ?? unmarkedShareOf(marksIn(students.columns));

  // Final counts missing work as zero, as the course's result does.
  const outcome = final ?? unpostedFinal ?? current ?? unpostedCurrent;
  if (!outcome) return { ...students, unmarkedShare };
  const posted = replaced(outcome, outcome === current ? unpostedCurrent : unpostedFinal);
  const overridden = replaced(posted.total, named('override score'));
  const notes = [...students.notes];
  if (period) notes.push(message('read.canvasPeriod', { period }));
  if (posted.count) notes.push(message('read.canvasUnposted', { count: posted.count, total: outcome.name }));
  if (overridden.count)
    notes.push(message('read.canvasOverrides', { count: overridden.count, total: outcome.name }));
  return described({ ...students, unmarkedShare, notes }, (column) =>
    column === outcome ? { ...overridden.total, meaning: 'outcome', maximum: 100 } : {},
  );
}
