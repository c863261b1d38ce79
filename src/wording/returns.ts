import { conflictsIn } from '../outreach/workbooks/conflicts';
import { returnsOf } from '../outreach/workbooks/held';
import type { Tally } from '../outreach/workbooks/merge';
import type { Memory } from '../results/weeks/memory';
import { say } from '../text/say';

/** What a merge did. It names nobody. */
export const mergeSentences = (files: number, tally: Tally): string[] => [
  say('workbooks.merged', { files, ...tally }),
  ...(tally.undated ? [say('workbooks.undated', { count: tally.undated })] : []),
  ...(tally.unread ? [say('workbooks.unread', { count: tally.unread })] : []),
];

/** Empty where nothing waits for the user's word. */
export const unsettledSentence = (memory: Memory): string =>
  say('workbooks.open', {
    conflicts: conflictsIn(memory).length,
    held: returnsOf(memory).held.length,
  }).trim();
