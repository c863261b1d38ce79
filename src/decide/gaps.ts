// Gaps between groups, from score intervals. A bootstrap sees no spread in a rate of none or all, and its far
// tails are too rough to allow for many comparisons.
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { shareDifference, type Estimate } from '../evaluate/estimate';

/** Resting on fewer people than this, a group's error rate is too uncertain to compare. */
export const FEWEST_OUTCOMES = 10;

/** Two groups, by position. */
export interface Pair {
  high: number;
  low: number;
}

export interface Gap extends Estimate, Pair {}

/** The widest gap that is clear, or failing that the widest. */
export interface Verdict extends Gap {
  isClear: boolean;
  /** The largest gap between any two groups that the data still allow. */
  largest: number;
}

/** Each group's rate, or none for a group that is too small to compare. */
export type Compared = (Estimate | undefined)[];

/** Bonferroni's allowance: the standard errors at which so many intervals all hold, 19 times in 20. */
export const errorsAllowing = (comparisons: number): number =>
  normalQuantile(1 - 0.025 / Math.max(1, comparisons), 0, 1);

export const gapBetween = (rates: Compared, { high, low }: Pair): Gap => ({
  high,
  low,
  ...shareDifference(rates[high]!, rates[low]!),
});

export function verdictOn(rates: Compared): Verdict | undefined {
  const groups = [...rates.keys()].filter((group) => rates[group]);
  const gaps = groups.flatMap((high) =>
    groups.filter((low) => low !== high).map((low) => gapBetween(rates, { high, low })),
  );
  if (!gaps.length) return undefined;
  const clear = gaps.filter(({ lower }) => lower > 0);
  const widest = (clear.length ? clear : gaps).reduce((a, b) => (b.estimate > a.estimate ? b : a));
  const largest = gaps.reduce((most, { upper }) => Math.max(most, upper), 0);
  return { ...widest, isClear: clear.length > 0, largest };
}

/** The larger in size of some gaps. */
export function largerGap(gaps: Estimate[]): Estimate {
  return {
    estimate: Math.max(...gaps.map(({ estimate }) => Math.abs(estimate))),
    lower: Math.max(0, ...gaps.flatMap(({ lower, upper }) => [lower, -upper])),
    upper: Math.max(...gaps.flatMap(({ lower, upper }) => [upper, -lower])),
  };
}

/** The ratio of two independent shares: the ratios r for which Newcombe's interval for a − r × b holds zero. */
export function shareRatio(a: Estimate, b: Estimate): Estimate | undefined {
  if (!b.lower || !b.estimate) return undefined;
  const product = a.estimate * b.estimate;
  const term = ({ estimate }: Estimate, end: number): number => end * (2 * estimate - end);
  const root = (x: number, y: number): number => product + Math.sqrt(Math.max(0, product ** 2 - x * y));
  return {
    estimate: a.estimate / b.estimate,
    lower: product && term(a, a.lower) / root(term(a, a.lower), term(b, b.upper)),
    upper: root(term(a, a.upper), term(b, b.lower)) / term(b, b.lower),
  };
}
