import type { Outcome } from '../../numeric/outcome';
import { countDistinct, pick, type Rows } from '../../numeric/rows';
import { clamp } from '../../numeric/summary';
import type { Roster } from '../../roster/roster';

/** A fit to k sums of n outcomes is about k/n nearer to them than to outcomes that it has not seen. */
const STUDENTS_FOR_A_SUM = 12;
/** The class's average, and one direction in which students differ. */
const FEWEST_SUMS = 2;
/** More add little to a linear model, and the work grows with their square. */
const MOST_SUMS = 160;

/** What a class can afford to have told about it. */
export interface Allowance {
  /** The class's size, less what is lost where most share one outcome. It is rounded, as it rests on them. */
  effectiveSize: number;
  /** How many sums of the outcomes the model may rest on. */
  sums: number;
  /** How many of them may go to leavers and to protected groups. */
  spare: number;
}

/** How many students' outcomes are not the commonest. */
export function countUnusual({ values }: Outcome): number {
  const counts = new Map<number, number>();
  let most = 0;
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    most = Math.max(most, counts.get(value)!);
  }
  return values.length - most;
}

/**
 * A few sums can single out the few students with a rare outcome, so those count for more than the class's
 * size: a class in which a share q is unusual counts as 4q(1 − q) of its people.
 */
export function allowanceFor({ outcome: { kind, values }, person }: Roster, rows: Rows): Allowance {
  const people = countDistinct(pick(person, rows));
  const unusual = Math.min(
    0.5,
    countUnusual({ kind, values: pick(values, rows) }) / Math.max(1, rows.length),
  );
  const affordable = Math.floor((4 * unusual * (1 - unusual) * people) / STUDENTS_FOR_A_SUM);
  const sums = clamp(affordable, FEWEST_SUMS, MOST_SUMS);
  return {
    effectiveSize: STUDENTS_FOR_A_SUM * Math.max(sums, affordable),
    sums,
    spare: Math.floor(sums / 3),
  };
}

/** The fewest students on whom a column, a level or a group may rest. */
export const fewestAlike = (size: number): number => clamp(Math.round(size / 6), 5, 10);
