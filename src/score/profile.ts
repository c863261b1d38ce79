import { weekOf } from '../features/resources';
import { zeroVectors } from '../numeric/products';
import { pick, rowsWhere } from '../numeric/rows';
import { quantile, sum } from '../numeric/summary';
import { isPresent, rosterAsOf } from '../roster/as-of';
import type { Activity, Roster, Stage } from '../roster/roster';

/** A student beside their classmates, as of a stage. */
export interface Profile {
  weeks: { week: number; own: number; usual: number }[];
  marks: { label: string; own: number; usual: number }[];
  unopened: string[];
  often: string[];
}

/** A resource is expected once this share of the class has opened it. */
const MOST = 0.6;
const OFTEN = { times: 3, least: 6 };
const MOST_CLASSMATES = 2000;

const median = (values: Float64Array): number =>
  quantile(
    values.filter((value) => !Number.isNaN(value)),
    0.5,
  );

function activityProfile(
  activity: Activity,
  student: number,
  classmates: Int32Array,
  endDay: number,
): Omit<Profile, 'marks'> {
  const rows = [student, ...classmates];
  const byWeek = zeroVectors(weekOf(endDay - 1) + 1, rows.length);
  const byResource: Float64Array[] = [];
  rows.forEach((row, i) => {
    for (let entry = activity.start[row]; entry < activity.start[row + 1]; entry++) {
      byWeek[weekOf(activity.day[entry])][i] += activity.count[entry];
      (byResource[activity.resource[entry]] ??= new Float64Array(rows.length))[i] += activity.count[entry];
    }
  });
  const those = (holds: (counts: Float64Array) => boolean): string[] =>
    activity.resources.filter((_, j) => byResource[j] && holds(byResource[j]));
  return {
    weeks: byWeek
      .map((counts, week) => ({ week, own: counts[0], usual: median(counts.subarray(1)) }))
      .slice(1),
    unopened: those((counts) => !counts[0] && sum(counts.map(Math.sign)) >= MOST * classmates.length),
    often: those(
      (counts) =>
        counts[0] >= Math.max(OFTEN.least, OFTEN.times * median(counts.subarray(1)), quantile(counts, 0.95)),
    ),
  };
}

export function profileStudent(roster: Roster, { row, stage }: { row: number; stage: Stage }): Profile {
  const { variables, activity, marks, term } = rosterAsOf(roster, stage);
  const isClassmate = (other: number): boolean =>
    term[other] === term[row] &&
    roster.cohorts?.of[other] === roster.cohorts?.of[row] &&
    roster.courses?.classOf[other] === roster.courses?.classOf[row] &&
    marks?.classOf[other] === marks?.classOf[row] &&
    isPresent(roster, stage, other);
  const classmates = rowsWhere(term.length, isClassmate).slice(0, MOST_CLASSMATES);
  const dated = (marks?.items ?? []).flatMap(({ name, classIndex }, item) => {
    if (classIndex !== marks!.classOf[row]) return [];
    const scoreOf = (student: number): number => {
      const first = marks!.start[student];
      const place = marks!.item.subarray(first, marks!.start[student + 1]).indexOf(item);
      return place < 0 ? NaN : marks!.score[first + place];
    };
    return [{ label: name, own: scoreOf(row), usual: median(Float64Array.from(classmates, scoreOf)) }];
  });
  const listed = variables
    .filter(({ group, isScore }) => group === 'marks' && isScore)
    .map(({ label, values }) => ({ label, own: values[row], usual: median(pick(values, classmates)) }));
  return {
    marks: [...listed, ...dated].filter(({ usual }) => !Number.isNaN(usual)),
    ...(activity && !activity.unknown[row]
      ? activityProfile(
          activity,
          row,
          classmates.filter((other) => !activity.unknown[other]),
          stage.endDay,
        )
      : { weeks: [], unopened: [], often: [] }),
  };
}
