import { sortedQuantile, standardDeviation } from '../../numeric/summary';

/** What a class's values are like. */
export interface Norm {
  median: number;
  /** The median, to about three figures. */
  usual: number;
  spread: number;
  /** Without blanks. */
  sorted: Float64Array;
}

/** 1 where a high value is the bad one, and −1 where a low one is. */
export type BadWay = 1 | -1;

/** With fewer values there is no class to be compared with. */
const FEWEST = 3;
/** A value stands out where no more than this share is worse, and it is this many standard deviations from the median. */
const CLEAR = { share: 0.25, gap: 0.5 };

/** Adding zero turns −0, which JSON cannot hold, into 0. */
export const rounded = (value: number, decimals = 2): number => Number(value.toFixed(decimals)) + 0;

export function normOf(values: Float64Array): Norm {
  const sorted = values.filter(Number.isFinite).sort();
  const median = sorted.length < FEWEST ? NaN : sortedQuantile(sorted, 0.5);
  const decimals = [10, 100].filter((size) => Math.abs(median) < size).length;
  return { median, usual: rounded(median, decimals), spread: standardDeviation(sorted), sorted };
}

/**
 * How much worse than usual a value is, in standard deviations; NaN where either is unknown.
 * It is above zero only if the value is worse both in truth and as a fact rounds the two.
 */
export function gapOf({ median, usual, spread }: Norm, value: number, badWay: BadWay): number {
  const gap = badWay * (value - median);
  return (gap > 0 && badWay * (rounded(value) - usual) <= 0 ? 0 : gap) / (spread || 1);
}

export function standsOut(norm: Norm, value: number, badWay: BadWay): boolean {
  const edge = sortedQuantile(norm.sorted, badWay > 0 ? 1 - CLEAR.share : CLEAR.share);
  return gapOf(norm, value, badWay) >= CLEAR.gap && badWay * (value - edge) >= 0;
}
