import { allRows } from '../numeric/rows';
import { shareEstimate, type Estimate } from './estimate';
import { rank } from './ranking';

export interface CurvePoint {
  flagged: number;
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
    return [{ flagged: count, recall: caught[step] / positives, precision, falsePositiveRate }];
  });
}

export interface CalibrationBin {
  predicted: number;
  observed: Estimate;
  students: number;
}

const FEWEST_IN_BIN = 20;

/** The mean risk and the observed rate in up to `most` bins of like size. Equal risks share a bin. */
export function calibrationBins(risks: Float64Array, actual: Float64Array, most = 10): CalibrationBin[] {
  const order = allRows(risks.length).sort((a, b) => risks[a] - risks[b]);
  const size = Math.max(FEWEST_IN_BIN, Math.floor(order.length / most));
  const bins: CalibrationBin[] = [];
  let [students, total, hits] = [0, 0, 0];
  order.forEach((row, place) => {
    students++;
    total += risks[row];
    hits += actual[row];
    const left = order.length - place - 1;
    if (left && (students < size || left < size || risks[order[place + 1]] === risks[row])) return;
    bins.push({ predicted: total / students, observed: shareEstimate(hits, students), students });
    [students, total, hits] = [0, 0, 0];
  });
  return bins;
}
