// The columns that `build/history` works out for each of a student's terms, by the names that recipes know.
import type { BadWay } from './norm';

interface TermSummary {
  /** Those of one subject say much the same, so a student is given one of them. */
  subject: string;
  /** Unset for a mark, whose scale says. */
  badWay?: BadWay;
  isShare?: boolean;
}

export const TERM_SUMMARIES = new Map<string, TermSummary>([
  ['Credits passed', { subject: 'passes', badWay: -1 }],
  ['Share of courses passed', { subject: 'passes', badWay: -1, isShare: true }],
  ['Courses failed', { subject: 'failures', badWay: 1 }],
  ['Courses repeated', { subject: 'failures', badWay: 1 }],
  ['Withdrawals', { subject: 'withdrawals', badWay: 1 }],
  ['Mean mark', { subject: 'marks' }],
  ['Lowest mark', { subject: 'marks' }],
  ['Worst mark', { subject: 'marks' }],
]);

/** A place in class, which a model may go by. The marks behind it are the facts. */
export const STANDING = 'Standing among classmates';

/** "Mean mark" for "Mean mark (change)". */
export const withoutTrend = (name: string): string =>
  name.replace(/ \((change|mean so far|total so far)\)$/, '');

export function subjectOfColumn(name: string): string {
  return TERM_SUMMARIES.get(withoutTrend(name))?.subject ?? withoutTrend(name);
}
