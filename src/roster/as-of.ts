import { pick, rowsWhere, type Rows } from '../numeric/rows';
import type { Activity, DatedMarks, Roster, Stage, Variable } from './roster';

/** What was known at a stage, and nothing else: no later fact, no outcome, no day of leaving. */
export interface Snapshot {
  size: number;
  endDay: number;
  term: Int32Array;
  /** For each term, the day before which its activity is seen: `endDay`, unless the term was over by then. */
  termEnds: number[];
  /** The predictors known by the stage. */
  variables: Variable[];
  /** Its `resources` are those that someone had opened by then. */
  activity?: Activity;
  marks?: DatedMarks;
  classes?: Classes;
}

/** Each row's class, and the rows that are still there to be compared with. */
export interface Classes {
  of: Int32Array;
  members: Rows;
}

const FEWEST_DAYS_IN = 4;

/** Each student's entries are in order of day, so those known are the first few. */
function activityAsOf(activity: Activity, endOf: (student: number) => number): Activity {
  const { start: was, day } = activity;
  const start = new Uint32Array(was.length);
  for (let student = 0; student < was.length - 1; student++) {
    let end = was[student];
    const endDay = endOf(student);
    while (end < was[student + 1] && day[end] < endDay) end++;
    start[student + 1] = start[student] + end - was[student];
  }
  const known = <List extends Activity['count' | 'day' | 'sunday']>(list: List): List => {
    const kept = list.slice(0, start.at(-1)) as List;
    for (let student = 0; student < was.length - 1; student++)
      kept.set(
        list.subarray(was[student], was[student] + start[student + 1] - start[student]),
        start[student],
      );
    return kept;
  };
  const resource = known(activity.resource);
  const opened = new Uint8Array(activity.resources.length);
  for (let entry = 0; entry < resource.length; entry++) opened[resource[entry]] = 1;
  const resources: string[] = [];
  const renumbered = activity.resources.map((name, i) => (opened[i] ? resources.push(name) - 1 : 0));
  for (let entry = 0; entry < resource.length; entry++) resource[entry] = renumbered[resource[entry]];
  const [count, sunday] = [known(activity.count), known(activity.sunday)];
  const { byDay, joinedDay } = activity;
  // Of someone who has only just joined, or has yet to, there is nothing to tell.
  const isToCome = (student: number): boolean =>
    joinedDay[student] > 0 && joinedDay[student] + FEWEST_DAYS_IN > endOf(student);
  return {
    resources,
    start,
    day: known(day),
    resource,
    count,
    sunday,
    byDay,
    unknown: activity.unknown.map((flag, student) => flag | Number(isToCome(student))),
    joinedDay: joinedDay.map((joined, student) => (isToCome(student) ? 0 : joined)),
  };
}

/** The work that each student had handed in before a day of their own. */
export function marksBefore(marks: DatedMarks, endOf: (student: number) => number): DatedMarks {
  let student = 0;
  const kept = rowsWhere(marks.day.length, (entry) => {
    while (entry >= marks.start[student + 1]) student++;
    return marks.day[entry] < endOf(student);
  });
  let position = 0;
  const start = marks.start.map((first) => {
    while (position < kept.length && kept[position] < first) position++;
    return position;
  });
  const [day, score] = [pick(marks.day, kept), pick(marks.score, kept)];
  return { ...marks, start, day, score, item: new Uint32Array(pick(marks.item, kept)) };
}

function marksAsOf(all: DatedMarks, endDay: number): DatedMarks {
  const marks = marksBefore(all, () => endDay);
  const score = marks.score.map((value, i) => (marks.day[i] + marks.markingDelay < endDay ? value : NaN));
  return { ...marks, score };
}

export function variableAsOf({ knownDay, ...variable }: Variable, endDay: number): Variable {
  if (!knownDay) return variable;
  return {
    ...variable,
    values: variable.values.map((value, row) => (knownDay[row] >= endDay ? NaN : value)),
  };
}

function classesAsOf(roster: Roster, stage: Stage, of: Int32Array): Classes {
  // Only the outcome says who is to have no result, so until then they are classmates like any other.
  const blind = { ...roster, leftDay: roster.leftDay.map((day) => (day === -Infinity ? NaN : day)) };
  return { of, members: rowsWhere(of.length, (row) => isPresent(blind, stage, row)) };
}

export function rosterAsOf(roster: Roster, stage: Stage): Snapshot {
  const { number, endDay } = stage;
  const termEnds = roster.terms.map((term) => Math.min(endDay, term.endDay ?? Infinity));
  return {
    size: roster.ids.length,
    endDay,
    term: roster.term,
    termEnds,
    variables: roster.variables
      .filter(({ use, knownFrom }) => use === 'predictor' && knownFrom <= number)
      .map((variable) => variableAsOf(variable, endDay)),
    activity: roster.activity && activityAsOf(roster.activity, (row) => termEnds[roster.term[row]]),
    marks: roster.marks && marksAsOf(roster.marks, endDay),
    classes: roster.courses && classesAsOf(roster, stage, roster.courses.classOf),
  };
}

/** Whether a student is still there at the stage's end, in a term that has got that far. */
export function isPresent(roster: Roster, { number, endDay }: Stage, row: number): boolean {
  const { progress } = roster;
  if (progress?.byTerm) return progress.stage[row] === number;
  if (progress && progress.stage[row] < number) return false;
  return !(roster.leftDay[row] < endDay) && roster.terms[roster.term[row]].daysCovered >= endDay;
}
