import { allRows } from '../numeric/rows';
import type { Metric } from './errors';

/** Students from the highest risk down, in steps of equal risk, with running counts at each step's end. */
export interface Ranking {
  stepOf: Int32Array;
  /** Both start with a 0 for the empty list, so step s runs from position s to s + 1. */
  flagged: number[];
  caught: number[];
  positives: number;
  negatives: number;
}

export function rank(risks: Float64Array, actual: Float64Array): Ranking {
  const order = allRows(risks.length).sort((a, b) => risks[b] - risks[a]);
  const stepOf = new Int32Array(risks.length);
  const [flagged, caught] = [[0], [0]];
  let positives = 0;
  order.forEach((row, place) => {
    stepOf[row] = flagged.length - 1;
    positives += actual[row];
    if (place + 1 < order.length && risks[order[place + 1]] === risks[row]) return;
    flagged.push(place + 1);
    caught.push(positives);
  });
  return { stepOf, flagged, caught, positives, negatives: risks.length - positives };
}

/** The area under the ROC curve. Its influences are DeLong's placement values. */
export const rocArea: Metric = (risks, actual) => {
  const { stepOf, flagged, caught, positives, negatives } = rank(risks, actual);
  const placement = actual.map((isPositive, row) => {
    const step = stepOf[row];
    const caughtMidway = (caught[step] + caught[step + 1]) / 2;
    const flaggedMidway = (flagged[step] + flagged[step + 1]) / 2;
    return isPositive ? 1 - (flaggedMidway - caughtMidway) / negatives : caughtMidway / positives;
  });
  const value = placement.reduce((total, own, row) => total + own * actual[row], 0) / positives;
  return {
    value,
    influence: placement.map((own, row) => (own - value) / (actual[row] ? positives : negatives)),
  };
};

/** The area under the precision-recall curve, as scikit-learn's average precision. */
export const averagePrecision: Metric = (risks, actual) => {
  const { stepOf, flagged, caught, positives } = rank(risks, actual);
  const steps = flagged.length - 1;
  // A student moves the precision of their own step and of every step below it.
  const [gainBelow, lossBelow] = [new Float64Array(steps + 1), new Float64Array(steps + 1)];
  let value = 0;
  for (let step = steps - 1; step >= 0; step--) {
    const hits = caught[step + 1] - caught[step];
    const precision = caught[step + 1] / flagged[step + 1];
    value += hits * precision;
    gainBelow[step] = gainBelow[step + 1] + hits / flagged[step + 1];
    lossBelow[step] = lossBelow[step + 1] + (hits * precision) / flagged[step + 1];
  }
  value /= positives;
  const influence = actual.map((isPositive, row) => {
    const step = stepOf[row];
    const own = caught[step + 1] / flagged[step + 1] - value + gainBelow[step];
    return (isPositive * own - lossBelow[step]) / positives;
  });
  return { value, influence };
};
