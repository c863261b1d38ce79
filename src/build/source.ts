import type { Column, Table } from '../read/table';
import { readTimes, type Times } from '../read/times';
import { columnOf } from '../roster/columns';
import type { TableSettings } from '../roster/resolved';
import { own } from '../roster/settings';
import type { Join } from './join';

/** A further table of a term, joined to its students. */
export interface Source {
  table: Table;
  settings: TableSettings;
  join: Join;
}

/** A source, with where its people and resources lie in the whole roster. */
export interface SourceInRoster extends Source {
  /** Each of its people's row; −1 for one left out. */
  rowOfPerson: Int32Array;
  /** Its term's position. */
  term: number;
  startDay: number;
  renamed: Record<string, string>;
}

/** For each distinct text of a column of times, its day of term. A week's number stands for its last day. */
export function daysOfTerm({ days, isRelative }: Times, startDay: number, isInWeeks = false): Float64Array {
  if (!isRelative) return days.map((day) => day - startDay);
  return isInWeeks ? days.map((week) => 7 * week - 1) : days;
}

export const isInWeeks = ({ found }: TableSettings, { name }: Column): boolean =>
  !!found.inWeeks?.includes(name);

/** The same for one of a source's columns. */
export function daysIn(
  { table, settings }: Omit<Source, 'join'>,
  name: string,
  startDay: number,
): Float64Array {
  const column = columnOf(table, name);
  return daysOfTerm(readTimes(column, settings.dateOrder, startDay), startDay, isInWeeks(settings, column));
}

/** Whether a day since 1970 belongs to another of the terms that share a file. */
export function isOtherTerms({ found: { dates } }: TableSettings, day: number): boolean {
  return !!dates && (day < (dates.from ?? -Infinity) || day >= (dates.until ?? Infinity));
}

/** A resource's name in the latest download of its log. */
export const latestName = ({ settings }: Source, resource: string): string =>
  own(settings.found.download?.renamed, resource) ?? resource;

/** Rows of one source that went no further. */
export interface Dropped {
  undated: number;
  repeated: number;
  ofOtherTerms: number;
}

export const noneDropped = (): Dropped => ({ undated: 0, repeated: 0, ofOtherTerms: 0 });

/** Logs of one kind may be downloads that overlap. Without a layout, the same headers for what is read make one kind. */
export function kindOfLog({ table, settings }: Source): string {
  if (table.layout?.overlaps) return table.layout.id;
  const isOwnKind = table.layout || settings.week || settings.found.cells?.timeColumn;
  if (isOwnKind) return JSON.stringify([table.file, table.sheet]);
  const { time, resource, count } = settings;
  return JSON.stringify(resource ? [time, resource, count] : table.columns.map(({ name }) => name));
}
