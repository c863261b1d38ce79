import { rocArea } from '../evaluate/ranking';
import type { Outcome } from '../numeric/outcome';
import { allRows } from '../numeric/rows';
import { clamp, mean, sum } from '../numeric/summary';
import type { Values } from '../roster/roster';
import { cellsOf, cellTotals, type Cells } from '../numeric/cells';
import { AT_ANY_STAGE, explainedShare, FEWEST_ROWS, raisedBar } from './near-perfect';

export type LeakSign = 'values' | 'blanks';

const FOLDS = 3;
/** The share of a mark's variance that a category explains, and the students needed to tell that from luck. */
const GRADE = { explains: 0.75, enough: 80 };
/** Students in a give-away cell have the other outcome at no more than this share of its usual rate. */
const IMPURITY = 0.02;
/** Chance would have put at least this many of the other outcome there. */
const SURPRISE = 12;

/** For each row, the mean outcome of its cell in the other folds; NaN where they have too few. */
function heldOutMeans({ of, count }: Cells, outcomes: Float64Array): Float64Array {
  const whole = cellTotals({ of, count }, outcomes);
  const own = cellTotals(
    { of: of.map((cell, row) => FOLDS * cell + (row % FOLDS)), count: FOLDS * count },
    outcomes,
  );
  return outcomes.map((_, row) => {
    const [cell, part] = [of[row], FOLDS * of[row] + (row % FOLDS)];
    return (whole.totals[cell] - own.totals[part]) / (whole.sizes[cell] - own.sizes[part]);
  });
}

/** Whether cells that held one outcome alone in the other folds do so again, for a good share of those who have it. */
function singlesOut(means: Float64Array, outcomes: Float64Array, side: number, share: number): boolean {
  const rateOfOther = Math.abs(side - mean(outcomes));
  let [picked, wrong] = [0, 0];
  for (let row = 0; row < means.length; row++) {
    if (!(Math.abs(means[row] - side) <= 2 * IMPURITY * rateOfOther)) continue;
    picked++;
    wrong += Number(outcomes[row] !== side);
  }
  return (
    picked * rateOfOther >= SURPRISE &&
    wrong <= IMPURITY * rateOfOther * picked &&
    picked >= share * (1 - rateOfOther) * outcomes.length
  );
}

/** Whether the cells, in the order of their held-out means, cut the marks into bands, as letter grades do. */
function cutsIntoBands({ of, count }: Cells, means: Float64Array, marks: Float64Array): boolean {
  const { sizes, totals } = cellTotals(
    { of, count },
    means.map((value, row) => (Number.isNaN(value) ? marks[row] : value)),
  );
  if (count > 30 || marks.length - Math.max(...sizes) < 10) return false;
  const standing = totals.map((total, cell) => total / sizes[cell]);
  const seen = new Float64Array(count);
  let [pairs, reversed] = [0, 0];
  for (const row of allRows(marks.length).sort((a, b) => marks[a] - marks[b])) {
    if (Number.isNaN(means[row])) continue;
    for (let cell = 0; cell < count; cell++) {
      if (cell !== of[row]) pairs += seen[cell];
      if (standing[cell] > standing[of[row]]) reversed += seen[cell];
    }
    seen[of[row]]++;
  }
  return pairs > 10 * marks.length && reversed <= 0.005 * pairs;
}

/** Held-out predictions from a straight line, which a small class's few cells cannot match. */
function heldOutLine(values: Float64Array, marks: Float64Array): Float64Array {
  const sums = Array.from({ length: FOLDS }, () => ({ n: 0, x: 0, y: 0, xx: 0, xy: 0 }));
  values.forEach((x, row) => {
    for (let fold = 0; fold < FOLDS && !Number.isNaN(x); fold++) {
      if (fold === row % FOLDS) continue;
      const own = sums[fold];
      own.n++;
      own.x += x;
      own.y += marks[row];
      own.xx += x * x;
      own.xy += x * marks[row];
    }
  });
  return values.map((value, row) => {
    const { n, x, y, xx, xy } = sums[row % FOLDS];
    return y / n + ((xy - (x * y) / n) / (xx - (x * x) / n)) * (value - x / n);
  });
}

const cellsFor = (column: Values): Cells =>
  cellsOf(column, clamp(Math.floor(column.values.length / 10), 5, 24));

/** The share of the outcome's variance that one column explains in held-out rows. */
export const explainedAlone = (column: Values, { values }: Outcome): number =>
  explainedShare(heldOutMeans(cellsFor(column), values), values);

/** Whether a category follows a mark as a letter grade would, of which the mark is only a part. */
export function isGradeOfMark(column: Values, outcome: Outcome): boolean {
  const size = outcome.values.length;
  if (outcome.kind !== 'mark' || !column.levels || size < FEWEST_ROWS) return false;
  return explainedAlone(column, outcome) >= raisedBar(GRADE.explains, size, GRADE.enough);
}

/** Whether a column all but gives the outcome away, judged by cross-validation on these rows alone. */
export function leakSign(column: Values, { kind, values: outcomes }: Outcome): LeakSign | undefined {
  const size = outcomes.length;
  if (size < FEWEST_ROWS) return undefined;
  const cells = cellsFor(column);
  const means = heldOutMeans(cells, outcomes);
  const explained = explainedShare(means, outcomes);
  // Most columns are nowhere near, and need no closer look.
  if (explained < 0.1) return undefined;
  const byBlank = { of: cells.of.map(Math.sign), count: 2, isExact: true };
  if (kind === 'mark') {
    const isLine =
      !column.levels &&
      explained > 0.5 &&
      explainedShare(heldOutLine(column.values, outcomes), outcomes) >= AT_ANY_STAGE.mark;
    if (
      isLine ||
      explained >= AT_ANY_STAGE.mark ||
      (cells.isExact && explained > 0.2 && cutsIntoBands(cells, means, outcomes))
    )
      return 'values';
    return undefined;
  }
  const blankMeans = heldOutMeans(byBlank, outcomes);
  if (singlesOut(blankMeans, outcomes, 1, 0.25) || singlesOut(blankMeans, outcomes, 0, 0.6)) return 'blanks';
  if (column.levels && (singlesOut(means, outcomes, 1, 0.4) || singlesOut(means, outcomes, 0, 0.85)))
    return 'values';
  if (explained < 0.5 || Math.min(sum(outcomes), size - sum(outcomes)) < 5) return undefined;
  const centre = mean(outcomes);
  return rocArea(
    means.map((value) => (Number.isNaN(value) ? centre : value)),
    outcomes,
  ).value >= AT_ANY_STAGE.risk
    ? 'values'
    : undefined;
}
