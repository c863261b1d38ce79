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
import type { DatedTerm } from './stack';
import { datedMarksOf, logsOf } from './term';
import { inDoubtAmong, untoldIn } from './unknown';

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

/** Each term, with its students' rows; −1 for one left out. */
function rowsByTerm({ terms, rowOf }: Population): [DatedTerm, Int32Array][] {
  let until = 0;
  return terms.map((term) => [term, rowOf.subarray(until, (until += term.students.ids.length))]);
}

/** 1 for each of the students whom a function finds in their term. */
function flagged(population: Population, studentsIn: (term: DatedTerm) => number[]): Uint8Array {
  const flags = new Uint8Array(population.ids.length);
  for (const [term, rows] of rowsByTerm(population))
    for (const student of studentsIn(term)) if (rows[student] >= 0) flags[rows[student]] = 1;
  return flags;
}

function joinedDays({ start, day }: Pick<Activity, 'start' | 'day'>, population: Population): Int16Array {
  const days = new Int16Array(population.ids.length);
  const firstDayOf = (row: number): number => (start[row] < start[row + 1] ? day[start[row]] : Infinity);
  for (const [term, rows] of rowsByTerm(population)) {
    joinedDaysIn(term, Float64Array.from(rows, firstDayOf)).forEach((joined, student) => {
      if (rows[student] >= 0 && joined < LONGEST_TERM_DAYS) days[rows[student]] = joined;
    });
  }
  return days;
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
      const unknown = flagged(population, (term) => inDoubtAmong(datedMarksOf(term), term));
      records.marks = unknown.includes(1) ? { ...marks, unknown } : marks;
      enter(sources.marks, dropped);
    }
    const logs = sources.logs.flat();
    if (!logs.length) return records;
    const { activity: counts, dropped } = countActivity(logs, population);
    const activity = {
      ...counts,
      unknown: flagged(population, (term) => Object.values(untoldIn(term)).flat()),
      joinedDay: joinedDays(counts, population),
    };
    records.activity = activity;
    enter(logs, dropped);
    const earlier = knownToModel ?? sources.logs.slice(0, -1).flat().flatMap(knownResources);
    if (earlier.length) records.matchedShare = shareOnResources({ ...population, activity }, earlier);
    return records;
  },
);
