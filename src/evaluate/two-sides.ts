// Compares two sides by a line through each, read at zero. A lottery and a cutoff differ only in the weights and the axis.
import { extent, sum } from '../numeric/summary';
import { less, type Figure } from './figure';

export interface Sided {
  /** 1 for a row that was drawn, or listed. */
  isOn: Uint8Array;
  /** The same number, from 0, for all of one person's rows. */
  people: Int32Array;
}

export interface Sides {
  on: Figure;
  off: Figure;
  /** The first less the second. */
  gap: Figure;
  /** Of each row in the comparison; 0 for one that has no part in it. */
  weights: Float64Array;
}

/** Compares any values, of which blanks are left out. */
export type Comparer = (values: Float64Array) => Sides;

interface Line {
  /** What each row's value is multiplied by, to give the height at zero. */
  shares: Float64Array;
  centre: number;
  total: number;
  /** The weighted sum of squares about the centre; Infinity where the line must be level. */
  spread: number;
}

const LEAST_SPREAD = 1e-12;

export function lineThrough(x: Float64Array, weights: Float64Array): Line {
  const total = sum(weights);
  const centre = sum(weights.map((weight, i) => weight * x[i])) / total;
  const squares = sum(weights.map((weight, i) => weight * (x[i] - centre) ** 2));
  const spread = squares > LEAST_SPREAD * total ? squares : Infinity;
  const shares = weights.map((weight, i) => weight * (1 / total - (centre * (x[i] - centre)) / spread));
  return { shares, centre, total, spread };
}

/** How far off a line's height can be for each unit of the true curve's second derivative. */
export const bendOf = ({ shares }: Line, x: Float64Array): number =>
  Math.abs(sum(shares.map((share, i) => share * x[i] ** 2))) / 2;

export const isYesOrNo = (values: Float64Array): boolean => values.every((value) => !value || value === 1);

/** Satterthwaite's rule, were every row to vary alike, less the line's two figures. */
const freedomOf = (loads: Float64Array): number =>
  Math.max(2, sum(loads) ** 2 / sum(loads.map((load) => load ** 2)) - 2);

/** Its errors are HC2's, added up by person. */
function heightOf(
  x: Float64Array,
  values: Float64Array,
  weights: Float64Array,
  people: Int32Array,
  curvature: number,
): Figure & { loads: Float64Array } {
  const line = lineThrough(x, weights);
  const { shares, centre, total, spread } = line;
  const value = sum(shares.map((share, i) => share && share * values[i]));
  const slope = sum(weights.map((weight, i) => weight && weight * (x[i] - centre) * values[i])) / spread;
  const count = extent(people)[1] + 1;
  const [parts, loads] = [new Float64Array(count), new Float64Array(count)];
  weights.forEach((weight, i) => {
    if (!weight) return;
    const leverage = weight * (1 / total + (x[i] - centre) ** 2 / spread);
    const residual = values[i] - value - slope * x[i];
    parts[people[i]] += (shares[i] * residual) / Math.sqrt(Math.max(LEAST_SPREAD, 1 - leverage));
    loads[people[i]] += shares[i] ** 2;
  });
  // A side on which nobody failed is not known exactly, so one yes and one no of the usual weight are added.
  const padding = isYesOrNo(values) ? sum(loads) ** 2 * (value ** 2 + (1 - value) ** 2) : 0;
  return { value, parts, padding, bias: curvature * bendOf(line, x), freedom: freedomOf(loads), loads };
}

/** @param curvature The most that the true curve's second derivative is taken to be. */
export function compareSides(
  { isOn, people }: Sided,
  x: Float64Array,
  values: Float64Array,
  weights: Float64Array,
  curvature = 0,
): Sides {
  const [on, off] = [1, 0].map((side) =>
    heightOf(
      x,
      values,
      weights.map((weight, i) => (isOn[i] === side ? weight : 0)),
      people,
      curvature,
    ),
  );
  const freedom = freedomOf(on.loads.map((load, person) => load + off.loads[person]));
  return { on, off, gap: { ...less(on, off), freedom }, weights };
}
