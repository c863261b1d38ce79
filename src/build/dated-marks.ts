import { readNumbers } from '../read/numbers';
import { byRow, numbersOf } from '../roster/cells';
import { append, best, columnOf } from '../roster/columns';
import type { DatedMarks, Item } from '../roster/roster';
import { byName } from '../text/format';
import { tidy } from '../text/spelling';
import { pointsOfItems } from './item-points';
import { daysIn, isOtherTerms, noneDropped, type Dropped, type SourceInRoster } from './source';

type NumberedItem = Item & { number: number; term: number };

interface Entry {
  student: number;
  item: NumberedItem;
  score: number;
  day: number;
  /** The account of the table that it came from. */
  dropped: Dropped;
}

/** Adds a table's marks to `entries`, and the items that are new to `items`. */
function readMarks(
  source: SourceInRoster,
  classOf: Int32Array,
  items: Map<string, NumberedItem>,
  entries: Entry[],
): Dropped {
  const { table, settings, join, rowOfPerson, term, startDay } = source;
  const [item, score] = [columnOf(table, settings.item!), columnOf(table, settings.score!)];
  const daysByRow = (name: string): Float64Array =>
    byRow(columnOf(table, name), daysIn(source, name, startDay));
  const days = daysByRow(settings.time!);
  const dueDays = settings.due ? daysByRow(settings.due) : undefined;
  const weight = settings.weight ? columnOf(table, settings.weight) : undefined;
  const weights = weight && byRow(weight, numbersOf(weight));
  const { numbers, statuses } = readNumbers(score);
  const names = item.values.map(tidy);
  const points = pointsOfItems(table, item, score);
  const dropped = noneDropped();
  for (let row = 0; row < table.rowCount; row++) {
    const student = rowOfPerson[join.people.ofRow[row]];
    if (student < 0) continue;
    const [name, classIndex, dueDay] = [names[item.codes[row]], classOf[student], dueDays?.[row] ?? NaN];
    if (isOtherTerms(settings, startDay + (Number.isNaN(days[row]) ? dueDay : days[row]))) {
      dropped.ofOtherTerms++;
      continue;
    }
    const key = `${classIndex}/${name}`;
    if (!items.has(key)) {
      const outOf = points[item.codes[row]];
      const label = item.values[item.codes[row]];
      items.set(key, {
        name,
        label,
        classIndex,
        dueDay,
        weight: weights?.[row] ?? NaN,
        outOf,
        term,
        number: 0,
      });
    }
    const status = statuses[score.codes[row]];
    // Excused work is not missed.
    const day = status === 'excused' && Number.isNaN(days[row]) ? dueDay : days[row];
    if (Number.isNaN(day) || status === 'absent') dropped.undated++;
    else entries.push({ student, item: items.get(key)!, score: numbers[score.codes[row]], day, dropped });
  }
  return dropped;
}

/** Of a student's several attempts at one item, the first is the one known soonest. */
function firstAttempts(entries: Entry[]): Entry[] {
  entries.sort(
    (a, b) => a.student - b.student || a.item.number - b.item.number || a.day - b.day || a.score - b.score,
  );
  const firsts: Entry[] = [];
  for (const entry of entries) {
    const last = firsts.at(-1);
    if (last?.student === entry.student && last.item === entry.item) entry.dropped.repeated++;
    else firsts.push(entry);
  }
  return firsts;
}

/** Puts an item whose stated points have changed on its scale in the latest term that has it. */
function rescale(items: NumberedItem[], entries: Entry[]): void {
  const namesakes = new Map<string, NumberedItem[]>();
  for (const item of items) append(namesakes, item.name, item);
  const times = new Map<NumberedItem, number>();
  for (const alike of namesakes.values()) {
    const { term, outOf } = best(alike, (item) => item.term)!;
    // Several courses may each have their own work of one name.
    if (!outOf || alike.some((item) => item.term === term && item.outOf !== outOf)) continue;
    for (const item of alike.filter((each) => each.outOf && each.outOf !== outOf)) {
      times.set(item, outOf / item.outOf!);
      item.outOf = outOf;
    }
  }
  if (times.size) for (const entry of entries) entry.score *= times.get(entry.item) ?? 1;
}

/** @param classOf Each roster row's course run. */
export function buildMarks(
  sources: SourceInRoster[],
  classOf: Int32Array,
  markingDelay: number,
): { marks: DatedMarks; dropped: Dropped[] } {
  const found = new Map<string, NumberedItem>();
  const all: Entry[] = [];
  const dropped = sources.map((source) => readMarks(source, classOf, found, all));
  const items = [...found].sort(([a], [b]) => byName(a, b)).map(([, item]) => item);
  items.forEach((item, number) => (item.number = number));
  const entries = firstAttempts(all);
  rescale(items, entries);
  const start = new Uint32Array(classOf.length + 1);
  for (const { student } of entries) start[student + 1]++;
  for (let row = 0; row < classOf.length; row++) start[row + 1] += start[row];
  const marks = {
    items,
    classOf,
    start,
    item: Uint32Array.from(entries, ({ item }) => item.number),
    score: Float64Array.from(entries, ({ score }) => score),
    day: Float64Array.from(entries, ({ day }) => day),
    markingDelay,
  };
  return { marks, dropped };
}
