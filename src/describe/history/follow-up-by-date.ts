// Whether a table with a row for each student can say who leaves within a horizon.
import { membersOf, shareOf } from '../../build/history/ripeness';
import { hasFinished } from '../../build/history/stays';
import { monthsOf, semestersIn, type DatedParts } from '../../build/history/stays-by-date';
import { cohortsOf, sidesOfRows } from '../../build/outcome';
import type { Population } from '../../build/population';
import { rowsWhere, type Rows } from '../../numeric/rows';
import { quantile } from '../../numeric/summary';
import type { FollowUp } from '../../roster/history-settings';
import { describeFinishing } from './finishing';
import type { Inquiry } from '../inquiry';

/** With fewer of their dates than this share, the rest cannot be placed in time. */
const DATED_SHARE = 0.8;
/** A cohort that entered this many semesters ago or fewer may well be enrolled still. */
const RECENT_SEMESTERS = 6;
const USUAL_LENGTH = 8;

/** The semesters after which more of a cohort have finished than are still there. */
function lengthOf(
  members: Rows[],
  followed: (row: number) => number,
  isDone: (row: number) => boolean,
  isLeaver: (row: number) => boolean,
): number | undefined {
  const stayers = members.map((rows) => rows.filter((row) => !isLeaver(row)));
  const youngest = stayers.findLast((rows) => shareOf(rows, isDone) > 0.5);
  return youngest && Math.max(1, followed(youngest[0]));
}

/** @param canWait Whether the columns' stages allow semesters. */
export function followUpByDate(
  inquiry: Inquiry,
  population: Population,
  settings: DatedParts,
  canWait: boolean,
): FollowUp {
  const { followUp, outcome } = settings;
  const { entries, exits } = monthsOf(population, settings);
  const sides = sidesOfRows(population, outcome);
  const isLeaver = (row: number): boolean => sides[row] === 'atRisk';
  const isDated = (row: number): boolean => !Number.isNaN(exits[row]);
  const leavers = rowsWhere(sides.length, isLeaver);
  const stayed = Float64Array.from(leavers.filter(isDated), (row) => semestersIn(exits[row] - entries[row]));
  const usualStay = quantile(stayed.filter(Number.isFinite), 0.9);
  const isSupported =
    outcome.passMark === undefined && shareOf(leavers, isDated) >= DATED_SHARE && usualStay >= 1;
  if (!canWait || !isSupported) return followUp;

  const members = membersOf(cohortsOf(population, settings.cohorts)!);
  const followed = (row: number): number => semestersIn(followUp.calendar!.now - entries[row]);
  const newest = members.at(-1)!;
  const length = Math.max(USUAL_LENGTH, 2 * Math.ceil(usualStay / 2));
  const stayers =
    followed(newest[0]) <= RECENT_SEMESTERS
      ? { unit: 'semester' as const, lengths: [length], newest }
      : undefined;
  const finished = describeFinishing(inquiry, population, outcome, stayers);
  const isDone = hasFinished(population, finished);
  const done = rowsWhere(sides.length, isDone);
  const hasCurrent = sides.some((side, row) => side !== 'withoutResult' && !isLeaver(row) && !isDone(row));
  return {
    ...followUp,
    finished,
    length: shareOf(done, isDated) < DATED_SHARE ? lengthOf(members, followed, isDone, isLeaver) : undefined,
    horizons: { unit: 'semester', termsInYear: 2, isUsual: hasCurrent },
  };
}
