import type { Shortlist } from '../shortlist';
import type { Occasion, WeekRecord } from './memory';
import { isDoingBetter, workPlaces, workShares } from './own-progress';
import { daysAfter } from './timing';

/** The most concerning are twice as many as the list has places, and at least this share of the class. */
const MOST_CONCERNING = { timesPlaces: 2, share: 0.2 };
/** A place by marks, out of 100, up to which a student is among the lowest. */
const WORST_QUARTER = 25;
/** A risk has clearly fallen when it is down by this share of itself. */
const LEAST_FALL = 0.2;

/** Under a long list, they reach halfway to the end of the class. */
function countOfConcerning(places: number, students: number): number {
  const wanted = Math.max(MOST_CONCERNING.timesPlaces * places, MOST_CONCERNING.share * students);
  return Math.ceil(Math.min(wanted, (places + students) / 2));
}

/** Whether a student whom the order no longer lists has earned that. A shorter list, or others' falls, earn nothing. */
export function improvementTest(
  order: Shortlist,
  now: Occasion,
  last: WeekRecord,
): (row: number, was: number) => boolean {
  const { study, rows, listing } = order;
  const places = last.chosen - last.byRule;
  const byRule = new Set(order.byRuleAlone);
  const inOrder = rows.filter((row) => !byRule.has(row));
  const count = countOfConcerning(places, rows.length);
  // A split or a lottery lists some students ahead of others who are more concerning.
  const concerning = new Set((order.allotment?.order ?? inOrder).subarray(0, count));
  const hasRisks = !!listing && !listing.isBySigns && last.by === 'model';
  const stated = last.scores.subarray(0, places).filter(Number.isFinite);
  const cutoff = stated.reduce((least, risk) => Math.min(least, risk), 1);
  const until = now.days ?? NaN;
  const from = until - daysAfter(now, last);
  return (row, was) => {
    if (concerning.has(row)) return false;
    // One whom only a rule listed was below the cutoff all along.
    if (hasRisks && was < places)
      return listing.risks[row] < Math.min(cutoff, (1 - LEAST_FALL) * last.scores[was]);
    if (workPlaces(study.roster, rows)[row] <= WORST_QUARTER) return false;
    const workRise = workShares(study.roster, rows)[row] - last.work[was];
    return isDoingBetter(study.roster, row, { workRise, from, until });
  };
}
