import { readNumbers } from '../read/numbers';
import { readTimes } from '../read/times';
import { allRows, pick } from '../numeric/rows';
import { byName } from '../text/format';
import { tidy } from '../text/spelling';
import { daysOfTerm, timesOf } from './calendar';
import { byRow, numbersOf } from './cells';
import { columnOf } from './columns';
import type { Placed } from './events';
import { leaveOut } from './ledger';
import type { DatedMarks, Item } from './roster';

/** @param classOf Each roster row's course run. */
export function buildMarks(sources: Placed[], classOf: Int32Array, markingDelay: number): DatedMarks {
  const found = new Map<string, Item & { number: number }>();
  const entries = {
    student: [] as number[],
    item: [] as (Item & { number: number })[],
    score: [] as number[],
    day: [] as number[],
  };
  for (const source of sources) {
    const { table, settings, join, rowOfPerson, startDay, report } = source;
    const [item, score, time] = [settings.item!, settings.score!, settings.time!].map((name) =>
      columnOf(table, name),
    );
    const days = daysOfTerm(timesOf(source, startDay), time, startDay);
    const due = settings.due ? columnOf(table, settings.due) : undefined;
    const dueDays =
      due && byRow(due, daysOfTerm(readTimes(due, settings.dateOrder, startDay), due, startDay));
    const weight = settings.weight ? columnOf(table, settings.weight) : undefined;
    const weights = weight && byRow(weight, numbersOf(weight));
    const { numbers, statuses } = readNumbers(score);
    const names = item.values.map(tidy);
    let undated = 0;
    for (let row = 0; row < table.rowCount; row++) {
      const student = rowOfPerson[join.people.ofRow[row]];
      if (student < 0) continue;
      const key = `${classOf[student]}/${names[item.codes[row]]}`;
      const dueDay = dueDays?.[row] ?? NaN;
      if (!found.has(key))
        found.set(key, {
          name: names[item.codes[row]],
          classIndex: classOf[student],
          dueDay,
          weight: weights?.[row] ?? NaN,
          number: 0,
        });
      // Excused work is not missed.
      const status = statuses[score.codes[row]];
      const day =
        status === 'excused' && Number.isNaN(days[time.codes[row]]) ? dueDay : days[time.codes[row]];
      if (Number.isNaN(day) || status === 'absent') {
        undated++;
        continue;
      }
      entries.student.push(student);
      entries.item.push(found.get(key)!);
      entries.score.push(numbers[score.codes[row]]);
      entries.day.push(day);
    }
    leaveOut(report, 'work with no date of handing in', undated);
  }

  const items = [...found]
    .sort(([a], [b]) => byName(a, b))
    .map(([, item], number) => Object.assign(item, { number }));
  const { student, item, score, day } = entries;
  const sorted = allRows(student.length).sort(
    (a, b) =>
      student[a] - student[b] || item[a].number - item[b].number || day[a] - day[b] || score[a] - score[b],
  );
  // The first attempt is the one known soonest.
  const order = sorted.filter(
    (entry, i) => !i || student[sorted[i - 1]] !== student[entry] || item[sorted[i - 1]] !== item[entry],
  );
  if (order.length < sorted.length)
    sources[0].report.notes.push(
      'Where a student has several marks for one piece of work, the first is used.',
    );
  const start = new Uint32Array(classOf.length + 1);
  for (const entry of order) start[student[entry] + 1]++;
  for (let row = 0; row < classOf.length; row++) start[row + 1] += start[row];
  return {
    items,
    classOf,
    start,
    item: Uint32Array.from(order, (entry) => item[entry].number),
    score: pick(score, order),
    day: pick(day, order),
    markingDelay,
  };
}
