import { mean } from '../numeric/summary';
import type { Measured } from './estimate';

export type Metric = (predicted: Float64Array, actual: Float64Array) => Measured;

export function measuredMean(values: Float64Array): Measured {
  const value = mean(values);
  return { value, influence: values.map((own) => (own - value) / values.length) };
}

export const meanAbsoluteError: Metric = (predicted, actual) =>
  measuredMean(predicted.map((value, i) => Math.abs(value - actual[i])));

/** For a risk, this is the Brier score. */
export const meanSquaredError: Metric = (predicted, actual) =>
  measuredMean(predicted.map((value, i) => (value - actual[i]) ** 2));

export const rootMeanSquaredError: Metric = (predicted, actual) => {
  const squared = meanSquaredError(predicted, actual);
  const value = Math.sqrt(squared.value);
  return { value, influence: squared.influence.map((own) => (value ? own / (2 * value) : 0)) };
};

/** The share of the marks' variance explained; below 0 where the average would have done better. */
export const rSquared: Metric = (predicted, actual) => {
  const left = meanSquaredError(predicted, actual);
  const whole = meanSquaredError(new Float64Array(actual.length).fill(mean(actual)), actual);
  const ratio = left.value / whole.value;
  return {
    value: 1 - ratio,
    influence: left.influence.map((own, i) => (ratio * whole.influence[i] - own) / whole.value),
  };
};

/** The share of students on the right side of a risk of one half. */
export const accuracy: Metric = (predicted, actual) =>
  measuredMean(predicted.map((risk, i) => Number(Number(risk > 0.5) === actual[i])));
