// A history as the table that lists the roster: a row for each student, or for each of their enrolments.
import { cached } from '../../read/cache';
import { atRows, columnFrom, textAt } from '../../read/dictionary';
import { isEmptyText } from '../../read/numbers';
import type { Column, Table } from '../../read/table';
import { levelKey } from '../../roster/cells';
import { named, titleOf } from '../../roster/columns';
import type { Shape } from '../../roster/history-settings';
import { recordsOfHistory, type Records } from './records';

// Recipes name these columns and values, so they are the same in every language.
export const ENTRY_COLUMN = 'Term of entry';
export const RETURN_COLUMN = 'Leaving';
export const [ABSENT, PRESENT] = ['Not in the latest term', 'In the latest term'];

/** A column may change for this share of students, or of their terms, as slips and corrections. */
const SLIPS = { byTerm: 0.01, byCourse: 0.05 };

/** A value that is written once and then left blank has not changed. One that is filled in later has. */
export const variationOf = cached((column: Column, { start, term }: Records): Column['varies'] => {
  const { codes, values } = column;
  const isBlank = values.map(isEmptyText);
  const differ = (a: number, b: number): boolean =>
    codes[a] !== codes[b] && !isBlank[codes[b]] && levelKey(values[codes[a]]) !== levelKey(values[codes[b]]);
  const counts = { students: 0, changed: 0, crowdedTerms: 0, mixedTerms: 0 };
  for (let student = 0; student < start.length - 1; student++) {
    let [hasChanged, isMixed, opening] = [false, false, start[student]];
    for (let row = opening + 1; row < start[student + 1]; row++) {
      if (term[row] !== term[opening]) [opening, isMixed] = [row, false];
      if (row === opening + 1) counts.crowdedTerms++;
      hasChanged ||= differ(start[student], row);
      if (isMixed || !differ(opening, row)) continue;
      isMixed = true;
      counts.mixedTerms++;
    }
    counts.students += Number(start[student + 1] - start[student] > 1);
    counts.changed += Number(hasChanged);
  }
  if (counts.mixedTerms > SLIPS.byCourse * counts.crowdedTerms) return 'byCourse';
  return counts.changed > SLIPS.byTerm * counts.students ? 'byTerm' : undefined;
});

/** For each span of rows, the last that is filled; −1 for none. */
export function lastFilled({ codes, values }: Column, start: Uint32Array): Int32Array {
  const isBlank = values.map(isEmptyText);
  return Int32Array.from(start.subarray(1), (end, span) => {
    for (let row = end - 1; row >= start[span]; row--) if (!isBlank[codes[row]]) return row;
    return -1;
  });
}

export const termColumnOf = ({ term }: Pick<Shape, 'term'>): string => term.join('-');

function studentColumns(records: Records, shape: Shape): Column[] {
  const { table, start, term } = records;
  const firsts = start.subarray(0, -1);
  const ofTerms = [...shape.term, termColumnOf(shape), ...shape.course];
  const columns = table.columns
    .filter(({ name }) => !ofTerms.includes(name))
    .map((column) => {
      const varies = column.name === shape.student ? undefined : variationOf(column, records);
      // One course's cell says nothing of the student. The terms' summaries stand for such a column.
      const meaning = varies === 'byCourse' ? 'never' : column.meaning;
      return { ...atRows(column, varies ? lastFilled(column, start) : firsts), varies, meaning };
    });
  if (!shape.term.length) return columns;
  const isRegular = shape.order.map((name) => !shape.optional.includes(name));
  const termsOf = (student: number): Int32Array => term.subarray(start[student], start[student + 1]);
  const entry = columnFrom(
    ENTRY_COLUMN,
    firsts.length,
    (student) => shape.order[termsOf(student).find((each) => isRegular[each]) ?? -1] ?? '',
  );
  const latest = isRegular.lastIndexOf(true);
  const isThere = columnFrom(RETURN_COLUMN, firsts.length, (student) =>
    termsOf(student).includes(latest) ? PRESENT : ABSENT,
  );
  const made = [entry, isThere].map((column): Column => ({ ...column, meaning: 'never' }));
  return [...columns.filter(({ name }) => !named(made, name)), ...made];
}

function enrolmentColumns(records: Records, shape: Shape): Column[] {
  const { table, start, student } = records;
  const termParts = shape.term.length > 1 ? shape.term : [];
  return table.columns
    .filter(({ name }) => !termParts.includes(name))
    .map((column): Column => {
      if (column.name !== shape.student) return { ...column, varies: variationOf(column, records) };
      // One spelling for each student, however their rows have it.
      const spelt = (row: number): string => textAt(column, start[student[row]]);
      return { ...columnFrom(column.name, table.rowCount, spelt), isPerson: true };
    });
}

const rosterTable = cached((records: Records, shape: Shape): Table => {
  const columns = shape.isOfEachRow ? enrolmentColumns(records, shape) : studentColumns(records, shape);
  return { ...records.table, rowCount: columns[0].codes.length, columns };
}, 1);

/** The columns by which the reshaped table tells its rows apart. */
export function keyOfShape(shape: Shape): string[] {
  if (!shape.isOfEachRow) return [shape.student];
  return [...(shape.term.length ? [termColumnOf(shape)] : []), ...shape.course, shape.student];
}

/** The tables, with a history's first standing for all of its own. */
export function reshaped(tables: Table[], shape: Shape | undefined): Table[] {
  if (!shape) return tables;
  const table = rosterTable(recordsOfHistory(tables, shape), shape);
  return tables.map((each) => (titleOf(each) === shape.files[0] ? table : each));
}
