import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { clamp } from '../numeric/summary';

/** Standard errors on either side of a 95% interval. */
export const Z_95 = 1.959964;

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
  groups: ArrayLike<number>,
  [least, most] = [-Infinity, Infinity],
): Estimate {
  const totals = new Map<number, number>();
  influence.forEach((own, i) => totals.set(groups[i], (totals.get(groups[i]) ?? 0) + own));
  const count = totals.size;
  let squares = 0;
  for (const total of totals.values()) squares += total ** 2;
  const margin = tQuantile(0.975, count - 1) * Math.sqrt((squares * count) / (count - 1));
  return {
    estimate: value,
    lower: clamp(value - margin, least, most),
    upper: clamp(value + margin, least, most),
  };
}

/** Wilson's score interval for a share, which holds for small counts and for shares near 0 or 1. */
export function shareEstimate(hits: number, count: number, z = Z_95): Estimate {
  const centre = (hits + z ** 2 / 2) / (count + z ** 2);
  const margin = (z * Math.sqrt((hits * (count - hits)) / count + z ** 2 / 4)) / (count + z ** 2);
  return { estimate: hits / count, lower: Math.max(0, centre - margin), upper: Math.min(1, centre + margin) };
}

/** Some people who each have `count` rows, of which `hits` count toward a share. */
export interface Tally {
  people: number;
  hits: number;
  count: number;
}

/** A share's rows, with the number of independent rows that would tell as much. */
export interface Share extends Tally {
  effective: number;
}

/** With fewer people than this, their rows cannot show how alike one person's rows are. */
const FEWEST_PEOPLE = 10;

export const showsItsSpread = ({ people, hits, count }: Tally): boolean =>
  people >= FEWEST_PEOPLE && hits > 0 && hits < count;

/**
 * The effective count is the count over the design effect (Korn and Graubard 1998). Where that cannot be
 * measured, one person's rows are taken to be wholly alike.
 */
export function shareOf(tallies: Tally[]): Share {
  const total = (of: (tally: Tally) => number): number =>
    tallies.reduce((all, tally) => all + tally.people * of(tally), 0);
  const [hits, count] = [total((own) => own.hits), total((own) => own.count)];
  const all = { people: total((own) => Math.sign(own.count)), hits, count };
  const share = hits / count;
  const designEffect = showsItsSpread(all)
    ? total((own) => (own.hits - share * own.count) ** 2) / (hits * (1 - share))
    : total((own) => own.count ** 2) / count;
  return { ...all, effective: count / Math.max(1, designEffect) };
}

export const estimateOfShare = ({ hits, count, effective }: Share, z = Z_95): Estimate => ({
  ...shareEstimate((hits / count) * effective, effective, z),
  estimate: hits / count,
});

/** The share of ones among some rows, of which those of one group count as one person's. */
export function shareAmong(values: ArrayLike<number>, groups: ArrayLike<number>): Estimate {
  const tallies = new Map<number, Tally>();
  for (let i = 0; i < values.length; i++) {
    const tally = tallies.get(groups[i]) ?? { people: 1, hits: 0, count: 0 };
    tally.hits += values[i];
    tally.count++;
    tallies.set(groups[i], tally);
  }
  return estimateOfShare(shareOf([...tallies.values()]));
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
