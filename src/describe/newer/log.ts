// A log as counts for each person, day and resource, before it is joined to any list.
import { extent } from '../../numeric/summary';
import { cached } from '../../read/cache';
import type { DateOrder } from '../../read/dates';
import type { Column, Table } from '../../read/table';
import { readTimes } from '../../read/times';
import { numbersOf } from '../../roster/cells';
import { named } from '../../roster/columns';
import type { TableDraft } from '../../roster/settings';
import { proposed } from '../roles';
import type { People } from './people';

export interface Log {
  table: Table;
  time: Column;
  resources: string[];
  /** NaN for a row with no date. */
  dayAt(row: number): number;
  resourceAt(row: number): number;
  countAt(row: number): number;
  /** Whether each row is one event on a date, so that a download can end in the middle of a day. */
  isOfMoments: boolean;
  first: number;
  last: number;
  total: number;
}

const logOf = cached(
  (table: Table, time: Column, resource?: Column, count?: Column, order?: DateOrder): Log | undefined => {
    const { days, isRelative } = readTimes(time, order, NaN);
    const counts = count && numbersOf(count);
    const dayAt = (row: number): number => days[time.codes[row]];
    const countAt = (row: number): number => (counts ? counts[count.codes[row]] || 0 : 1);
    let total = 0;
    for (let row = 0; row < table.rowCount; row++) if (!Number.isNaN(dayAt(row))) total += countAt(row);
    if (!total) return undefined;
    const [first, last] = extent(days.filter(Number.isFinite));
    const resourceAt = (row: number): number => resource?.codes[row] ?? 0;
    const isOfMoments = !count && !isRelative && !table.layout?.isReport;
    return {
      isOfMoments,
      table,
      time,
      resources: resource?.values ?? [''],
      dayAt,
      resourceAt,
      countAt,
      first,
      last,
      total,
    };
  },
);

const proposedPart = cached((table: Table, part: 'time' | 'resource' | 'count') => proposed(table, part));

export function partOf(
  table: Table,
  draft: TableDraft,
  part: 'time' | 'resource' | 'count',
): Column | undefined {
  const name = draft[part] === undefined ? proposedPart(table, part) : draft[part];
  return name ? named(table.columns, name) : undefined;
}

/** The order of day and month that the settings give, or that the log's own dates prove. */
export function dateOrderIn(table: Table, draft: TableDraft): DateOrder | undefined {
  const time = partOf(table, draft, 'time');
  return draft.dateOrder ?? (time && readTimes(time, undefined, NaN).order);
}

/** None where it has no dates that can be read by themselves. */
export function readLog(table: Table, draft: TableDraft, order?: DateOrder): Log | undefined {
  const time = draft.week ? undefined : partOf(table, draft, 'time');
  const inDoubt = time && (draft.dateOrder ?? (readTimes(time, undefined, NaN).doubt ? order : undefined));
  return time && logOf(table, time, partOf(table, draft, 'resource'), partOf(table, draft, 'count'), inDoubt);
}

/** Person `p` has the rows from `start[p]` up to `start[p + 1]`. */
export const rowsByPerson = cached(
  ({ ofRow, firstRow }: People): { start: Uint32Array; rows: Uint32Array } => {
    const start = new Uint32Array(firstRow.length + 1);
    for (let row = 0; row < ofRow.length; row++) start[ofRow[row] + 1]++;
    for (let person = 0; person < firstRow.length; person++) start[person + 1] += start[person];
    const [next, rows] = [start.slice(), new Uint32Array(ofRow.length)];
    for (let row = 0; row < ofRow.length; row++) rows[next[ofRow[row]]++] = row;
    return { start, rows };
  },
);
