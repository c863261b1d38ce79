// Figures that are weighted sums of people's outcomes, and their intervals, which allow for a bounded bias.
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import { dot } from '../numeric/products';
import type { Estimate } from './estimate';

export interface Figure {
  value: number;
  /** Each person's part in its error. Their squares add up to its variance. */
  parts: Float64Array;
  /** Variance that is added to that. */
  padding: number;
  /** The most by which it can be off on average. */
  bias: number;
  /** The degrees of freedom of its variance. */
  freedom: number;
}

/** The first less so many times the second. Both are of the same people. */
export const less = (a: Figure, b: Figure, times = 1): Figure => ({
  value: a.value - times * b.value,
  parts: a.parts.map((own, person) => own - times * b.parts[person]),
  padding: a.padding + times ** 2 * b.padding,
  bias: a.bias + Math.abs(times) * b.bias,
  freedom: Math.min(a.freedom, b.freedom),
});

export const errorOf = ({ parts, padding }: Figure): number => Math.sqrt(dot(parts, parts) + padding);

const HALVINGS = 40;

/** Where something that holds at `inside` stops holding, on the way to `outside`. */
function edgeOf(holds: (value: number) => boolean, inside: number, outside: number): number {
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (inside + outside) / 2;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return outside;
}

/** The chance of being further off than some distance, at the worst bias. */
function chanceBeyond(distance: number, error: number, bias: number, freedom: number): number {
  if (!error) return Number(distance <= bias);
  return tCdf((bias - distance) / error, freedom) + tCdf((-bias - distance) / error, freedom);
}

const MOST_ERRORS = 20;

/** Half the width of a 95% interval that holds whatever the bias is (Armstrong and Kolesár 2020), by t and not the normal. */
export const marginOf = (error: number, bias: number, freedom: number): number =>
  edgeOf((margin) => chanceBeyond(margin, error, bias, freedom) > 0.05, 0, bias + MOST_ERRORS * error);

export function intervalOf(figure: Figure): Estimate {
  const { value, bias, freedom } = figure;
  const margin = marginOf(errorOf(figure), bias, freedom);
  return { estimate: value, lower: value - margin, upper: value + margin };
}

/** The p-value for its being zero. */
export const chanceOfZero = (figure: Figure): number =>
  chanceBeyond(Math.abs(figure.value), errorOf(figure), figure.bias, figure.freedom);

const FURTHEST_RATIO = 1e3;

/**
 * Every ratio that the two figures do not rule out (Fieller's interval; for an instrument, Anderson and Rubin's).
 * None where the divisor may be zero, so that the interval has no ends.
 */
export function ratioOf(a: Figure, b: Figure): Estimate | undefined {
  if (!(intervalOf(b).lower > 0)) return undefined;
  const [ofA, ofB, shared] = [errorOf(a) ** 2, errorOf(b) ** 2, dot(a.parts, b.parts)];
  const freedom = Math.min(a.freedom, b.freedom);
  const holds = (ratio: number): boolean => {
    const error = Math.sqrt(Math.max(0, ofA - 2 * ratio * shared + ratio ** 2 * ofB));
    const bias = a.bias + Math.abs(ratio) * b.bias;
    return chanceBeyond(Math.abs(a.value - ratio * b.value), error, bias, freedom) > 0.05;
  };
  const estimate = a.value / b.value;
  const [lower, upper] = [-1, 1].map((side) => edgeOf(holds, estimate, estimate + side * FURTHEST_RATIO));
  return { estimate, lower, upper };
}
