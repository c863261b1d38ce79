// Which way a column is bad, so that no fact reads backwards.
import { rowsWhere, pick } from '../../numeric/rows';
import { mean, standardDeviation } from '../../numeric/summary';
import { cached } from '../../read/cache';
import { improvement, isRiseBad } from '../../roster/direction';
import type { Roster, Variable } from '../../roster/roster';
import type { BadWay } from './norm';
import { TERM_SUMMARIES } from './term-summaries';

/** In standard errors. */
const LEAST_SURPRISE = 2;
/** It takes a correlation this strong to show that a high score is the bad one. */
const OVERRULING = 0.2;

/** The correlation of some values with faring badly, among those with an outcome; 0 where it could be chance. */
function withFaringBadly(roster: Roster, values: Float64Array): number {
  const outcome = roster.outcome.values;
  const rows = rowsWhere(values.length, (row) => !Number.isNaN(values[row] + outcome[row]));
  const [xs, ys] = [pick(values, rows), pick(outcome, rows)];
  const [xMean, yMean] = [mean(xs), mean(ys)];
  const covariance = mean(xs.map((x, i) => (x - xMean) * (ys[i] - yMean)));
  const correlation = covariance / (standardDeviation(xs) * standardDeviation(ys));
  if (!(Math.abs(correlation) * Math.sqrt(rows.length) >= LEAST_SURPRISE)) return 0;
  return isRiseBad(roster) ? correlation : -correlation;
}

/** A model from a file comes with no past students to check it against. */
export const hasPast = cached(({ outcome }: Roster): boolean => outcome.values.some(Number.isFinite));

/** Whether anyone can tell which way a column is bad, with no model. */
export const isPlainMeasure = ({ isScore, counts, name }: Variable): boolean =>
  !!isScore || !!counts || !!TERM_SUMMARIES.get(name)?.badWay;

/** For a column of numbers. None where neither its kind nor the past students tell. */
export const badWayOf = cached((variable: Variable, roster: Roster): BadWay | undefined => {
  const summary = TERM_SUMMARIES.get(variable.name);
  if (summary?.badWay) return summary.badWay;
  if (variable.counts) return variable.counts === 'absences' ? 1 : -1;
  if (variable.grades) return improvement(roster, -1) as BadWay;
  const correlation = withFaringBadly(roster, variable.values);
  if (variable.isScore && Math.abs(correlation) < OVERRULING) return improvement(roster, -1) as BadWay;
  return correlation ? (Math.sign(correlation) as BadWay) : undefined;
});

const verdictsOn = cached<Variable, [Roster], Map<number, boolean>>(() => new Map());

/** Whether the past students with this level, or with a blank, fared worse than the rest. */
export function faredWorse(roster: Roster, variable: Variable, value: number): boolean {
  const verdicts = verdictsOn(variable, roster);
  if (!verdicts.has(value)) {
    // A level is set against the other levels, and not against a blank.
    const isAlike = (each: number): number =>
      Number.isNaN(value) ? Number(Number.isNaN(each)) : 1 - Math.sign(Math.abs(each - value));
    verdicts.set(value, withFaringBadly(roster, variable.values.map(isAlike)) > 0);
  }
  return verdicts.get(value)!;
}
