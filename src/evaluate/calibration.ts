import { logit, sigmoid } from '../numeric/logistic';
import { regress } from '../numeric/regression';
import { mean, sum } from '../numeric/summary';

/** A line from a method's raw output, or from its log-odds where that is a probability, to true log-odds. */
export interface Calibration {
  intercept: number;
  slope: number;
  isProbability: boolean;
}

/** A share of votes can be exactly 0 or 1, which has no log-odds. */
const SQUEEZE = 0.02;

const scoreOf = (raw: number, isProbability: boolean): number =>
  isProbability ? logit(SQUEEZE + (1 - 2 * SQUEEZE) * raw) : raw;

/**
 * Platt's method (1999) on held-out raw outputs, with his smoothed targets, which keep the line finite.
 * Outputs that point the wrong way are noise, and give everyone the base rate.
 */
export function fitCalibration(raw: Float64Array, atRisk: Float64Array, isProbability: boolean): Calibration {
  const positives = sum(atRisk);
  const [low, high] = [1 / (atRisk.length - positives + 2), (positives + 1) / (positives + 2)];
  const targets = atRisk.map((value) => (value ? high : low));
  const scores = { rowCount: raw.length, columns: [raw.map((value) => scoreOf(value, isProbability))] };
  const { intercept, coefficients } = regress(scores, { kind: 'risk', values: targets });
  return coefficients[0] > 0
    ? { intercept, slope: coefficients[0], isProbability }
    : { intercept: logit(mean(targets)), slope: 0, isProbability };
}

export const calibrate = (
  { intercept, slope, isProbability }: Calibration,
  raw: Float64Array,
): Float64Array => raw.map((value) => sigmoid(intercept + slope * scoreOf(value, isProbability)));
