import { allRows, pick } from '../numeric/rows';
import { mean, quantile } from '../numeric/summary';
import { fitEnds, type IntervalEnds } from './conformal';

/** Held-out predictions beside the marks that followed. They are student data. */
export interface HeldOutMarks {
  predicted: Float32Array;
  actual: Float32Array;
}

/** What a model's held-out errors say about its next one. */
export interface ErrorSpread {
  /** Of a logistic distribution. Without `marks`, it alone gives the risk of failing. */
  centre: number;
  deviation: number;
  /** Half the width of the interval, where there are no `ends`. */
  margin?: number;
  ends?: IntervalEnds;
  /** On these a risk is calibrated, once the pass mark is known. A shared model has none. */
  marks?: HeldOutMarks;
}

/** The standard deviation of a logistic distribution, over its mean absolute deviation. */
export const DEVIATION_PER_ERROR = 1.31;

const SLICES = 40;
const MARKS_IN_SLICE = 100;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** A large study is cut into slices by prediction, and each keeps evenly spaced quantiles of its marks. */
function condensed(heldOut: Float64Array, actual: Float64Array): HeldOutMarks {
  const count = heldOut.length;
  const size = SLICES * MARKS_IN_SLICE;
  if (count <= size) return { predicted: new Float32Array(heldOut), actual: new Float32Array(actual) };
  const order = allRows(count).sort((a, b) => heldOut[a] - heldOut[b]);
  const kept = { predicted: new Float32Array(size), actual: new Float32Array(size) };
  for (let slice = 0; slice < SLICES; slice++) {
    const rows = order.subarray((slice * count) / SLICES, ((slice + 1) * count) / SLICES);
    const marks = pick(actual, rows).sort();
    const first = slice * MARKS_IN_SLICE;
    // With the same offset in every slice, marks rarer than one in a hundred would be lost from them all.
    const offset = ((slice + 1) * GOLDEN_RATIO) % 1;
    kept.predicted.fill(mean(pick(heldOut, rows)), first, first + MARKS_IN_SLICE);
    for (let i = 0; i < MARKS_IN_SLICE; i++)
      kept.actual[first + i] = marks[Math.floor(((i + offset) * marks.length) / MARKS_IN_SLICE)];
  }
  return kept;
}

export function errorSpread(heldOut: Float64Array, actual: Float64Array): ErrorSpread {
  const errors = actual.map((value, i) => value - heldOut[i]);
  const centre = quantile(errors, 0.5);
  return {
    centre,
    deviation: DEVIATION_PER_ERROR * mean(errors.map((error) => Math.abs(error - centre))),
    ends: fitEnds(heldOut, actual),
    marks: condensed(heldOut, actual),
  };
}
