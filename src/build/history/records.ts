// A history's rows, each student's together and in order of term.
import { allRows, rowsWhere, sortedBy, type Rows } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { atRows, columnFrom, textAt } from '../../read/dictionary';
import { isEmptyText } from '../../read/numbers';
import type { Column, LeftOut, Table } from '../../read/table';
import { levelKey } from '../../roster/cells';
import { columnOf, groupRows, titleOf } from '../../roster/columns';
import type { Shape } from '../../roster/history-settings';
import { looseKey, tidyKey } from '../../roster/key-spelling';
import { message } from '../../text/message';
import { wordsOf } from '../../text/spelling';
import { stacked } from '../sections';

/** Recipes name this column, so it is the same in every language. */
export const FILE_COLUMN = 'File';

export interface Records {
  table: Table;
  /** Student `s` owns the rows from `start[s]` up to `start[s + 1]`. */
  start: Uint32Array;
  /** By `studentKey`. */
  students: Map<string, number>;
  /** For each row: its student, its term's place in the order, and its course, which is −1 where blank. */
  student: Int32Array;
  term: Int32Array;
  course: Int32Array;
}

export const studentKey = (text: string): string => looseKey(tidyKey(text));

/** "Fall 2021" and "2021 fall" are one term. */
export const termKey = (text: string): string =>
  /\p{L}{2}/u.test(text) ? wordsOf(text).sort().join(' ') : levelKey(text);

/** Several exports as one table, with each row's file beside it. */
export const takenTogether = ([first, ...others]: Table[]): Table =>
  others.length ? stacked(first, others, [first, ...others].map(titleOf), FILE_COLUMN) : first;

/** Columns that name one thing together, as one. It is blank where any of them is. */
export const joinedColumn = cached((table: Table, names: string[]): Column => {
  const parts = names.map((name) => columnOf(table, name));
  if (parts.length === 1) return parts[0];
  const { ofRow, firstRow } = groupRows(table, parts);
  const texts = firstRow.map((row) => parts.map((part) => textAt(part, row)));
  const joined = texts.map((each) => (each.some(isEmptyText) ? '' : each.join('-')));
  return columnFrom(names.join('-'), table.rowCount, (row) => joined[ofRow[row]]);
});

/** Each row's number among the different keys, which are added to `numbers`; −1 for a blank. */
function numbered(
  { values, codes }: Column,
  keyOf: (text: string) => string,
  numbers = new Map<string, number>(),
): Int32Array {
  const ofText = values.map((text) => {
    if (isEmptyText(text)) return -1;
    const key = keyOf(text);
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  });
  return Int32Array.from(codes, (code) => ofText[code]);
}

/** Each row's student, term and course, and the rows that name both of the first two, in their order. */
export const keyedRows = cached(
  (table: Table, student: string, term: string[], course: string[], order: string[]) => {
    const places = new Map(order.map((name, place) => [termKey(name), place]));
    const partOf = (
      names: string[],
      keyOf: (text: string) => string,
      numbers?: Map<string, number>,
    ): Int32Array =>
      names.length ? numbered(joinedColumn(table, names), keyOf, numbers) : new Int32Array(table.rowCount);
    const keys = {
      student: numbered(columnOf(table, student), studentKey),
      term: partOf(term, termKey, places),
      course: partOf(course, levelKey),
    };
    const rows = [keys.course, keys.term, keys.student]
      .reduce((sorted, key) => sortedBy(sorted, key), allRows(table.rowCount))
      .filter((row) => keys.student[row] >= 0 && keys.term[row] >= 0);
    return { ...keys, rows };
  },
);

const leftOutAs = (reason: LeftOut['reason'], count: number): LeftOut[] => (count ? [{ reason, count }] : []);

/** Of rows that repeat a student, term and course, the last counts, so a newer export takes over from an older. */
export const recordsIn = cached((table: Table, shape: Shape): Records => {
  const { rows: sorted, ...keys } = keyedRows(table, shape.student, shape.term, shape.course, shape.order);
  const isRepeated = (row: number, next: number): boolean =>
    keys.course[row] >= 0 && Object.values(keys).every((key) => key[row] === key[next]);
  const isKept = (row: number, i: number): boolean =>
    !isRepeated(row, sorted[i + 1]) && (keys.course[row] >= 0 || !shape.isOfEachRow);
  const rows = sorted.filter(isKept);
  const atKept = (key: Int32Array): Rows => rows.map((row) => key[row]);
  const people = atKept(keys.student);
  const firsts = rowsWhere(rows.length, (i) => people[i] !== people[i - 1]);
  const start = Uint32Array.from([...firsts, rows.length]);
  const student = new Int32Array(rows.length);
  firsts.forEach((first, s) => student.fill(s, first, start[s + 1]));

  const term = atKept(keys.term);
  const termName = shape.term.join('-');
  const others = table.columns.filter(({ name }) => name !== termName && !shape.serials.includes(name));
  const terms = termName ? [columnFrom(termName, rows.length, (row) => shape.order[term[row]])] : [];
  const ids = columnOf(table, shape.student);
  return {
    table: {
      ...table,
      rowCount: rows.length,
      columns: [...others.map((column) => atRows(column, rows)), ...terms],
      leftOut: [
        ...table.leftOut,
        ...leftOutAs(message('history.leftOut.unnamed'), table.rowCount - sorted.length),
        ...leftOutAs(message('history.leftOut.repeated'), sorted.length - rows.length),
      ],
    },
    start,
    students: new Map(Array.from(firsts, (first, s) => [studentKey(textAt(ids, rows[first])), s])),
    student,
    term,
    course: atKept(keys.course),
  };
}, 2);

export const historyTable = (tables: Table[], files: string[]): Table =>
  takenTogether(files.map((file) => tables.find((table) => titleOf(table) === file)!));

export const recordsOfHistory = (tables: Table[], shape: Shape): Records =>
  recordsIn(historyTable(tables, shape.files), shape);
