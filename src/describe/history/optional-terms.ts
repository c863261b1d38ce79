// The terms that a student may miss without having left.
import { quantile } from '../../numeric/summary';
import { append } from '../../roster/columns';
import type { HistoryDraft } from '../../roster/history-settings';
import { own } from '../../roster/settings';
import { message } from '../../text/message';
import { withoutYear } from '../cohort-order';
import type { Inquiry } from '../inquiry';
import type { Choice } from '../question';

/** Of the attendance at the best attended season, among the students who are there before and after. */
const ATTENDED_SHARE = 0.7;
const FEWEST_TO_JUDGE = 10;
/** Of the students of the terms just before it, for a term at the end of the records. */
const BEGUN_SHARE = 0.4;
const TERMS_COMPARED = 4;
/** How far below its usual share of returners the latest term must be for its enrolments to seem unfinished. */
const FEWER_BY = 0.12;

/** Terms of one season are judged together, so that the latest summer is known by the earlier ones. */
export function seldomAttended(careers: number[][], order: string[]): boolean[] {
  const counts = order.map(() => ({ size: 0, spanning: 0, attending: 0 }));
  for (const terms of careers) {
    for (const term of terms) counts[term].size++;
    for (const term of terms.slice(1, -1)) counts[term].attending++;
    for (let term = terms[0] + 1; term < terms.at(-1)!; term++) counts[term].spanning++;
  }
  const bySeason = new Map<string, typeof counts>();
  order.forEach((name, term) => append(bySeason, withoutYear(name), counts[term]));
  const shares = order.map((name, term) => {
    const alike = bySeason.size > 1 ? bySeason.get(withoutYear(name))! : [counts[term]];
    const total = (key: 'spanning' | 'attending'): number => alike.reduce((sum, each) => sum + each[key], 0);
    return total('spanning') >= FEWEST_TO_JUDGE ? total('attending') / total('spanning') : NaN;
  });
  const usual = Math.max(...shares.filter(Number.isFinite));
  const isSeldom = shares.map((share) => share < ATTENDED_SHARE * usual);
  // Where few have yet enrolled for a coming term, the rest have not left.
  const regular = [...counts.keys()].filter((term) => !isSeldom[term]);
  for (let last = regular.pop()!; regular.length; last = regular.pop()!) {
    const before = Math.max(...regular.slice(-TERMS_COMPARED).map((term) => counts[term].size));
    if (counts[last].size >= BEGUN_SHARE * before) break;
    isSeldom[last] = true;
  }
  return isSeldom;
}

/** Whether students are still enrolling for the latest term, which the user is asked where far fewer have come back. */
export function isEnrolling(
  inquiry: Inquiry,
  careers: number[][],
  order: string[],
  optional: string[],
  given: HistoryDraft,
): boolean {
  const regular = [...order.keys()].filter((term) => !optional.includes(order[term]));
  const returning = regular.slice(1).map((term, i) => {
    const before = careers.filter((terms) => terms.includes(regular[i]));
    const share = before.filter((terms) => terms.includes(term)).length / before.length;
    return { name: order[term], share, count: before.length };
  });
  const latest = returning.pop();
  if (!latest || own(given.optional, latest.name) !== undefined) return false;
  const alike = returning
    .filter(({ name }) => withoutYear(name) === withoutYear(latest.name))
    .slice(-TERMS_COMPARED);
  if (!alike.length) return false;
  const usual = quantile(
    alike.map(({ share }) => share),
    0.25,
  );
  if (!(latest.share < usual - Math.max(FEWER_BY, 1.5 / Math.sqrt(latest.count)))) return false;
  const choices = [true, false].map((isOpen): Choice => ({
    label: message(isOpen ? 'history.stillEnrolling' : 'history.allEnrolled'),
    changes: [
      [['history'], { ...inquiry.draft.history, optional: { ...given.optional, [latest.name]: isOpen } }],
    ],
  }));
  const evidence = [message('history.fewerReturned', { share: latest.share, usual })];
  const text = message('history.askEnrolling', { term: latest.name });
  if (!inquiry.model) inquiry.ask({ kind: 'finished', text, evidence, choices, holdsUp: true });
  return true;
}
