import { riskOfFailing, type ErrorSpread } from '../evaluate/conformal';
import { fails, improvement, type Direction } from '../roster/direction';
import type { Roster } from '../roster/roster';
import type { Scores } from './score';

/** 1 for a student who was at risk or failed, 0 for one who did not, NaN for one with no outcome. */
export function atRiskOf(roster: Pick<Roster, 'outcome' | 'lowerIsBetter'>, passMark = 0): Float64Array {
  const { kind, values } = roster.outcome;
  if (kind === 'risk') return values;
  return values.map((mark) => (Number.isNaN(mark) ? NaN : Number(fails(roster, mark, passMark))));
}

/** Only a mark's fit has errors. */
export function risksOf(
  direction: Direction,
  predictions: ArrayLike<number>,
  errors: ErrorSpread | undefined,
  passMark = 0,
): Float64Array {
  const risks = new Float64Array(predictions);
  if (!errors) return risks;
  return risks.map((mark) =>
    riskOfFailing(improvement(direction, passMark - mark - errors.centre), errors.deviation),
  );
}

export const risksOfScores = (
  direction: Direction,
  { predictions, errors }: Scores,
  passMark?: number,
): Float64Array => risksOf(direction, predictions, errors, passMark);
