// Compares those drawn with those not drawn, with a line on prior risk through each (Lin 2013).
import { extent, weightedMean } from '../numeric/summary';
import { compareSides, type Comparer, type Sided } from './two-sides';

export interface Drawing extends Sided {
  /** The same number, from 0, for rows that had the same chance. */
  strata: Int32Array;
  /** Anything that was known before the draw. The better it foretells the outcome, the narrower the interval. */
  prior: Float64Array;
}

/** For each row, the share of its stratum that was drawn, among the rows that count. */
export function chancesOf(
  { isOn, strata }: Pick<Drawing, 'isOn' | 'strata'>,
  counts: (row: number) => boolean = () => true,
): Float64Array {
  const size = Math.max(0, extent(strata)[1] + 1);
  const [drawn, all] = [new Float64Array(size), new Float64Array(size)];
  strata.forEach((stratum, row) => {
    if (!counts(row)) return;
    drawn[stratum] += isOn[row];
    all[stratum]++;
  });
  return Float64Array.from(strata, (stratum, row) => (counts(row) ? drawn[stratum] / all[stratum] : NaN));
}

/**
 * Each row is weighted by its chance of the other side. Both sides then have the same mix of strata, and a stratum
 * counts for as much as it can tell: nothing, if all of it or none was drawn.
 */
export const byLottery =
  (drawing: Drawing): Comparer =>
  (values) => {
    const { isOn, prior } = drawing;
    const chances = chancesOf(drawing, (row) => !Number.isNaN(values[row]));
    const weights = chances.map((chance, row) => (isOn[row] ? 1 - chance : chance) || 0);
    const centre = weightedMean(
      prior,
      chances.map((chance) => chance * (1 - chance) || 0),
    );
    const x = prior.map((value) => value - centre);
    return compareSides(drawing, x, values, weights);
  };
