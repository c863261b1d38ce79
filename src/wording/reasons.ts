import type { Reason } from '../explain/reason';
import { sourceLabel } from '../features/labels';
import { say, worded } from '../text/say';
import { isNo, isYes } from '../text/words';
import { qualifiedName } from './names';

/** The student's value, with a word for a 1 or a 0 that means yes or no. */
export function reasonValue({ answer, value }: Reason): string {
  if (answer === undefined) return value;
  return say(answer ? 'notes.yes' : 'notes.no');
}

/** A reason in a list. "Fees paid" alone would read as if they were, so a yes or a no goes with it. */
export function reasonLabel(reason: Reason): string {
  const { source, answer, number, value } = reason;
  const isAnswer = answer !== undefined || (Number.isNaN(number) && !!value && (isYes(value) || isNo(value)));
  return isAnswer ? qualifiedName(sourceLabel(source), reasonValue(reason)) : worded(sourceLabel(source));
}
