import { weekdayOf } from '../read/dates';
import type { Column } from '../read/table';
import { allRows, sortedBy, type Rows } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { byName, quoted, whole } from '../text/format';
import { Problem } from '../text/problem';
import { isWeek } from '../text/words';
import { daysOfTerm, timesOf } from './calendar';
import { holdsNumbers, numbersOf } from './cells';
import { columnOf, titleOf } from './columns';
import { studentOfPerson } from './join';
import { identityOf } from './keys';
import type { Activity } from './roster';
import type { Source } from './term';

/** A source, with where its students and resources lie in the whole roster. */
export interface Placed extends Source {
  /** Each of its term's students' row; −1 for one left out. */
  rowOf: Int32Array;
  startDay: number;
  names: Map<string, string>;
}

/** Rows of one source that went no further. */
export interface Dropped {
  undated: number;
  repeated: number;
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

/** Every event of every source, in the order of the sources. */
class Events {
  length = 0;
  readonly student: Int32Array;
  readonly day: Int16Array;
  /** Twice the resource's number, plus one for a Sunday. */
  readonly slot: Int32Array;
  readonly count: Float32Array;
  readonly source: Uint16Array;

  constructor(room: number) {
    [this.student, this.day, this.slot] = [new Int32Array(room), new Int16Array(room), new Int32Array(room)];
    [this.count, this.source] = [new Float32Array(room), new Uint16Array(room)];
  }

  add(source: number, student: number, day: number, slot: number, count: number): void {
    if (student < 0 || !(count > 0)) return;
    const at = this.length++;
    this.source[at] = source;
    this.student[at] = student;
    this.day[at] = day;
    this.slot[at] = slot;
    this.count[at] = count;
  }
}

function collect(
  events: Events,
  source: Placed,
  index: number,
  numberOf: Map<string, number>,
  dropped: Dropped,
): void {
  const { table, settings, join, rowOf, startDay, names } = source;
  const rowOfPerson = studentOfPerson(join).map((student) => (student < 0 ? -1 : rowOf[student]));
  const slots = Int32Array.from(resourcesOf(source), (name) => 2 * numberOf.get(names.get(name)!)!);
  const { ofRow } = join.people;
  if (settings.week) {
    countColumns(source).forEach((column, j) => {
      const [counts, slot] = [numbersOf(column), slots[j] + Number(settings.days === 'sunday')];
      ofRow.forEach((person, row) =>
        events.add(index, rowOfPerson[person], 7 * settings.week! - 1, slot, counts[column.codes[row]]),
      );
    });
    return;
  }
  const time = columnOf(table, settings.time!);
  const days = daysOfTerm(timesOf(source, startDay), time, startDay);
  const sundays = Uint8Array.from(days, (day) =>
    Number(!isWeek(time.name) && weekdayOf(day + startDay) === 6),
  );
  const resource = settings.resource ? columnOf(table, settings.resource).codes : undefined;
  const count = settings.count ? columnOf(table, settings.count) : undefined;
  const counts = count && numbersOf(count);
  for (let row = 0; row < ofRow.length; row++) {
    const [student, code] = [rowOfPerson[ofRow[row]], time.codes[row]];
    if (!(Math.abs(days[code]) < MOST_DAYS)) dropped.undated += Number(student >= 0);
    else
      events.add(
        index,
        student,
        days[code],
        slots[resource ? resource[row] : 0] + sundays[code],
        counts ? counts[count.codes[row]] : 1,
      );
  }
}

/** Adds up the events of one student, day and resource. Where downloads overlap, the fullest counts alone. */
function merged(
  events: Events,
  order: Int32Array,
  from: number,
  to: number,
  kinds: unknown[],
  dropped: Dropped[],
): number {
  let [total, kept, keptRows, keptSource] = [0, 0, 0, -1];
  for (let i = from; i < to;) {
    const source = events.source[order[i]];
    let [count, rows] = [0, 0];
    for (; i < to && events.source[order[i]] === source; i++, rows++) count += events.count[order[i]];
    if (keptSource < 0 || kinds[source] !== kinds[keptSource]) total += kept;
    else if (count > kept) dropped[keptSource].repeated += keptRows;
    else {
      dropped[source].repeated += rows;
      continue;
    }
    [kept, keptRows, keptSource] = [count, rows, source];
  }
  return total + kept;
}

/** Sources of one layout must be next to each other. */
export function buildActivity(sources: Placed[], size: number): { activity: Activity; dropped: Dropped[] } {
  const resources = [
    ...new Set(sources.flatMap((source) => resourcesOf(source).map((name) => source.names.get(name)!))),
  ].sort(byName);
  const numberOf = new Map(resources.map((name, number) => [name, number]));
  const events = new Events(
    sum(sources.map((each) => each.table.rowCount * (each.settings.week ? countColumns(each).length : 1))),
  );
  const dropped = sources.map(() => ({ undated: 0, repeated: 0 }));
  sources.forEach((source, i) => collect(events, source, i, numberOf, dropped[i]));

  const { length } = events;
  let [order, spare]: Rows[] = [allRows(length), new Int32Array(length)];
  for (const keys of [events.slot, events.day, events.student])
    [order, spare] = [sortedBy(order, keys.subarray(0, length), spare), order];

  const kinds = sources.map(({ table }, i) => (table.layout?.overlaps ? table.layout.label : i));
  const start = new Uint32Array(size + 1);
  const [day, resource, count, sunday] = [
    new Int16Array(length),
    new Uint32Array(length),
    new Float32Array(length),
    new Uint8Array(length),
  ];
  let entries = 0;
  for (let from = 0, to = 0; from < length; from = to, entries++) {
    const first = order[from];
    const [student, slot, when] = [events.student[first], events.slot[first], events.day[first]];
    for (
      to++;
      to < length &&
      events.slot[order[to]] === slot &&
      events.day[order[to]] === when &&
      events.student[order[to]] === student;
    )
      to++;
    start[student + 1]++;
    day[entries] = when;
    resource[entries] = slot >> 1;
    sunday[entries] = slot & 1;
    count[entries] = to - from === 1 ? events.count[first] : merged(events, order, from, to, kinds, dropped);
  }
  for (let student = 0; student < size; student++) start[student + 1] += start[student];
  const byDay = sources.every(({ settings }) => settings.time && !isWeek(settings.time));
  const cut = {
    day: day.slice(0, entries),
    resource: resource.slice(0, entries),
    count: count.slice(0, entries),
    sunday: sunday.slice(0, entries),
  };
  return { activity: { resources, start, byDay, ...cut }, dropped };
}
