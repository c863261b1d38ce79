// What the files leave in doubt about how far the term has got and who is in it.
import type { Question } from '../../describe/question';
import type { Reading, TermReport } from '../../describe/reading';
import type { Match } from '../../roster/person';
import type { Message, MessageId } from '../../text/message';
import { say, worded } from '../../text/say';
import { strangerWarnings } from '../../wording/strangers';
import type { Doubt } from './doubts.svelte';

const CAUTIONS: Partial<Record<MessageId, Omit<Doubt, 'text'>>> = {
  'calendar.staleLog': { id: 'staleLog' },
  'signs.taken': { id: 'taken', isMild: true },
  'calendar.awaitedSince': { id: 'awaited' },
  'calendar.awaited': { id: 'awaited' },
  'calendar.strays': { id: 'strays', isMild: true },
  'calendar.straysNumbered': { id: 'strays', isMild: true },
  'calendar.noFullWeek': { id: 'noFullWeek' },
  'calendar.pastStages': { id: 'pastStages' },
  'calendar.pastFinished': { id: 'pastFinished', isMild: true },
  'calendar.noRoster': { id: 'noRoster', isMild: true },
  'calendar.earlierClass': { id: 'noRoster', isMild: true },
  'calendar.takenAsToCome': { id: 'toCome', isMild: true },
  'calendar.untold.inDoubt': { id: 'unknown' },
  'calendar.untold.unnamed': { id: 'unknown' },
  'calendar.untold.unlogged': { id: 'unknown' },
};

export function termsListed({ terms }: Reading): TermReport[] {
  const running = terms.filter(({ covers }) => covers);
  return running.length ? running : terms;
}

/** This is shown in full, above the list. */
export const isAboutEnd = ({ kind }: Question): boolean => kind === 'ended';

/** Who is who in a past term changes nothing about today's students. */
export function questionsOnList(reading: Reading, checks: Question[]): Question[] {
  const ids = termsListed(reading).map(({ id }) => id);
  return checks
    .filter((check) => !isAboutEnd(check))
    .filter(({ choices }) => !choices[0]?.match || ids.includes(choices[0].match.term));
}

export function termDoubts(reading: Reading, matches: Match[]): Doubt[] {
  const doubtOf = (caution: Message): Doubt => ({
    id: 'files',
    ...CAUTIONS[caution.id],
    text: worded(caution),
  });
  const cautions = termsListed(reading).flatMap(({ cautions }) => cautions.map(doubtOf));
  const strangers = strangerWarnings(reading, matches).map((text): Doubt => ({ id: 'strangers', text }));
  return [...cautions, ...strangers];
}

export function askedLabel(questions: Question[]): string {
  const isOfPeople = questions.every(({ kind }) => kind === 'match');
  return say(isOfPeople ? 'stepStudents.whoIsWho' : 'stepStudents.openQuestions', {
    count: questions.length,
  });
}
