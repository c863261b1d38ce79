// Compares those just above a cutoff with those just below: local linear, with a triangular kernel and an interval
// that allows for the curve's bend (Armstrong and Kolesár 2020). The bound on the bend is a logistic curve's, and not their quartic's.
import { dot } from '../numeric/products';
import { regress } from '../numeric/regression';
import { pick, rowsWhere } from '../numeric/rows';
import { indexOfLeast, standardDeviation } from '../numeric/summary';
import { marginOf } from './figure';
import { bendOf, compareSides, isYesOrNo, lineThrough, type Comparer, type Sided } from './two-sides';

export interface Scored extends Sided {
  /** How far each score is above its cutoff, on a scale whose whole length is 1. */
  distance: Float64Array;
  /** The most that the second derivative of a chance along that scale is taken to be. */
  curvature: number;
}

/** The sharpest bend of a logistic curve that goes from 2% to 98% along the scale. */
export const LEAST_CURVATURE = 6;
/** That of a logistic curve with a slope of 1. */
const LOGISTIC_CURVATURE = 1 / (6 * Math.sqrt(3));
/** That of a yes or a no, at the most. */
const SPREAD = 0.5;
/** Fewer on a side would leave its line to a handful of students. */
export const FEWEST_ON_SIDE = 30;

/** Allows for a sharper bend where a logistic curve through the outcomes, with a step at the cutoff, is steeper. */
export function curvatureOf(
  { distance, isOn }: Pick<Scored, 'distance' | 'isOn'>,
  atRisk: Float64Array,
): number {
  const rows = rowsWhere(atRisk.length, (row) => !Number.isNaN(atRisk[row]));
  if (rows.length < 2 * FEWEST_ON_SIDE) return LEAST_CURVATURE;
  const matrix = { rowCount: rows.length, columns: [pick(distance, rows), pick(isOn, rows)] };
  // The slight ridge keeps the slope finite where the score decides every outcome.
  const [slope] = regress(matrix, { kind: 'risk', values: pick(atRisk, rows) }, { ridge: 0.1 }).coefficients;
  return Math.max(LEAST_CURVATURE, LOGISTIC_CURVATURE * slope ** 2);
}

const kernelAt = (distance: number, bandwidth: number): number =>
  Math.max(0, 1 - Math.abs(distance) / bandwidth);

export const byCutoff =
  (scored: Scored, bandwidth: number): Comparer =>
  (values) => {
    const { distance } = scored;
    const weights = distance.map((own, row) => (Number.isNaN(values[row]) ? 0 : kernelAt(own, bandwidth)));
    const spread = isYesOrNo(values) ? SPREAD : standardDeviation(values.filter(Number.isFinite));
    return compareSides(scored, distance, values, weights, (scored.curvature * spread) / SPREAD);
  };

const BANDWIDTHS = Array.from({ length: 16 }, (_, step) => 0.5 * 0.8 ** step);
const MANY = 1e6;

export interface Window {
  bandwidth: number;
  /** Of the change in a chance, at the most. */
  error: number;
  bias: number;
}

function windowAt(
  { distance, isOn, curvature }: Omit<Scored, 'people'>,
  bandwidth: number,
): Window | undefined {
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
    bias += curvature * bendOf(line, x);
  }
  return { bandwidth, error: Math.sqrt(variance), bias };
}

/** The window that gives the shortest interval. It rests on the scores and the bound on the bend, and not on the jump. */
export function bestWindow(scored: Omit<Scored, 'people'>): Window | undefined {
  const windows = BANDWIDTHS.flatMap((bandwidth) => windowAt(scored, bandwidth) ?? []);
  return windows[indexOfLeast(windows.map(({ error, bias }) => marginOf(error, bias, MANY)))];
}
