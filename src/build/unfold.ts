// A table whose columns are sessions, weeks or kinds of activity, as a log with a row for each cell.
import { cached } from '../read/cache';
import { atRows, columnFrom, Dictionary } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { numbersOf, outcomeKey } from '../roster/cells';
import { columnOf } from '../roster/columns';
import { ROW_NUMBER } from '../roster/person';
import type { Cells } from '../roster/resolved';
import { message } from '../text/message';
import { keyFrom } from './keys';

/** The columns that an unfolded table has beside those that it keeps. */
export const UNFOLDED = { date: '(date)', week: '(week)', what: '(what)', amount: '(amount)' };

export const withoutColumns = cached((table: Table, names: string[]): Table => ({
  ...table,
  columns: table.columns.filter(({ name }) => !names.includes(name)),
}));

/** For each of a column's texts, what it comes to; a blank where it is no activity and no mark. */
function amountsIn(column: Column, { present, areMarks }: Cells): string[] {
  if (present) return column.values.map((text) => (present.includes(outcomeKey(text)) ? '1' : ''));
  if (areMarks) return column.values.map((text) => (outcomeKey(text) ? text : ''));
  return column.values.map((text, code) => (numbersOf(column)[code] > 0 ? text : ''));
}

const unfoldedBy = cached((table: Table, json: string): Table => {
  const cells: Cells = JSON.parse(json);
  const room = table.rowCount * cells.columns.length;
  const [rows, places, amounts] = [new Int32Array(room), new Int32Array(room), new Dictionary()];
  let count = 0;
  cells.columns.forEach(({ name }, place) => {
    const column = columnOf(table, name);
    const texts = amountsIn(column, cells);
    column.codes.forEach((code, row) => {
      if (!texts[code]) return;
      amounts.add(texts[code]);
      rows[count] = row;
      places[count++] = place;
    });
  });
  const kept = cells.kept.map((name) =>
    name === ROW_NUMBER ? keyFrom(table, 'id', []).columns[0] : columnOf(table, name),
  );
  const fromHeaders = (name: string, part: 'what' | 'time'): Column =>
    atRows(
      columnFrom(name, cells.columns.length, (place) => cells.columns[place][part]!),
      places.subarray(0, count),
    );
  return {
    file: table.file,
    sheet: table.sheet,
    accounts: table.accounts,
    rowCount: count,
    columns: [
      ...kept.map((column) => atRows(column, rows.subarray(0, count))),
      ...(cells.timeColumn ? [fromHeaders(cells.timeColumn, 'time')] : []),
      fromHeaders(UNFOLDED.what, 'what'),
      { ...amounts.column(UNFOLDED.amount), decimalMark: table.columns[0].decimalMark },
    ],
    leftOut: room > count ? [{ reason: message('data.leftOut.emptyCells'), count: room - count }] : [],
    notes: [],
  };
});

export const unfolded = (table: Table, cells: Cells): Table => unfoldedBy(table, JSON.stringify(cells));
