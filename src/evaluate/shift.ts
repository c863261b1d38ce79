import { logit, sigmoid } from '../numeric/logistic';
import { clamp, mean, smoothedRate } from '../numeric/summary';

const ROUNDS = 20;

/** Risks with something added to their log-odds. */
export const shifted = (risks: Float64Array, shift: number): Float64Array =>
  risks.map((risk) => sigmoid(logit(clamp(risk, 1e-6, 1 - 1e-6)) + shift));

/** What must be added to the log-odds of some risks for them to average the share who were at risk. */
export function shiftToward(risks: Float64Array, atRisk: Float64Array): number {
  const wanted = logit(smoothedRate(atRisk));
  let shift = 0;
  for (let round = 0; round < ROUNDS; round++) shift += wanted - logit(mean(shifted(risks, shift)));
  return shift;
}
