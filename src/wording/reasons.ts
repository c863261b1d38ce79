import type { Reason } from '../explain/reason';
import { say } from '../text/say';

/** The student's value, with a word for a 1 or a 0 that means yes or no. */
export function reasonValue({ answer, value }: Reason): string {
  if (answer === undefined) return value;
  return say(answer ? 'notes.yes' : 'notes.no');
}
