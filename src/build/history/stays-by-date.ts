// Who stayed and who left, from each student's cohort and day of leaving.
import { quantile } from '../../numeric/summary';
import { isoDate } from '../../read/dates';
import { byRow, levelKey } from '../../roster/cells';
import { named } from '../../roster/columns';
import { lastDayBefore, SEMESTER_MONTHS } from '../../roster/months';
import type { DataSettings } from '../../roster/resolved';
import { own } from '../../roster/settings';
import { sidesOfRows } from '../outcome';
import type { Population } from '../population';
import { finishingAfter, hasFinished, RetentionCount, type Stay, type Stays } from './stays';

/** A semester counts as complete this many months before its end. */
const SLACK = 0.5;

export type DatedParts = Pick<DataSettings, 'outcome' | 'followUp' | 'cohorts' | 'leftAt'>;

/** When each student entered and left, in the calendar's months; NaN where the row does not say. */
export function monthsOf(
  { columns }: Population,
  { followUp, cohorts, leftAt }: DatedParts,
): { entries: Float64Array; exits: Float64Array } {
  const read = (name: string, months: Record<string, number>): Float64Array => {
    const column = named(columns, name)!;
    return byRow(
      column,
      column.values.map((text) => own(months, levelKey(text)) ?? NaN),
    );
  };
  const { entries, exits } = followUp.calendar!;
  return { entries: read(cohorts!.column, entries), exits: read(leftAt!, exits) };
}

export const semestersIn = (months: number): number => Math.floor((months + SLACK) / SEMESTER_MONTHS);

/**
 * Past students are seen at the same times of year as the current ones are now, so both have had as long to leave.
 * @param reached For each student, the last semester for which their cohort has results.
 */
export function staysByDate(population: Population, settings: DatedParts, reached: Float64Array): Stays {
  const { followUp, cohorts } = settings;
  const { now, datesEveryone } = followUp.calendar!;
  const horizon = followUp.horizon!;
  const { entries, exits } = monthsOf(population, settings);
  const sides = sidesOfRows(population, settings.outcome);
  const isFinished = hasFinished(population, followUp.finished);
  const after = finishingAfter(followUp.finished);
  const length = Math.min(after, followUp.length ?? Infinity);
  const stayed = exits.map((exit, row) => (sides[row] === 'atRisk' ? exit - entries[row] : NaN));
  // Leaving out the few leavers who have no date would understate every risk.
  const usualStay = quantile(stayed.filter(Number.isFinite), 0.5);
  const cohort = named(population.columns, cohorts!.column)!;

  const all: Stay[] = [];
  const retention = new RetentionCount();
  const names = new Map(cohorts!.order.map((name) => [levelKey(name), name]));
  entries.forEach((entry, student) => {
    if (Number.isNaN(entry) || sides[student] === 'withoutResult') return;
    const hasLeft = sides[student] === 'atRisk';
    const isDone = !hasLeft && (isFinished(student) || (!datesEveryone && exits[student] < now));
    const fallback = hasLeft ? Math.min(entry + usualStay, now - SLACK) : Infinity;
    const exit = (hasLeft || isDone) && !Number.isNaN(exits[student]) ? exits[student] : fallback;
    const followed = Math.max(0, semestersIn(now - entry));
    const enrolledIn: number[] = [];
    for (let terms = 0; terms < Math.min(length, followed + 1); terms++) {
      const termsAgo = followed - terms;
      const at = now - SEMESTER_MONTHS * termsAgo;
      if (exit < at) break;
      enrolledIn.push(terms);
      const outcome = Number(hasLeft && exit < at + SEMESTER_MONTHS * horizon);
      if (termsAgo >= horizon) all.push({ student, terms, termsAgo, outcome });
    }
    if (!hasLeft && !isDone && followed < after) {
      const terms = Math.min(followed, length - 1, reached[student]);
      all.push({ student, terms, termsAgo: 0, outcome: NaN, isBeyond: followed >= length });
    }
    const name = names.get(levelKey(cohort.values[cohort.codes[student]]))!;
    retention.add(name, Math.min(followed, length - 1), enrolledIn);
  });
  const timeOf = (termsAgo: number): string => isoDate(lastDayBefore(now - SEMESTER_MONTHS * termsAgo));
  return { all, retention: retention.inOrder(cohorts!.order), timeOf };
}
