import { blanks } from '../numeric/rows';
import { cached } from '../read/cache';
import { readTimes } from '../read/times';
import { byRow } from '../roster/cells';
import { columnOf, named } from '../roster/columns';
import { plain, plainWithoutType } from '../text/spelling';
import { studentOfPerson } from './join';
import { daysIn, daysOfTerm, isOtherTerms, latestName, type Source } from './source';
import { logsOf, type JoinedTerm, type TermColumn } from './term';

/** A gradebook calls a resource by its plain name, with or without its type. */
export function namesOfWork(source: Source, resource: string): string[] {
  const name = latestName(source, resource);
  return [plain(name), plainWithoutType(name)];
}

export const laterDay = (a: number, b: number): number => (Number.isNaN(a) || b > a ? b : a);

/** For each resource, by its names, each student's last day of handing in. */
function lastHandIns(source: Source, startDay: number, count: number): Map<string, Float64Array> {
  const { table, settings, join } = source;
  const found = new Map<string, Float64Array>();
  const resource = table.columns.find(({ meaning }) => meaning === 'resource');
  const event = table.columns.find(({ meaning }) => meaning === 'event');
  if (!resource || !event || !settings.time) return found;
  const times = columnOf(table, settings.time).codes;
  const days = daysIn(source, settings.time, startDay);
  const isHandIn = event.values.map((text) => settings.found.handInEvents?.includes(text));
  const studentOf = studentOfPerson(join);
  const byResource: Float64Array[] = [];
  for (let row = 0; row < table.rowCount; row++) {
    const student = isHandIn[event.codes[row]] ? studentOf[join.people.ofRow[row]] : -1;
    if (student < 0 || isOtherTerms(settings, startDay + days[times[row]])) continue;
    const last = (byResource[resource.codes[row]] ??= blanks(count));
    if (!(last[student] >= days[times[row]])) last[student] = days[times[row]];
  }
  byResource.forEach((last, code) => {
    for (const name of namesOfWork(source, resource.values[code])) found.set(name, last);
  });
  return found;
}

/** A pass over a large log is too slow to repeat for each mark, or for each change of a setting. */
const handInsKept = cached<object, unknown[], { days?: Map<string, Float64Array> }>(() => ({}));

function fromLog(source: Source, item: string, startDay: number, count: number): Float64Array | undefined {
  const { time, dateOrder, found } = source.settings;
  const kept = handInsKept(
    source.join,
    time,
    dateOrder,
    startDay,
    JSON.stringify([found.dates, found.download]),
  );
  kept.days ??= lastHandIns(source, startDay, count);
  return kept.days.get(plain(item));
}

/** The day of term on which each student handed in a mark's work, where the gradebook or the log says. */
export function handInDays(term: JoinedTerm, column: TermColumn, startDay: number): Float64Array | undefined {
  const dates = column.datedBy && named(term.columns, column.datedBy);
  if (dates && Number.isNaN(startDay)) return undefined;
  if (dates) return byRow(dates, daysOfTerm(readTimes(dates, undefined, startDay), startDay));
  if (column.meaning !== 'mark') return undefined;
  // Each download of a log may hold some of the hand-ins.
  const [first, ...others] = logsOf(term)
    .map((log) => fromLog(log, column.item ?? column.name, startDay, column.codes.length))
    .filter((days) => days !== undefined);
  return others.reduce((last, days) => last.map((day, student) => laterDay(day, days[student])), first);
}
