import type { Rows } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { isPresent, variableAsOf } from '../../roster/as-of';
import { append } from '../../roster/columns';
import { combinations } from '../../roster/combinations';
import { isLookingBack, runningTermOf } from '../../roster/reached';
import type { Roster, Stage, Variable } from '../../roster/roster';
import { asOfToday, today, variablesToday } from '../../roster/today';
import { isOfPayment } from '../../text/words';

/** What facts may go by: a running term as its exports show it today, and any other, or a look back, as it stood at a stage. */
export interface View {
  roster: Roster;
  endDay: number;
  isToday: boolean;
  /** The roster's own columns that may be spoken of, each with its values as they were known. */
  columns: { variable: Variable; values: Float64Array; notOwed?: Uint8Array }[];
}

/** Those of one term, cohort, course and section who are still there. */
export interface Classmates {
  view: View;
  members: Rows;
}

const MOST_STAGES = 64;

const classNumbers = cached(({ term, cohorts, courses, marks }: Roster): Int32Array => {
  const parts = [term, cohorts?.of, courses?.classOf, marks?.classOf];
  return combinations(parts.filter((part) => part !== undefined));
});

/** A history's trends are named after their column: "Age (change)". */
export function tellsOfProtected({ variables }: Roster, { name }: Variable): boolean {
  return variables.some(
    (each) => each.isProtected && (name === each.name || name.startsWith(`${each.name} (`)),
  );
}

/** It may not predict, but of a current student it says how things stand now. */
const isUndatedPayment = ({ use, label }: Variable): boolean => use === 'undated' && isOfPayment(label);

interface Classes {
  view: View;
  byNumber: Map<number, Classmates>;
}

const classesAt = cached((roster: Roster, number: number, endDay: number, isToday: boolean): Classes => {
  const known = isToday ? asOfToday(roster) : roster;
  const isLatest = isToday || !runningTermOf(roster);
  const isKnown = (each: Variable): boolean =>
    (each.use === 'predictor' && each.knownFrom <= number) || (isUndatedPayment(each) && isLatest);
  const own = isToday ? variablesToday(roster) : roster.variables;
  const columns = known.variables.flatMap((each, j) => {
    if (!isKnown(each) || tellsOfProtected(roster, each)) return [];
    return [{ variable: own[j], values: variableAsOf(each, endDay).values, notOwed: each.notOwed }];
  });
  const view = { roster, endDay, isToday, columns };
  const stage: Stage = { kind: 'week', number, endDay };
  const rowsOfClass = new Map<number, number[]>();
  classNumbers(roster).forEach((classNumber, row) => {
    if (isPresent(known, stage, row)) append(rowsOfClass, classNumber, row);
  });
  const byNumber = new Map<number, Classmates>();
  for (const [classNumber, rows] of rowsOfClass)
    byNumber.set(classNumber, { view, members: Int32Array.from(rows) });
  return { view, byNumber };
}, MOST_STAGES);

/** The same object for all of a class, so that what is worked out for the class can be kept with it. */
export function classmatesOf(roster: Roster, stage: Stage, row: number): Classmates {
  const isRunning = Number.isFinite(roster.terms[roster.term[row]].daysCovered);
  const isToday = isRunning && !isLookingBack(roster, stage);
  const { view, byNumber } = classesAt(
    roster,
    stage.number,
    (isToday ? today(roster) : stage).endDay,
    isToday,
  );
  return byNumber.get(classNumbers(roster)[row]) ?? { view, members: new Int32Array() };
}
