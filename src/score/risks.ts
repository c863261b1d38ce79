import { riskOfFailing, type ErrorSpread } from '../evaluate/conformal';
import type { Roster } from '../roster/roster';
import type { Scores } from './score';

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
  return errors ? risks.map((mark) => riskOfFailing(mark, passMark, errors)) : risks;
}

export const risksOfScores = ({ predictions, errors }: Scores, passMark?: number): Float64Array =>
  risksOf(predictions, errors, passMark);
