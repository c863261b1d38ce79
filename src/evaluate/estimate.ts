import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { clamp } from '../numeric/summary';

/** A figure with its 95% interval. */
export interface Estimate {
  estimate: number;
  lower: number;
  upper: number;
}

/**
 * A figure with each student's influence on it: how it moves with that student's weight. Influences give
 * the standard error of a figure, and of a paired difference, with no resampling (the infinitesimal jackknife).
 */
export interface Measured {
  value: number;
  influence: Float64Array;
}

export function difference(a: Measured, b: Measured): Measured {
  return { value: a.value - b.value, influence: a.influence.map((own, i) => own - b.influence[i]) };
}

/** Rows of one group (one person, or near-copies) are not independent, so they count as one. */
export function estimateOf(
  { value, influence }: Measured,
  groups?: ArrayLike<number>,
  [least, most] = [-Infinity, Infinity],
): Estimate {
  const totals = new Map<number, number>();
  if (groups) influence.forEach((own, i) => totals.set(groups[i], (totals.get(groups[i]) ?? 0) + own));
  const count = groups ? totals.size : influence.length;
  let squares = 0;
  for (const total of groups ? totals.values() : influence) squares += total ** 2;
  const margin = tQuantile(0.975, count - 1) * Math.sqrt((squares * count) / (count - 1));
  return {
    estimate: value,
    lower: clamp(value - margin, least, most),
    upper: clamp(value + margin, least, most),
  };
}

/** Wilson's score interval for a share, which holds for small counts and for shares near 0 or 1. */
export function shareEstimate(hits: number, count: number, z = 1.959964): Estimate {
  const centre = (hits + z ** 2 / 2) / (count + z ** 2);
  const margin = (z * Math.sqrt((hits * (count - hits)) / count + z ** 2 / 4)) / (count + z ** 2);
  return { estimate: hits / count, lower: Math.max(0, centre - margin), upper: Math.min(1, centre + margin) };
}

/** The difference of two independent shares, from their score intervals (Newcombe 1998). */
export function shareDifference(a: Estimate, b: Estimate): Estimate {
  const estimate = a.estimate - b.estimate;
  return {
    estimate,
    lower: estimate - Math.hypot(a.estimate - a.lower, b.upper - b.estimate),
    upper: estimate + Math.hypot(a.upper - a.estimate, b.estimate - b.lower),
  };
}
