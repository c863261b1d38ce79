import type { Matrix } from '../numeric/matrix';
import { ones } from '../numeric/rows';
import { fitScaling, keepsScale } from '../numeric/scaling';
import { clamp, extent } from '../numeric/summary';

/** For each column, the values beyond which more is taken to mean no more. */
export interface Limits {
  lows: Float64Array;
  highs: Float64Array;
}

/** One student with ten times anyone's clicks should not tilt a line, nor be carried far along it. */
export function fitLimits({ columns, rowCount }: Matrix): Limits {
  const { centres, factors } = fitScaling(columns, ones(rowCount), 'all');
  // Normal values seldom lie further out than this: 3 standard deviations in a class of 100.
  const spreads = Math.sqrt(2 * Math.log(rowCount));
  const reach = factors.map((factor, j) => (keepsScale(columns[j], 'numbers') ? Infinity : spreads / factor));
  return {
    lows: centres.map((centre, j) => centre - reach[j]),
    highs: centres.map((centre, j) => centre + reach[j]),
  };
}

export const withinLimits = ({ lows, highs }: Limits, { rowCount, columns }: Matrix): Matrix => ({
  rowCount,
  columns: columns.map((column, j) => {
    const [low, high] = extent(column);
    return low < lows[j] || high > highs[j] ? column.map((value) => clamp(value, lows[j], highs[j])) : column;
  }),
});
