// The files of messages for a whole list, as the command writes them.
import { contactedFor } from '../../outreach/messages/contacted';
import { NO_MESSAGES } from '../../outreach/messages/kept';
import { patternsOf, recipientsOf } from '../../outreach/messages/recipients';
import type { Inputs } from '../../project/inputs';
import type { Results } from '../../results/results';
import { thisWeek } from '../../results/this-week';
import { problem } from '../../text/problem';
import { studentsLocale } from '../../wording/messages/language';
import { lettersOf, type Letter, type Mailing } from '../../wording/messages/letters';
import { allPrompts } from '../../wording/messages/prompts';
import { mailFiles, type Batch, type MailId } from './files';

export interface MailSources {
  results?: Results;
  inputs: Inputs;
  /** Today's. */
  date: string;
  heavy: Pick<Batch, 'workbookFile'>;
}

export async function mailingOf({
  results,
  inputs,
}: Pick<MailSources, 'results' | 'inputs'>): Promise<Mailing> {
  const list = await thisWeek(results!, inputs);
  return { list, recipients: await recipientsOf(list) };
}

/** Those already contacted for this list get no second message. */
export function lettersToSend(
  mailing: Mailing,
  { inputs, date }: Pick<MailSources, 'inputs' | 'date'>,
): Letter[] {
  const contacted = contactedFor(mailing.list, inputs.memory.contacts, date);
  return lettersOf(mailing, inputs.messages ?? NO_MESSAGES).filter(
    ({ recipient }) => !contacted.has(recipient.row),
  );
}

const output =
  (id: MailId) =>
  async (sources: MailSources): Promise<Blob> => {
    const mailing = await mailingOf(sources);
    if (!mailing.recipients.length) throw problem('messages.nobody');
    return mailFiles[id]({
      roster: mailing.list.study.roster,
      letters: lettersToSend(mailing, sources),
      from: sources.inputs.messages?.senderAddress ?? '',
      workbookFile: sources.heavy.workbookFile,
    });
  };

export const mailOutputs = {
  drafts: output('drafts'),
  merge: output('merge'),
  'merge-csv': output('merge-csv'),
  async prompts(sources: MailSources): Promise<Blob> {
    const { recipients } = await mailingOf(sources);
    const patterns = patternsOf(recipients).map(([pattern]) => pattern);
    return new Blob([allPrompts(patterns, studentsLocale(sources.inputs.messages ?? NO_MESSAGES))]);
  },
};
