import type { ErrorSpread } from '../evaluate/error-spread';
import { failingCurve } from '../evaluate/failing';
import { cached } from '../read/cache';
import { fails, type Direction } from '../roster/direction';
import type { Roster } from '../roster/roster';
import type { Scores } from './score';

/** 1 for a student who was at risk or failed, 0 for one who did not, NaN for one with no outcome. */
export function atRiskOf(roster: Pick<Roster, 'outcome' | 'lowerIsBetter'>, passMark = 0): Float64Array {
  const { kind, values } = roster.outcome;
  if (kind === 'risk') return values;
  return values.map((mark) => (Number.isNaN(mark) ? NaN : Number(fails(roster, mark, passMark))));
}

const curveOf = cached((errors: ErrorSpread, lowerIsBetter: Direction['lowerIsBetter'], passMark: number) =>
  failingCurve({ lowerIsBetter }, errors, passMark),
);

/** Only a mark's fit has errors. */
export function risksOf(
  direction: Direction,
  predictions: ArrayLike<number>,
  errors: ErrorSpread | undefined,
  passMark = 0,
): Float64Array {
  const risks = new Float64Array(predictions);
  return errors ? risks.map(curveOf(errors, direction.lowerIsBetter, passMark)) : risks;
}

export const risksOfScores = (
  direction: Direction,
  { predictions, errors }: Scores,
  passMark?: number,
): Float64Array => risksOf(direction, predictions, errors, passMark);
