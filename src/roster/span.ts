import { message, type Message } from '../text/message';
import type { FollowUp } from './history-settings';

/** "a year", "3 semesters". */
export function spanOf(terms: number, { unit, termsInYear }: NonNullable<FollowUp['stays']>): Message {
  const isInYears = termsInYear > 1 && terms % termsInYear === 0;
  return message(
    'history.span',
    isInYears ? { count: terms / termsInYear, unit: 'year' } : { count: terms, unit },
  );
}
