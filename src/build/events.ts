import { sum } from '../numeric/summary';
import { codesBelow, type Codes } from '../read/codes';
import { weekdayOf } from '../read/dates';
import type { Column } from '../read/table';
import { numbersOf } from '../roster/cells';
import { columnOf, titleOf } from '../roster/columns';
import { own } from '../roster/settings';
import { problem } from '../text/problem';
import {
  daysIn,
  isInWeeks,
  isOtherTerms,
  latestName,
  noneDropped,
  type Dropped,
  type Source,
  type SourceInRoster,
} from './source';

/** The events of all logs. Those of student `s` run from `start[s]` up to `end[s]`, in the order of the logs. */
export interface Events {
  start: Uint32Array;
  end: Uint32Array;
  day: Int16Array;
  /** Twice the resource's number, plus one for a Sunday. */
  slot: Codes;
  count: Float32Array;
  source: Codes;
  /** For each log, the students' rows that gave no event. */
  dropped: Dropped[];
}

/** Models name this resource, so it is the same in every language. */
export const UNNAMED = 'Any activity';
const MOST_DAYS = 30_000;
const MOST_RESOURCES = 500_000;

const countColumns = ({ table, settings }: Source): Column[] =>
  settings.found.counts!.map((name) => columnOf(table, name));

export function resourcesOf(source: Source): string[] {
  const { table, settings } = source;
  if (settings.week) return countColumns(source).map(({ name }) => name);
  const names = settings.resource ? columnOf(table, settings.resource).values : [''];
  if (names.length > MOST_RESOURCES) {
    throw problem('data.tooManyResources', {
      column: settings.resource!,
      file: titleOf(table),
      most: MOST_RESOURCES,
    });
  }
  return names.map((name) => latestName(source, name) || UNNAMED);
}

/** A source's resources by the names that the roster knows them by. */
export const knownResources = (source: SourceInRoster): string[] =>
  resourcesOf(source).map((name) => own(source.renamed, name) ?? name);

type Add = (student: number, day: number, slot: number, count: number) => void;

function addWeek(source: SourceInRoster, slots: Int32Array, add: Add): void {
  const { settings, join, rowOfPerson } = source;
  countColumns(source).forEach((column, j) => {
    const [counts, slot] = [numbersOf(column), slots[j] + Number(settings.days === 'sunday')];
    join.people.ofRow.forEach((person, row) =>
      add(rowOfPerson[person], 7 * settings.week! - 1, slot, counts[column.codes[row]]),
    );
  });
}

function addLog(source: SourceInRoster, slots: Int32Array, add: Add): Dropped {
  const { table, settings, join, rowOfPerson, startDay } = source;
  const time = columnOf(table, settings.time!);
  const days = daysIn(source, time.name, startDay);
  const { spansDays, daysLater = 0 } = settings.found.cells ?? {};
  const hasDays = !isInWeeks(settings, time) && !spansDays;
  const sundays = Uint8Array.from(days, (day) => Number(hasDays && weekdayOf(day + startDay) === 6));
  const resource = settings.resource ? columnOf(table, settings.resource).codes : undefined;
  const count = settings.count ? columnOf(table, settings.count) : undefined;
  const counts = count && numbersOf(count);
  const { ofRow } = join.people;
  const isOthers = Uint8Array.from(days, (day) => Number(isOtherTerms(settings, day + startDay)));
  const dropped = noneDropped();
  for (let row = 0; row < ofRow.length; row++) {
    const student = rowOfPerson[ofRow[row]];
    if (student < 0) continue;
    const code = time.codes[row];
    const slot = slots[resource ? resource[row] : 0] + sundays[code];
    if (isOthers[code]) dropped.ofOtherTerms++;
    else if (Math.abs(days[code]) < MOST_DAYS)
      add(student, days[code] + daysLater, slot, counts ? counts[count.codes[row]] : 1);
    else dropped.undated++;
  }
  return dropped;
}

/** Lays the logs' rows out by student. The joins say how many each has, so one pass places them all. */
export function eventsByStudent(sources: SourceInRoster[], resources: string[], size: number): Events {
  const room = new Uint32Array(size);
  for (const source of sources) {
    const inRow = source.settings.week ? countColumns(source).length : 1;
    source.rowOfPerson.forEach((student, person) => {
      if (student >= 0) room[student] += inRow * source.join.people.sizes[person];
    });
  }
  const start = new Uint32Array(size);
  for (let student = 1; student < size; student++) start[student] = start[student - 1] + room[student - 1];
  const [end, length] = [start.slice(), sum(room)];
  const events = {
    start,
    end,
    day: new Int16Array(length),
    slot: codesBelow(2 * resources.length, length),
    count: new Float32Array(length),
    source: codesBelow(sources.length, length),
  };
  const numberOf = new Map(resources.map((name, number) => [name, number]));
  const dropped = sources.map((source, index) => {
    const slots = Int32Array.from(knownResources(source), (name) => 2 * numberOf.get(name)!);
    const add: Add = (student, day, slot, count) => {
      if (student < 0 || !(count > 0)) return;
      const at = end[student]++;
      events.day[at] = day;
      events.slot[at] = slot;
      events.count[at] = count;
      events.source[at] = index;
    };
    if (!source.settings.week) return addLog(source, slots, add);
    addWeek(source, slots, add);
    return noneDropped();
  });
  return { ...events, dropped };
}
