import { roundOutward } from '../numeric/rounding';
import { allRows, pick } from '../numeric/rows';
import { clamp, extent, interpolate, sortedQuantile, standardDeviation } from '../numeric/summary';

export const INTERVAL_LEVEL = 0.9;
const TAIL = (1 - INTERVAL_LEVEL) / 2;

/** The ends of the interval at some predicted marks, which rise. Between those they run straight. */
export interface IntervalEnds {
  predicted: number[];
  lower: number[];
  upper: number[];
  /** How far marks are taken to reach, where their scale is not given. */
  limits: [number, number];
}

const KNOTS = 11;
const FEWEST_NEIGHBOURS = 20;
/**
 * All within this many standard deviations of the errors are neighbours. Among students with the same record, the
 * held-out prediction falls as the student's own mark rises, so the very nearest would be those with like marks.
 */
const LEAST_RADIUS = 0.3;
/** The errors of the whole class steady those of the neighbours, with the weight of this many of them. */
const WEIGHT_OF_CLASS = 10;

/**
 * The ends that hold nine in ten new values like these. They are at rank p(n + 1), R's type 6, because the new
 * value is as likely as any other to be the furthest. Too few values for that rank are stretched, as a logistic tail is.
 */
export function conformalEnds(values: Float64Array): [lower: number, upper: number] {
  const sorted = values.toSorted();
  const count = sorted.length;
  if (count < 2) return [sorted[0], sorted[0]];
  const middle = sortedQuantile(sorted, 0.5);
  const stretch = Math.max(1, Math.log(1 / TAIL - 1) / Math.log(count));
  const end = (share: number): number => {
    const value = sortedQuantile(sorted, clamp((share * (count + 1) - 1) / (count - 1), 0, 1));
    return value + (stretch - 1) * (value - middle);
  };
  return [end(TAIL), end(1 - TAIL)];
}

/** The least and greatest mark, each only if students pile up on it, as on a zero or full marks. */
function pilesOf(actual: Float64Array): (number | undefined)[] {
  return extent(actual).map((mark) => (actual.indexOf(mark) < actual.lastIndexOf(mark) ? mark : undefined));
}

/** On a coarse scale, such as 1 to 5, an end just short of a mark would shut out a good part of the class. */
const MOST_COARSE_MARKS = 8;

/** The marks that do not move with the prediction: a student who got a zero would have from a better one too. */
function fixedMarksOf(actual: Float64Array): Set<number | undefined> {
  const marks = new Set(actual);
  const isCoarse = marks.size <= Math.min(MOST_COARSE_MARKS, actual.length / 3);
  return isCoarse ? marks : new Set(pilesOf(actual));
}

/** One new student in n + 1 is below all of a class of n, so marks are taken to reach somewhat further than seen. */
function limitsOf(actual: Float64Array): [number, number] {
  const [least, most] = extent(actual);
  const [floor, ceiling] = pilesOf(actual);
  const reach = (most - least) / Math.sqrt(actual.length);
  return [
    floor ?? Math.max(least - reach, least < 0 ? -Infinity : 0),
    ceiling ?? Math.min(most + reach, most > 0 ? roundOutward(most) : 0),
  ];
}

/**
 * Conformal ends, each from the held-out errors of the students predicted nearest to it, and each side apart.
 * So the interval is as uneven as the errors are, and as wide as they are at that prediction.
 */
export function fitEnds(heldOut: Float64Array, actual: Float64Array): IntervalEnds {
  const count = heldOut.length;
  const order = allRows(count).sort((a, b) => heldOut[a] - heldOut[b]);
  const [predicted, marks] = [pick(heldOut, order), pick(actual, order)];
  const size = Math.min(count, Math.max(FEWEST_NEIGHBOURS, Math.floor(4 * Math.sqrt(count))));
  const errors = marks.map((mark, i) => mark - predicted[i]);
  const ofClass = conformalEnds(errors);
  const radius = LEAST_RADIUS * (standardDeviation(errors) || 0);
  const fixed = fixedMarksOf(actual);

  const endsAt = (knot: number): number[] => {
    const first = clamp(predicted.indexOf(knot) - Math.floor(size / 2), 0, count - size);
    const from = Math.min(
      first,
      predicted.findIndex((own) => own >= knot - radius),
    );
    const to = Math.max(first + size, predicted.findLastIndex((own) => own <= knot + radius) + 1);
    const moved = marks.slice(from, to).map((mark, i) => (fixed.has(mark) ? mark : knot + errors[from + i]));
    const pull = WEIGHT_OF_CLASS / (WEIGHT_OF_CLASS + moved.length);
    return conformalEnds(moved).map((end, side) =>
      fixed.has(end) ? end : end + pull * (knot + ofClass[side] - end),
    );
  };
  const places = Array.from({ length: KNOTS }, (_, k) => Math.round((k * (count - 1)) / (KNOTS - 1)));
  const knots = [...new Set(places.map((place) => predicted[place]))];
  const ends = knots.map(endsAt);
  return {
    predicted: knots,
    lower: ends.map(([lower]) => lower),
    upper: ends.map(([, upper]) => upper),
    limits: limitsOf(actual),
  };
}

/** One end of a mark's interval, before clipping. Past the outermost predictions, the interval only widens. */
export function endAt(ends: IntervalEnds, side: 'lower' | 'upper', mark: number): number {
  const beyond = mark - clamp(mark, ends.predicted[0], ends.predicted.at(-1)!);
  const outermost = side === 'lower' ? Math.min : Math.max;
  return outermost(mark, interpolate(ends.predicted, ends[side], mark) + outermost(0, beyond));
}
