import { cached } from '../read/cache';
import type { Column, Table } from '../read/table';
import { readTimes } from '../read/times';
import { blanks } from '../numeric/rows';
import { plain } from '../text/spelling';
import { isHandIn } from '../text/words';
import { daysOfTerm, timesOf } from './calendar';
import { byRow } from './cells';
import { columnOf, named } from './columns';
import { studentOfPerson, type Join } from './join';
import type { JoinedTerm, Source, TermColumn } from './term';

/** For each resource, by its plain name with and without its type, each student's last day of handing in. */
const handInsOf = cached(
  (join: Join, table: Table, time: Column, days: Float64Array, count: number): Map<string, Float64Array> => {
    const found = new Map<string, Float64Array>();
    const [resource, event] = ['resource', 'event'].map((meaning) =>
      table.columns.find((each) => each.meaning === meaning),
    );
    if (!resource || !event) return found;
    const [counts, studentOf] = [event.values.map(isHandIn), studentOfPerson(join)];
    const byResource: Float64Array[] = [];
    for (let row = 0; row < table.rowCount; row++) {
      const student = counts[event.codes[row]] ? studentOf[join.people.ofRow[row]] : -1;
      if (student < 0) continue;
      const last = (byResource[resource.codes[row]] ??= blanks(count));
      if (!(last[student] >= days[time.codes[row]])) last[student] = days[time.codes[row]];
    }
    byResource.forEach((last, code) =>
      found
        .set(plain(resource.values[code]), last)
        .set(plain(resource.values[code].replace(/^.*?:/, '')), last),
    );
    return found;
  },
);

const logDays = cached((time: Column, times: Parameters<typeof daysOfTerm>[0], startDay: number) =>
  daysOfTerm(times, time, startDay),
);

function fromLog(source: Source, item: string, startDay: number, count: number): Float64Array | undefined {
  if (!source.settings.time) return undefined;
  const time = columnOf(source.table, source.settings.time);
  return handInsOf(
    source.join,
    source.table,
    time,
    logDays(time, timesOf(source, startDay), startDay),
    count,
  ).get(plain(item));
}

/** The day of term on which each student handed in a mark's work, where the gradebook or the log says. */
export function handInDays(term: JoinedTerm, column: TermColumn, startDay: number): Float64Array | undefined {
  const dates = column.datedBy && named(term.columns, column.datedBy);
  if (dates)
    return Number.isNaN(startDay)
      ? undefined
      : byRow(dates, daysOfTerm(readTimes(dates, undefined, startDay), dates, startDay));
  if (column.meaning !== 'mark') return undefined;
  return term.logs
    .map((log) => fromLog(log, column.item ?? column.name, startDay, column.codes.length))
    .find(Boolean);
}
