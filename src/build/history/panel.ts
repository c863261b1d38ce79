// A history with one entry for each student and term, and what can be said of a student as of any entry.
import { blanks, rowsWhere } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { atRows } from '../../read/dictionary';
import { isEmptyText } from '../../read/numbers';
import type { Column } from '../../read/table';
import { byRow, holdsNumbers, numbersOf } from '../../roster/cells';
import { distinctCount, named } from '../../roster/columns';
import type { History } from '../../roster/history-settings';
import type { Population } from '../population';
import { studentKey, type Records } from './records';
import { lastFilled, termColumnOf, variationOf } from './reshape';
import { COUNTS_OF_TERM, termSummaries } from './transcript';
import { columnOfNumbers, workedOut } from './worked-out';

export interface Panel extends Pick<Records, 'start' | 'students'> {
  /** For each entry, its term's place among those that are not optional; −1 in an optional one. */
  period: Int32Array;
  /** The names of those terms. */
  periods: string[];
  /** For each row of the records. */
  entryOf: Int32Array;
  /** Those that change from term to term, with a cell for each entry. */
  columns: Column[];
  /** Those of them that sum up a term's courses. */
  summaries: Column[];
}

export const panelOf = cached((records: Records, history: History): Panel => {
  const { table, student, term, students } = records;
  const { shape, given } = history;
  const firsts = rowsWhere(
    table.rowCount,
    (row) => student[row] !== student[row - 1] || term[row] !== term[row - 1],
  );
  const spans = Uint32Array.from([...firsts, table.rowCount]);
  const entryOf = new Int32Array(table.rowCount);
  firsts.forEach((first, entry) => entryOf.fill(entry, first, spans[entry + 1]));
  const keys = [shape.student, ...shape.term, termColumnOf(shape), ...shape.course];
  const others = table.columns.filter(({ name }) => !keys.includes(name));
  const measures = others.filter(
    (column) =>
      variationOf(column, records) === 'byCourse' &&
      holdsNumbers(column) &&
      ![given.mark, given.credits].includes(column.name),
  );
  const summaries = shape.course.length
    ? termSummaries(records, history, entryOf, measures).filter(({ name }) => !named(others, name))
    : [];
  const ofTerms = others
    .filter((column) => variationOf(column, records) === 'byTerm')
    .map((column) => atRows(column, lastFilled(column, spans)));
  const periods = shape.order.filter((name) => !shape.optional.includes(name));
  const periodOf = shape.order.map((name) => periods.indexOf(name));
  return {
    start: records.start.map((row) => entryOf[row] ?? firsts.length),
    students,
    period: firsts.map((row) => periodOf[term[row]] ?? 0),
    periods,
    entryOf,
    columns: [...ofTerms, ...summaries],
    summaries,
  };
}, 2);

/** Each row's student in the panel; −1 for one who is not in it. */
export const studentsInPanel = ({ keys }: Population, { students }: Panel): Int32Array =>
  Int32Array.from(keys, (key) => students.get(studentKey(key)) ?? -1);

/** The students, with the latest of each summary of their courses, so that those can be placed like any column. */
export const withSummaries = cached((population: Population, panel: Panel): Population => {
  const students = studentsInPanel(population, panel);
  const added = panel.summaries
    .filter(({ name }) => !named(population.columns, name))
    .map((column) => {
      const latest = lastFilled(column, panel.start);
      const rows = students.map((student) => latest[student] ?? -1);
      return workedOut({ ...atRows(column, rows), varies: panel.periods.length ? 'byTerm' : undefined });
    });
  return { ...population, columns: [...population.columns, ...added] };
}, 2);

/** For each entry, the one that holds the student's latest value up to it; −1 for none. */
export function latestEntries({ start, period }: Panel, { codes, values }: Column): Int32Array {
  const isBlank = values.map(isEmptyText);
  const latest = new Int32Array(period.length);
  for (let student = 0; student < start.length - 1; student++) {
    let found = -1;
    for (let entry = start[student]; entry < start[student + 1]; entry++) {
      if (period[entry] >= 0 && !isBlank[codes[entry]]) found = entry;
      latest[entry] = found;
    }
  }
  return latest;
}

/** For each entry, the running total, mean and latest change of a column, up to it. */
function running(
  { start, period }: Panel,
  column: Column,
): Record<'total' | 'mean' | 'change', Float64Array> {
  const values = byRow(column, numbersOf(column));
  const [total, mean, change] = [blanks(values.length), blanks(values.length), blanks(values.length)];
  for (let student = 0; student < start.length - 1; student++) {
    let [sum, count, last, step] = [0, 0, NaN, NaN];
    for (let entry = start[student]; entry < start[student + 1]; entry++) {
      const value = values[entry];
      if (!Number.isNaN(value)) [sum, count] = [sum + value, count + 1];
      if (!Number.isNaN(value) && period[entry] >= 0) [step, last] = [value - last, value];
      total[entry] = count ? sum : NaN;
      mean[entry] = sum / count;
      change[entry] = step;
    }
  }
  return { total, mean, change };
}

export const CHANGE = ' (change)';

/**
 * What a column of numbers has come to over a student's terms.
 * @param through For each row, the last entry that is known; −1 for none.
 */
export function trendsOf(panel: Panel, column: Column, through: Int32Array): Column[] {
  if (!holdsNumbers(column) || distinctCount(column) < 3) return [];
  const { total, mean, change } = running(panel, column);
  const asOf = (suffix: string, values: Float64Array): Column =>
    columnOfNumbers(
      column.name + suffix,
      Float64Array.from(through, (entry) => values[entry] ?? NaN),
    );
  const soFar = COUNTS_OF_TERM.includes(column.name)
    ? asOf(' (total so far)', total)
    : asOf(' (mean so far)', mean);
  return [soFar, asOf(CHANGE, change)];
}
