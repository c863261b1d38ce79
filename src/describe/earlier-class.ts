// A course that is used again keeps its earlier classes in its log.
import { whoIs } from '../build/log-people';
import { quantile } from '../numeric/summary';
import { cached } from '../read/cache';
import { textAt } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { readTimes } from '../read/times';
import { columnOf, groupRows } from '../roster/columns';
import type { OfLogs } from '../roster/resolved';
import type { TableDraft } from '../roster/settings';
import { proposed } from './roles';

/** Those who have come within so many days of the log's end are the class of today. */
const RECENT_DAYS = 28;
/** Someone whose last visit was this long before that class came was not one of it. */
const BEFORE_DAYS = 14;
/** Fewer may be students who looked in before term, and never came back. */
const FEWEST = { count: 5, share: 0.25 };

/** The first and last day of each group of rows. */
const spansOf = cached((log: Table, own: Column[], time: Column, days: Float64Array): Float64Array[] => {
  const { ofRow, firstRow } = groupRows(log, own);
  const [first, last] = [Infinity, -Infinity].map((day) => new Float64Array(firstRow.length).fill(day));
  for (let row = 0; row < ofRow.length; row++) {
    const day = days[time.codes[row]];
    if (day < first[ofRow[row]]) first[ofRow[row]] = day;
    if (day > last[ofRow[row]]) last[ofRow[row]] = day;
  }
  return [first, last];
});

function visitsIn(
  logs: { table: Table; draft: TableDraft }[],
  columns: OfLogs['columns'],
): Map<string, number[]> {
  const visits = new Map<string, number[]>();
  for (const { table, draft } of logs) {
    const name = draft.time ?? proposed(table, 'time');
    const time = name ? columnOf(table, name) : undefined;
    const times = time && readTimes(time, draft.dateOrder, NaN);
    if (!times || times.doubt || times.isRelative) continue;
    const own = columns.map(({ from }) => columnOf(table, from));
    const [first, last] = spansOf(table, own, time, times.days);
    groupRows(table, own).firstRow.forEach((row, group) => {
      const who = whoIs(
        own.map((column) => textAt(column, row)),
        columns,
      );
      const [from, to] = visits.get(who) ?? [Infinity, -Infinity];
      if (first[group] < Infinity) visits.set(who, [Math.min(from, first[group]), Math.max(to, last[group])]);
    });
  }
  return visits;
}

/** Tells, by their cells, those who had all gone before the present class came. */
export function earlierClassIn(
  logs: { table: Table; draft: TableDraft }[],
  columns: OfLogs['columns'],
): (cells: string[]) => boolean {
  const visits = visitsIn(logs, columns);
  const spans = [...visits.values()];
  // The very latest may be stray dates.
  const end = spans.map(([, last]) => last).sort((a, b) => b - a)[FEWEST.count - 1];
  const present = spans.filter(([, last]) => last > end - RECENT_DAYS);
  const cut =
    quantile(
      Float64Array.from(present, ([first]) => first),
      0.5,
    ) - BEFORE_DAYS;
  const gone = spans.filter(([, last]) => last < cut).length;
  const isClass = gone >= Math.max(FEWEST.count, FEWEST.share * present.length);
  return (cells) => isClass && (visits.get(whoIs(cells, columns))?.[1] ?? Infinity) < cut;
}
