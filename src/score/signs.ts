// The order that needs no model: marks so far, work missed and active days, each as a place among classmates.
import { derivedName, type Feature, type Frame } from '../features/frame';
import { frameAt } from '../features/frames';
import { withoutItems } from '../features/without-items';
import { placesAmong } from '../numeric/percentiles';
import { blanks } from '../numeric/rows';
import type { Classes } from '../roster/as-of';
import { combinations } from '../roster/combinations';
import { improvement } from '../roster/direction';
import type { Roster, Stage, Variable } from '../roster/roster';
import { asOfToday, today } from '../roster/today';
import { presentRows } from './rows';

export const SIGNS = ['marks', 'missed', 'activeDays'] as const;
export type Sign = (typeof SIGNS)[number];

export interface Signs {
  /** Parallel to the roster, from 0 to 100; the higher, the more concerning. */
  concern: Float64Array;
  /** Those that tell any student from another. */
  used: Sign[];
}

/** Each row's mean of those lists in which it has a value. */
function meanOf(lists: Float64Array[], size: number): Float64Array {
  return blanks(size).map((_, row) => {
    let [total, count] = [0, 0];
    for (const list of lists) {
      if (Number.isNaN(list[row])) continue;
      total += list[row];
      count++;
    }
    return total / count;
  });
}

/** How many pieces of work each student lacks that most of their class has a mark for. */
function workMissed(work: Pick<Variable, 'values' | 'notOwed'>[], { of, members }: Classes): Float64Array {
  const missed = new Float64Array(of.length);
  for (const { values, notOwed } of work) {
    const lead: number[] = [];
    for (const row of members) lead[of[row]] = (lead[of[row]] ?? 0) + (Number.isNaN(values[row]) ? -1 : 1);
    for (const row of members)
      missed[row] += Number(Number.isNaN(values[row]) && !notOwed?.[row] && lead[of[row]] > 0);
  }
  return missed;
}

/** Each sign's values, the higher the worse. Before any result of the course, earlier marks stand in. */
function valuesOf(
  roster: Roster,
  { features, rowCount }: Frame,
  classes: Classes,
): Record<Sign, Float64Array> {
  const scores = new Map(roster.variables.filter(({ isScore }) => isScore).map((each) => [each.name, each]));
  const derived = (group: 'marks' | 'activity', key: string): Float64Array | undefined =>
    features.find(({ name }) => name === derivedName(group, key))?.values;
  const columnsOf = (group: Variable['group']): Feature[] =>
    features.filter(({ name }) => scores.get(name)?.group === group);
  const results = columnsOf('marks');
  const datedPlace = derived('marks', 'markPlace')?.some(Number.isFinite)
    ? derived('marks', 'markPlace')
    : undefined;
  const marks = results.length || datedPlace ? results : columnsOf('background');
  const places = marks.map(({ values }) => placesAmong(values, classes.of, classes.members));
  const work = results.map(({ name, values }) => ({ values, notOwed: scores.get(name)!.notOwed }));
  const behind = derived('marks', 'behind');
  const active = derived('activity', 'activeDays') ?? derived('activity', 'total') ?? blanks(rowCount);
  return {
    marks: meanOf(datedPlace ? [...places, datedPlace] : places, rowCount).map(
      (place) => -improvement(roster, place),
    ),
    missed: workMissed(work, classes).map((count, row) => count + (behind?.[row] ?? 0)),
    activeDays: active.map((days) => -days),
  };
}

/** @param leftOut What gives the outcome away, and is no sign. */
export function signsAt(roster: Roster, { stage, leftOut }: { stage: Stage; leftOut: string[] }): Signs {
  const whole = withoutItems(frameAt(roster, stage, roster.activity ? 'habits' : 'no-activity'), leftOut);
  const frame = { ...whole, features: whole.features.filter(({ name }) => !leftOut.includes(name)) };
  const parts = [roster.term, roster.cohorts?.of, roster.courses?.classOf].filter(
    (part) => part !== undefined,
  );
  const classes = { of: combinations(parts), members: presentRows(roster, stage) };
  const values = valuesOf(roster, frame, classes);
  const places = SIGNS.map((sign) => ({
    sign,
    places: placesAmong(values[sign], classes.of, classes.members),
  })).filter(({ places: own }) => own.some((place) => Math.abs(place - 50) > 1e-9));
  const concern = meanOf(
    places.map((each) => each.places),
    frame.rowCount,
  );
  return {
    concern: concern.map((place) => (Number.isNaN(place) ? 50 : place)),
    used: places.map(({ sign }) => sign),
  };
}

export const signsToday = (roster: Roster): Signs =>
  signsAt(asOfToday(roster), { stage: today(roster), leftOut: [] });
