import { allRows, pick } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { shareAmong, type Estimate } from './estimate';
import { rank } from './ranking';

export interface CurvePoint {
  flagged: number;
  caught: number;
  recall: number;
  precision: number;
  falsePositiveRate: number;
}

const MOST_POINTS = 150;

/** Points of the ROC and precision-recall curves, thinned to what a chart can show. */
export function curvePoints(risks: Float64Array, actual: Float64Array): CurvePoint[] {
  const { flagged, caught, positives, negatives } = rank(risks, actual);
  const every = Math.ceil(flagged.length / MOST_POINTS);
  return flagged.flatMap((count, step) => {
    if (step % every && step < flagged.length - 1) return [];
    // The empty list has no precision of its own, so the curve starts level.
    const precision = step ? caught[step] / count : caught[1] / flagged[1];
    const falsePositiveRate = (count - caught[step]) / negatives;
    return [
      {
        flagged: count,
        caught: caught[step],
        recall: caught[step] / positives,
        precision,
        falsePositiveRate,
      },
    ];
  });
}

export interface CalibrationBin {
  predicted: number;
  observed: Estimate;
  students: number;
}

const MOST_BINS = 10;
const FEWEST_IN_BIN = 20;

/**
 * The mean risk and the observed rate in bins of like size. Equal risks share a bin, and each bin has `fewest`
 * of each outcome.
 */
export function calibrationBins(
  risks: Float64Array,
  actual: Float64Array,
  groups: ArrayLike<number>,
  fewest = 0,
): CalibrationBin[] {
  const order = allRows(risks.length).sort((a, b) => risks[a] - risks[b]);
  const size = Math.max(FEWEST_IN_BIN, Math.floor(order.length / MOST_BINS));
  const bins: CalibrationBin[] = [];
  let [students, total, hits, hitsLeft] = [0, 0, 0, sum(actual)];
  order.forEach((row, place) => {
    students++;
    total += risks[row];
    hits += actual[row];
    hitsLeft -= actual[row];
    const left = order.length - place - 1;
    if (Math.min(hits, students - hits) < fewest || (left && Math.min(hitsLeft, left - hitsLeft) < fewest))
      return;
    if (left && (students < size || left < size || risks[order[place + 1]] === risks[row])) return;
    const own = order.subarray(place + 1 - students, place + 1);
    const observed = shareAmong(pick(actual, own), pick(groups, own));
    bins.push({ predicted: total / students, observed, students });
    [students, total, hits] = [0, 0, 0];
  });
  return bins;
}

/**
 * Of running counts down a list, those far enough apart that no count below `fewest` can be read from the
 * steps between them. The first and last are always kept.
 */
export function coarsened<Point extends { flagged: number; caught: number }>(
  points: Point[],
  fewest: number,
): Point[] {
  const isApart = (a: Point, b: Point): boolean =>
    [b.caught - a.caught, b.flagged - b.caught - (a.flagged - a.caught)].every((count) => count >= fewest);
  const kept = [points[0]];
  for (const point of points.slice(1, -1))
    if (isApart(kept.at(-1)!, point) && isApart(point, points.at(-1)!)) kept.push(point);
  return [...kept, points.at(-1)!];
}
