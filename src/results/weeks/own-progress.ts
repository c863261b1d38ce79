// A student against their own earlier self. A place in class cannot tell that: it rises when others fall.
import { placesAmong } from '../../numeric/percentiles';
import { blanks, type Rows } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { namesOf } from '../../roster/columns';
import { combinations } from '../../roster/combinations';
import { improvement } from '../../roster/direction';
import type { DatedMarks, Roster, Variable } from '../../roster/roster';
import { isCourseMark, variablesToday } from '../../roster/today';

/** One piece of work in one class. */
interface Piece {
  marked: number;
  top: number;
}

/** Calls `visit` with each mark that some rows have, and a number for its piece of work. */
function eachMark(
  roster: Roster,
  rows: Rows,
  visit: (row: number, piece: number, mark: number) => void,
): void {
  const { marks } = roster;
  const columns = variablesToday(roster).filter((each) => isCourseMark(each) && each.isScore);
  const visitDated = ({ start, item, score }: DatedMarks, row: number): void => {
    for (let entry = start[row]; entry < start[row + 1]; entry++)
      if (!Number.isNaN(score[entry])) visit(row, columns.length + item[entry], score[entry]);
  };
  for (const row of rows) {
    columns.forEach(({ values }, piece) => {
      if (!Number.isNaN(values[row])) visit(row, piece, values[row]);
    });
    if (marks) visitDated(marks, row);
  }
}

const classesIn = cached(({ term, courses, marks }: Roster): Int32Array =>
  combinations([term, courses?.classOf, marks?.classOf].filter((part) => part !== undefined)),
);

/** Parallel to the roster: the share of the marks won on the work that most of the class has. Missed work wins none. */
export const workShares = cached((roster: Roster, rows: Rows): Float64Array => {
  const classOf = classesIn(roster);
  const classes = new Map<number, { size: number; pieces: Map<number, Piece> }>();
  for (const row of rows) {
    if (!classes.has(classOf[row])) classes.set(classOf[row], { size: 0, pieces: new Map() });
    classes.get(classOf[row])!.size++;
  }
  eachMark(roster, rows, (row, piece, mark) => {
    const { pieces } = classes.get(classOf[row])!;
    if (!pieces.has(piece)) pieces.set(piece, { marked: 0, top: 0 });
    const own = pieces.get(piece)!;
    own.marked++;
    own.top = Math.max(own.top, mark);
  });
  for (const { size, pieces } of classes.values())
    for (const [piece, { marked, top }] of pieces) if (marked <= size / 2 || !top) pieces.delete(piece);
  const won = new Float64Array(classOf.length);
  eachMark(roster, rows, (row, piece, mark) => {
    const top = classes.get(classOf[row])!.pieces.get(piece)?.top;
    if (top) won[row] += improvement(roster, 1) > 0 ? mark / top : 1 - mark / top;
  });
  const shares = blanks(won.length);
  for (const row of rows) shares[row] = won[row] / classes.get(classOf[row])!.pieces.size;
  return shares;
}, 1);

/** Whether most of some class has a mark in a column. A column of zeros has not been marked. */
function markedForMost(roster: Roster, rows: Rows): (column: Variable) => boolean {
  const classOf = classesIn(roster);
  return ({ values }) => {
    const lead: number[] = [];
    for (const row of rows)
      lead[classOf[row]] = (lead[classOf[row]] ?? 0) + (Number.isNaN(values[row]) ? -1 : 1);
    return rows.some((row) => lead[classOf[row]] > 0 && !!values[row]);
  };
}

/** The columns of marks that most of the class has. */
export const markedIn = (roster: Roster, rows: Rows): string[] =>
  namesOf(roster.variables.filter(isCourseMark).filter(markedForMost(roster, rows)));

/** Parallel to the roster: each student's place among classmates by their share of the marks, from 0 to 100. */
export const workPlaces = cached(
  (roster: Roster, rows: Rows): Float64Array =>
    placesAmong(workShares(roster, rows), classesIn(roster), rows),
  1,
);

/** Active days in a week, or events where the counts came by the week. */
function weeklyRate({ activity }: Roster, row: number, from: number, until: number): number {
  if (!activity || activity.unknown[row] || !(until > from)) return NaN;
  const { start, day, count, byDay } = activity;
  const days = new Set<number>();
  let events = 0;
  for (let entry = start[row]; entry < start[row + 1]; entry++) {
    if (day[entry] < from || day[entry] >= until) continue;
    days.add(day[entry]);
    events += count[entry];
  }
  return (7 * (byDay ? days.size : events)) / (until - from);
}

const LEAST_RISE_IN_WORK = 0.03;
/** A change in activity counts from a quarter more, and a day in a week. */
const LEAST_RATIO = 1.25;
const LEAST_DAYS = 1;

const exceeds = (rate: number, other: number): boolean =>
  rate >= LEAST_RATIO * other && rate - other >= LEAST_DAYS;

export interface Since {
  /** The rise in the share of the marks. */
  workRise: number;
  /** The days of term that the earlier list knew, and that this one does. */
  from: number;
  until: number;
}

/** Whether their work or their activity is clearly better, and neither is clearly worse. */
export function isDoingBetter(roster: Roster, row: number, { workRise, from, until }: Since): boolean {
  const before = weeklyRate(roster, row, roster.activity?.joinedDay[row] ?? 0, from);
  const since = weeklyRate(roster, row, from, until);
  const isBetter = workRise >= LEAST_RISE_IN_WORK || exceeds(since, before);
  const isWorse = workRise <= -LEAST_RISE_IN_WORK || exceeds(before, since);
  return isBetter && !isWorse;
}
