import { riskOfFailing, type ErrorSpread } from '../../evaluate/conformal';
import type { Roster } from '../../roster/roster';

/** 1 for a student who was at risk or failed, 0 for one who did not, NaN for one with no outcome. */
export const atRiskOf = ({ outcome: { kind, values } }: Roster, passMark = 0): Float64Array =>
  kind === 'risk' ? values : values.map((mark) => (Number.isNaN(mark) ? NaN : Number(mark < passMark)));

/** Only a mark's fit has errors. */
export function risksOf(
  predictions: ArrayLike<number>,
  errors: ErrorSpread | undefined,
  passMark = 0,
): Float64Array {
  const risks = new Float64Array(predictions);
  for (let i = 0; errors && i < risks.length; i++) risks[i] = riskOfFailing(risks[i], passMark, errors);
  return risks;
}
