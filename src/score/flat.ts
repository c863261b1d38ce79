import { sum } from '../numeric/summary';

/**
 * Whether each fit gave all its students one prediction, as it must with nothing to go on. The fits still differ a
 * little from each other, which tells nothing. Fits of a single student each cannot show it.
 */
export const isFlat = (byFit: Float64Array[]): boolean =>
  sum(byFit.map(({ length }) => length)) >= 2 * byFit.length &&
  byFit.every((predictions) => predictions.every((each) => each === predictions[0]));
