import type { Matrix } from './matrix';
import { zeroVectors, type Vectors } from './products';
import { sum } from './summary';

/** Which columns are divided by their spread. `numbers` leaves 0/1 columns alone, so that a rare level stays small. */
export type Scaled = 'all' | 'numbers' | 'none';

/** A standardised value is (value − centre) × factor. A constant column has a factor of 0. */
export interface Scaling {
  centres: Float64Array;
  factors: Float64Array;
}

function takesOnly(column: Float64Array, one: number, other: number): boolean {
  for (let i = 0; i < column.length; i++) if (column[i] !== one && column[i] !== other) return false;
  return true;
}

export const keepsScale = (column: Float64Array, scaled: Scaled): boolean =>
  scaled === 'none' || (scaled === 'numbers' && takesOnly(column, 0, 1));

export function factorOf(variance: number, centre: number, isKept: boolean): number {
  // Values that differ by rounding alone are constant.
  if (!(variance > (1e-14 * centre) ** 2)) return 0;
  return isKept ? 1 : 1 / Math.sqrt(variance);
}

/** Weighted means and spreads. The variance divides by the total weight less `lostDegrees`: 1 gives R's `sd`. */
export function fitScaling(
  columns: Vectors,
  weights: Float64Array,
  scaled: Scaled,
  lostDegrees = 0,
): Scaling {
  const total = sum(weights);
  const centres = new Float64Array(columns.length);
  const factors = new Float64Array(columns.length);
  for (let j = 0; j < columns.length; j++) {
    const column = columns[j];
    const first = column[0];
    centres[j] = first;
    if (takesOnly(column, first, first)) continue;
    // Sums about the first value lose no digits to a large mean.
    let offsets = 0;
    let squares = 0;
    for (let i = 0; i < column.length; i++) {
      const offset = column[i] - first;
      offsets += weights[i] * offset;
      squares += weights[i] * offset * offset;
    }
    centres[j] += offsets / total;
    const variance = (squares - (offsets * offsets) / total) / (total - lostDegrees);
    factors[j] = factorOf(variance, centres[j], keepsScale(column, scaled));
  }
  return { centres, factors };
}

export function standardColumns({ rowCount, columns }: Matrix, { centres, factors }: Scaling): Vectors {
  const standard = zeroVectors(columns.length, rowCount);
  for (let j = 0; j < columns.length; j++) {
    const column = columns[j], target = standard[j], centre = centres[j], factor = factors[j]; // prettier-ignore
    for (let i = 0; i < rowCount; i++) target[i] = (column[i] - centre) * factor;
  }
  return standard;
}

/** An outcome in standard deviations from its mean, and what restores it. A constant one has a spread of 0. */
export function standardOutcome(
  values: Float64Array,
  weights: Float64Array,
  lostDegrees = 0,
): { values: Float64Array; centre: number; spread: number } {
  const scaling = fitScaling([values], weights, 'all', lostDegrees);
  const [standard] = standardColumns({ rowCount: values.length, columns: [values] }, scaling);
  return {
    values: standard,
    centre: scaling.centres[0],
    spread: scaling.factors[0] && 1 / scaling.factors[0],
  };
}
