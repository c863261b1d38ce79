import { pick, rowsWhere } from '../numeric/rows';
import type { Activity, DatedMarks, Roster, Stage, Variable } from './roster';

/** What was known at a stage, and nothing else: no later fact, no outcome, no day of leaving. */
export interface Snapshot {
  size: number;
  endDay: number;
  term: Int32Array;
  /** The predictors known by the stage. */
  variables: Variable[];
  /** Its `resources` are those that someone had opened by then. */
  activity?: Activity;
  marks?: DatedMarks;
}

/** The entries of a by-student list that fall before `endDay`, and where each student's now start. */
function entriesBefore(
  { start, day }: { start: Uint32Array; day: ArrayLike<number> },
  endDay: number,
): { start: Uint32Array; kept: Int32Array } {
  const kept = rowsWhere(day.length, (entry) => day[entry] < endDay);
  let position = 0;
  return {
    kept,
    start: start.map((first) => {
      while (position < kept.length && kept[position] < first) position++;
      return position;
    }),
  };
}

function activityAsOf(activity: Activity, endDay: number): Activity {
  const { start, kept } = entriesBefore(activity, endDay);
  const opened = new Uint8Array(activity.resources.length);
  for (const entry of kept) opened[activity.resource[entry]] = 1;
  const renumbered = new Uint32Array(opened.length);
  const resources: string[] = [];
  activity.resources.forEach((name, resource) => {
    if (opened[resource]) renumbered[resource] = resources.push(name) - 1;
  });
  const day = new Int16Array(kept.length);
  const resource = new Uint32Array(kept.length);
  const count = new Float32Array(kept.length);
  const sunday = new Uint8Array(kept.length);
  for (let i = 0; i < kept.length; i++) {
    const entry = kept[i];
    day[i] = activity.day[entry];
    resource[i] = renumbered[activity.resource[entry]];
    count[i] = activity.count[entry];
    sunday[i] = activity.sunday[entry];
  }
  return { resources, start, day, resource, count, sunday, byDay: activity.byDay };
}

function marksAsOf(marks: DatedMarks, endDay: number): DatedMarks {
  const { start, kept } = entriesBefore(marks, endDay);
  const day = pick(marks.day, kept);
  const score = pick(marks.score, kept).map((value, i) =>
    day[i] + marks.markingDelay < endDay ? value : NaN,
  );
  return { ...marks, start, day, score, item: new Uint32Array(pick(marks.item, kept)) };
}

function variableAsOf({ knownDay, ...variable }: Variable, endDay: number): Variable {
  if (!knownDay) return variable;
  return {
    ...variable,
    values: variable.values.map((value, row) => (knownDay[row] >= endDay ? NaN : value)),
  };
}

export function rosterAsOf(roster: Roster, { number, endDay }: Stage): Snapshot {
  return {
    size: roster.ids.length,
    endDay,
    term: roster.term,
    variables: roster.variables
      .filter(({ use, knownFrom }) => use === 'predictor' && knownFrom <= number)
      .map((variable) => variableAsOf(variable, endDay)),
    activity: roster.activity && activityAsOf(roster.activity, endDay),
    marks: roster.marks && marksAsOf(roster.marks, endDay),
  };
}

/** Whether a student is still there at the stage's end, in a term that has got that far. */
export function isPresent(roster: Roster, { endDay }: Stage, row: number): boolean {
  return !(roster.leftDay[row] < endDay) && roster.terms[roster.term[row]].daysCovered >= endDay;
}
