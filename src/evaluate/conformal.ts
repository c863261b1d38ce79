import { sigmoid } from '../numeric/logistic';
import { mean, standardDeviation } from '../numeric/summary';

export const INTERVAL_LEVEL = 0.9;

/** What a model's held-out errors say about its next one. */
export interface ErrorSpread {
  /** Half the width of the conformal interval. */
  margin: number;
  centre: number;
  deviation: number;
}

export function errorSpread(heldOut: Float64Array, actual: Float64Array): ErrorSpread {
  const errors = actual.map((value, i) => value - heldOut[i]);
  const sizes = errors.map(Math.abs).sort();
  // One more than the count, because the new student is as likely as any other to have the largest error.
  const place = Math.min(sizes.length, Math.ceil(INTERVAL_LEVEL * (sizes.length + 1)));
  return { margin: sizes[place - 1], centre: mean(errors), deviation: standardDeviation(errors) };
}

/**
 * The chance of failing, taking the errors to follow a logistic distribution.
 * @param shortfall How much better than expected the mark must be to pass.
 */
export function riskOfFailing(shortfall: number, deviation: number): number {
  return deviation ? sigmoid((shortfall * Math.PI) / (Math.sqrt(3) * deviation)) : Number(shortfall > 0);
}
