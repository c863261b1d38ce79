// How far each student's risk has moved: since the last list where that showed risks, or else since the stage before.
import type { Stage } from '../roster/roster';
import { percentAt, percentOf } from './risk-check';
import type { ThisWeek } from './this-week';

export interface RiskChange {
  since: Stage | 'lastList';
  /** A rise is always bad news. NaN for a student who had no risk then, or has none now. */
  pointsOf: (row: number) => number;
}

export function riskChangeIn(list: ThisWeek): RiskChange | undefined {
  const { study, listing, isCurrent, place, before } = list;
  if (!listing) return undefined;
  const now = (row: number): number => percentOf(study, listing, row);
  if (isCurrent && place?.earlier.at(-1)?.percents) {
    if (!before) return undefined;
    const { week, percentOf: then } = before;
    const since: RiskChange['since'] =
      week && week !== list.week ? { kind: 'week', number: week, endDay: 7 * week } : 'lastList';
    return { since, pointsOf: (row) => now(row) - then(row) };
  }
  const { earlier } = listing;
  return (
    earlier && { since: earlier.spec.stage, pointsOf: (row) => now(row) - percentAt(study, earlier, row) }
  );
}
