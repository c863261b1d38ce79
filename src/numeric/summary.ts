export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length;

/** The share of ones, with half a student added to each side, so that it is never 0 or 1. */
export const smoothedRate = (values: ArrayLike<number>): number => (sum(values) + 0.5) / (values.length + 1);

export function weightedMean(values: Float64Array, weights: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += weights[i] * values[i];
  return total / sum(weights);
}

/** The sample standard deviation (divisor n − 1); 0 for fewer than two values. */
export function standardDeviation(values: ArrayLike<number>): number {
  if (values.length < 2) return 0;
  const centre = mean(values);
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - centre) ** 2;
  return Math.sqrt(squares / (values.length - 1));
}

/** The least and greatest value, passing over blanks. */
export function extent(values: ArrayLike<number>): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return [low, high];
}

/** R's default quantile (type 7) of values that are already sorted. */
export function sortedQuantile(sorted: ArrayLike<number>, share: number): number {
  if (!sorted.length) return NaN;
  const position = share * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

export const quantile = (values: ArrayLike<number>, share: number): number =>
  sortedQuantile(Float64Array.from(values).sort(), share);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** The position of the least value; the first, where several tie. */
export function indexOfLeast(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] < values[best]) best = i;
  return best;
}

/** The height of a line through some points, whose `xs` rise. It is level beyond them. */
export function interpolate(xs: number[], ys: number[], x: number): number {
  const after = xs.findIndex((each) => each > x);
  if (after <= 0) return ys.at(after)!;
  const share = (x - xs[after - 1]) / (xs[after] - xs[after - 1]);
  return ys[after - 1] + share * (ys[after] - ys[after - 1]);
}
