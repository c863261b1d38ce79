import { cellsOf, cellTotals } from '../../numeric/cells';
import type { Outcome } from '../../numeric/outcome';
import { pick, rowsWhere, type Rows } from '../../numeric/rows';
import { mean } from '../../numeric/summary';
import type { Values } from '../../roster/roster';

const SAMPLE = 400;
const CELLS = 12;
/** The faintest leak, a blank for a quarter of those at risk, explains a seventh of a balanced sample. */
const WORTH_A_LOOK = 0.06;

/** Evenly spaced places among the outcomes. A rare class is taken whole. */
export function sampled({ kind, values }: Outcome, size: number): Rows {
  const classOf = (place: number): number => (kind === 'risk' ? values[place] : place % 2);
  const atRisk = kind === 'risk' ? mean(values) : 0.5;
  const steps = [1 - atRisk, atRisk].map((share) => size / 2 / (share * values.length));
  const owed = [0.5, 0.5];
  return rowsWhere(values.length, (place) => {
    const own = classOf(place);
    if ((owed[own] += steps[own]) < 1) return false;
    owed[own]--;
    return true;
  });
}

/**
 * A quick first look for the leak guard: whether a column says anything of the outcome in a sample. Most say
 * next to nothing, and need not be judged on every row. The outcome is parallel to the rows.
 */
export function leakScreen(rows: Rows, outcome: Outcome): (column: Values) => boolean {
  const places = sampled(outcome, SAMPLE);
  const sample = places.map((place) => rows[place]);
  const outcomes = pick(outcome.values, places);
  const centre = mean(outcomes);
  const squares = outcomes.reduce((total, value) => total + (value - centre) ** 2, 0);
  return ({ values, levels }) => {
    const { sizes, totals } = cellTotals(cellsOf({ levels, values: pick(values, sample) }, CELLS), outcomes);
    let between = 0;
    for (let cell = 0; cell < sizes.length; cell++)
      if (sizes[cell]) between += (totals[cell] - sizes[cell] * centre) ** 2 / sizes[cell];
    return between >= WORTH_A_LOOK * squares;
  };
}
