import { sum } from '../numeric/summary';
import { codesBelow, type Codes } from '../read/codes';
import { weekdayOf } from '../read/dates';
import type { Column } from '../read/table';
import { quoted, whole } from '../text/format';
import { Problem } from '../text/problem';
import { isWeek } from '../text/words';
import { daysOfTerm, timesOf } from './calendar';
import { holdsNumbers, numbersOf } from './cells';
import { columnOf, titleOf } from './columns';
import { identityOf } from './keys';
import type { Source } from './term';

/** A source, with where its people and resources lie in the whole roster. */
export interface Placed extends Source {
  /** Each of its people's row; −1 for one left out. */
  rowOfPerson: Int32Array;
  startDay: number;
  names: Map<string, string>;
}

/** The events of all logs. Those of student `s` run from `start[s]` up to `end[s]`, in the order of the logs. */
export interface Events {
  start: Uint32Array;
  end: Uint32Array;
  day: Int16Array;
  /** Twice the resource's number, plus one for a Sunday. */
  slot: Codes;
  count: Float32Array;
  source: Codes;
  /** For each log, the rows with no time that can be read. */
  undated: number[];
}

const UNNAMED = 'Any activity';
const MOST_DAYS = 30_000;
const MOST_RESOURCES = 500_000;

const countColumns = ({ table, settings }: Source): Column[] =>
  table.columns.filter(
    (column) => !settings.id!.includes(column.name) && holdsNumbers(column) && !identityOf(column),
  );

export function resourcesOf(source: Source): string[] {
  const { table, settings } = source;
  if (settings.week) return countColumns(source).map(({ name }) => name);
  const names = settings.resource ? columnOf(table, settings.resource).values : [''];
  if (names.length > MOST_RESOURCES) {
    throw new Problem(
      `${quoted(settings.resource!)} in ${quoted(titleOf(table))} has over ${whole(MOST_RESOURCES)} different values. Choose a column that names parts of the course.`,
    );
  }
  return names.map((name) => name || UNNAMED);
}

type Add = (student: number, day: number, slot: number, count: number) => void;

function addWeek(source: Placed, slots: Int32Array, add: Add): void {
  const { settings, join, rowOfPerson } = source;
  countColumns(source).forEach((column, j) => {
    const [counts, slot] = [numbersOf(column), slots[j] + Number(settings.days === 'sunday')];
    join.people.ofRow.forEach((person, row) =>
      add(rowOfPerson[person], 7 * settings.week! - 1, slot, counts[column.codes[row]]),
    );
  });
}

/** @returns How many of the students' rows have no time that can be read. */
function addLog(source: Placed, slots: Int32Array, add: Add): number {
  const { table, settings, join, rowOfPerson, startDay } = source;
  const time = columnOf(table, settings.time!);
  const days = daysOfTerm(timesOf(source, startDay), time, startDay);
  const hasDays = !isWeek(time.name);
  const sundays = Uint8Array.from(days, (day) => Number(hasDays && weekdayOf(day + startDay) === 6));
  const resource = settings.resource ? columnOf(table, settings.resource).codes : undefined;
  const count = settings.count ? columnOf(table, settings.count) : undefined;
  const counts = count && numbersOf(count);
  const { ofRow } = join.people;
  let undated = 0;
  for (let row = 0; row < ofRow.length; row++) {
    const student = rowOfPerson[ofRow[row]];
    const code = time.codes[row];
    const slot = slots[resource ? resource[row] : 0] + sundays[code];
    if (Math.abs(days[code]) < MOST_DAYS)
      add(student, days[code], slot, counts ? counts[count.codes[row]] : 1);
    else if (student >= 0) undated++;
  }
  return undated;
}

/** Lays the logs' rows out by student. The joins say how many each has, so one pass places them all. */
export function eventsByStudent(sources: Placed[], resources: string[], size: number): Events {
  const room = new Uint32Array(size);
  for (const source of sources) {
    const inRow = source.settings.week ? countColumns(source).length : 1;
    source.rowOfPerson.forEach((student, person) => {
      if (student >= 0) room[student] += inRow * source.join.people.sizes[person];
    });
  }
  let placed = 0;
  const start = room.map((events) => (placed += events) - events);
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
  const undated = sources.map((source, index) => {
    const slots = Int32Array.from(resourcesOf(source), (name) => 2 * numberOf.get(source.names.get(name)!)!);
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
    return 0;
  });
  return { ...events, undated };
}
