import { returnsOf } from '../outreach/workbooks/held';
import { merged } from '../outreach/workbooks/merge';
import { localDate } from '../read/dates';
import { say } from '../text/say';
import { mergeSentences, unsettledSentence } from '../wording/returns';
import type { Arguments } from './arguments';
import type { Opened } from './open';
import { complain, print } from './terminal';

/** Merges filled workbooks and contact tables into the record, and says what came of it. It settles no conflict. */
export function withRowsMerged(opened: Opened, { outputs }: Arguments): Opened {
  const { inputs, read, readiness, returned } = opened;
  if (!returned && !returnsOf(inputs.memory).waiting.length) return opened;
  const study = { roster: read.roster!, recipe: readiness.recipe! };
  const { memory, tally } = merged(inputs.memory, study, localDate(new Date()));
  print(mergeSentences(returned, tally).join(' '));
  const unsettled = unsettledSentence(memory);
  if (unsettled) complain(`${unsettled} ${say('workbooks.inThePage')}`);
  if (!outputs.includes('project')) complain(say('workbooks.notKept'));
  return { ...opened, inputs: { ...inputs, memory } };
}
