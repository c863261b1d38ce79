import { cached } from '../read/cache';
import { categoryOf } from '../roster/cells';
import type { TableSettings } from '../roster/resolved';
import type { Activity, Roster } from '../roster/roster';
import { byName } from '../text/format';
import { buildActivity } from './activity';
import { buildMarks } from './dated-marks';
import { knownResources } from './events';
import { studentOfPerson } from './join';
import { joinedDaysIn } from './joiners';
import type { Population } from './population';
import { kindOfLog, type Dropped, type Source, type SourceInRoster } from './source';
import { datedMarksOf, logsOf } from './term';
import { untoldIn } from './unknown';

export interface Records extends Pick<Roster, 'activity' | 'marks' | 'matchedShare'> {
  /** What went no further, for each log and each table of dated marks. */
  dropped: (Dropped & { settings: TableSettings })[];
}

/** A later day of joining is a slip. */
const LONGEST_TERM_DAYS = 366;

/** Counting a large log takes seconds, so it is redone only when its own inputs change. */
const countsKept = cached<
  object,
  [joins: object[], inputs: string],
  { counts?: ReturnType<typeof buildActivity> }
>(() => ({}), 1);

function countActivity(logs: SourceInRoster[], { rowOf, ids }: Population): ReturnType<typeof buildActivity> {
  const inputs = logs.map(({ settings, startDay, renamed }) => [settings, startDay, renamed]);
  const joins = logs.map(({ join }) => join);
  const kept = countsKept(joins[0], joins, JSON.stringify([rowOf.join(), inputs]));
  kept.counts ??= buildActivity(logs, ids.length);
  return kept.counts;
}

const byKind = (a: Source, b: Source): number => byName(kindOfLog(a), kindOfLog(b));

/** Each term's logs and dated marks, and each roster row's class. */
function sourcesOf({ terms, rowOf }: Population): {
  logs: SourceInRoster[][];
  marks: SourceInRoster[];
  classes: string[];
} {
  const found: ReturnType<typeof sourcesOf> = { logs: [], marks: [], classes: [] };
  let first = 0;
  terms.forEach((term, t) => {
    const rows = rowOf.subarray(first, first + term.students.ids.length);
    first += rows.length;
    const inRoster = (source: Source): SourceInRoster => ({
      ...source,
      rowOfPerson: studentOfPerson(source.join).map((student) => (student < 0 ? -1 : rows[student])),
      term: t,
      startDay: term.startDay,
      renamed: term.renamed.resources,
    });
    found.logs.push(logsOf(term).map(inRoster).sort(byKind));
    found.marks.push(...datedMarksOf(term).map(inRoster));
    rows.forEach((row, student) => {
      if (row >= 0) found.classes[row] = `${t}/${term.students.classes[student]}`;
    });
  });
  return found;
}

/** Of whom the counts cannot tell, and from when they tell of the rest. */
function limitsOf(
  { start, day }: Pick<Activity, 'start' | 'day'>,
  { terms, rowOf, ids }: Population,
): Pick<Activity, 'unknown' | 'joinedDay'> {
  const [unknown, joinedDay] = [new Uint8Array(ids.length), new Int16Array(ids.length)];
  const firstDayOf = (row: number): number => (start[row] < start[row + 1] ? day[start[row]] : Infinity);
  let first = 0;
  for (const term of terms) {
    const rows = rowOf.subarray(first, first + term.students.ids.length);
    first += rows.length;
    for (const student of Object.values(untoldIn(term)).flat())
      if (rows[student] >= 0) unknown[rows[student]] = 1;
    joinedDaysIn(term, Float64Array.from(rows, firstDayOf)).forEach((joined, student) => {
      if (rows[student] >= 0 && joined < LONGEST_TERM_DAYS) joinedDay[rows[student]] = joined;
    });
  }
  return { unknown, joinedDay };
}

/** Of the latest term's activity, the share that is on the resources named. */
function shareOnResources({ activity, term }: Pick<Roster, 'activity' | 'term'>, names: string[]): number {
  if (!activity) return 1;
  const { resources, resource, count, start } = activity;
  const known = new Set(names);
  const isKnown = resources.map((name) => known.has(name));
  let [onKnown, all] = [0, 0];
  for (let entry = start[term.indexOf(term.at(-1)!)]; entry < start.at(-1)!; entry++) {
    all += count[entry];
    if (isKnown[resource[entry]]) onKnown += count[entry];
  }
  return all ? onKnown / all : 1;
}

/** The activity and dated marks of all terms, laid out by roster row. */
export const recordsOf = cached(
  (
    population: Population,
    markingDelay: number,
    knownToModel: string[] | undefined,
    classOfCourses: Int32Array | undefined,
  ): Records => {
    const sources = sourcesOf(population);
    const records: Records = { matchedShare: 1, dropped: [] };
    const enter = (from: Source[], dropped: Dropped[]): unknown =>
      records.dropped.push(...dropped.map((counts, i) => ({ ...counts, settings: from[i].settings })));
    if (sources.marks.length) {
      const classOf = classOfCourses ?? Int32Array.from(categoryOf(sources.classes).values);
      const { marks, dropped } = buildMarks(sources.marks, classOf, markingDelay);
      records.marks = marks;
      enter(sources.marks, dropped);
    }
    const logs = sources.logs.flat();
    if (!logs.length) return records;
    const { activity: counts, dropped } = countActivity(logs, population);
    const activity = { ...counts, ...limitsOf(counts, population) };
    records.activity = activity;
    enter(logs, dropped);
    const earlier = knownToModel ?? sources.logs.slice(0, -1).flat().flatMap(knownResources);
    if (earlier.length) records.matchedShare = shareOnResources({ ...population, activity }, earlier);
    return records;
  },
);
