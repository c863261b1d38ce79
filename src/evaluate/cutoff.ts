// Compares those just above a cutoff with those just below: local linear, with a triangular kernel and an interval
// that allows for the curve's bend (Armstrong and Kolesár 2020). The bound on the bend is fixed, and not estimated.
import { dot } from '../numeric/products';
import { indexOfLeast, standardDeviation } from '../numeric/summary';
import { marginOf } from './figure';
import { bendOf, compareSides, isYesOrNo, lineThrough, type Comparer, type Sided } from './two-sides';

export interface Scored extends Sided {
  /** How far each score is above its cutoff, on a scale whose whole length is 1. */
  distance: Float64Array;
}

/** The sharpest bend of a logistic curve that goes from 2% to 98% along the scale. */
export const CURVATURE = 6;
/** That of a yes or a no, at the most. */
const SPREAD = 0.5;

const kernelAt = (distance: number, bandwidth: number): number =>
  Math.max(0, 1 - Math.abs(distance) / bandwidth);

export const byCutoff =
  (scored: Scored, bandwidth: number): Comparer =>
  (values) => {
    const { distance } = scored;
    const weights = distance.map((own, row) => (Number.isNaN(values[row]) ? 0 : kernelAt(own, bandwidth)));
    const spread = isYesOrNo(values) ? SPREAD : standardDeviation(values.filter(Number.isFinite));
    return compareSides(scored, distance, values, weights, (CURVATURE * spread) / SPREAD);
  };

const BANDWIDTHS = Array.from({ length: 16 }, (_, step) => 0.5 * 0.8 ** step);
const MANY = 1e6;
/** Fewer on a side would leave its line to a handful of students. */
export const FEWEST_ON_SIDE = 30;

export interface Window {
  bandwidth: number;
  /** Of the change in a chance, at the most. */
  error: number;
  bias: number;
}

function windowAt({ distance, isOn }: Omit<Scored, 'people'>, bandwidth: number): Window | undefined {
  const sides = [1, 0].map((side) =>
    distance.filter((own, row) => isOn[row] === side && Math.abs(own) < bandwidth),
  );
  if (sides.some(({ length }) => length < FEWEST_ON_SIDE)) return undefined;
  let [variance, bias] = [0, 0];
  for (const x of sides) {
    const line = lineThrough(
      x,
      x.map((own) => kernelAt(own, bandwidth)),
    );
    variance += SPREAD ** 2 * dot(line.shares, line.shares);
    bias += CURVATURE * bendOf(line, x);
  }
  return { bandwidth, error: Math.sqrt(variance), bias };
}

/** The window that gives the shortest interval. It rests on the scores alone, so no outcome can sway it. */
export function bestWindow(scored: Omit<Scored, 'people'>): Window | undefined {
  const windows = BANDWIDTHS.flatMap((bandwidth) => windowAt(scored, bandwidth) ?? []);
  return windows[indexOfLeast(windows.map(({ error, bias }) => marginOf(error, bias, MANY)))];
}
