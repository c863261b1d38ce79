import { checkNote } from '../explain/note-checker';
import type { NoteFacts, Reason } from '../explain/reason';
import { foundInAnyLanguage } from '../explain/vocabulary';
import type { Source } from '../features/frame';
import { sourceLabel } from '../features/labels';
import { say, worded } from '../text/say';
import { paragraph } from './figures';
import { reasonValue } from './reasons';

const MOST_CONCERNS = 3;
/** Within this many standard deviations, a value is not called high or low. */
const ORDINARY = 0.15;

export function usualAction(source: Source): string {
  const { group, resource } = source;
  if (resource) return say('notes.resourceAction');
  if (group === 'activity') return say('notes.activityAction');
  if (foundInAnyLanguage(({ finance }) => finance, worded(sourceLabel(source))))
    return say('notes.financeAction');
  return say(group === 'marks' ? 'notes.marksAction' : 'notes.plainAction');
}

/** It says nothing of the student's value. */
const bareFinding = (name: string): string => say('notes.playsPart', { name });

/** "“Quiz 1” is lower than usual": a statement that stands alone, as an item of a list. */
function finding(reason: Reason, name: string): string {
  const { source, standing, value, answer, isConcern } = reason;
  if (answer !== undefined) return say('notes.hasLevel', { name, value: reasonValue(reason) });
  if (Math.abs(standing) < ORDINARY) return bareFinding(name);
  // Activity is never blank. A cluster has no value, since it is made inside the fit.
  if (!value) return source.group === 'activity' ? bareFinding(name) : say('notes.notRecorded', { name });
  if (Number.isNaN(standing)) return say('notes.hasLevel', { name, value });
  if (source.resource) {
    // How early it was first opened is in the same contribution, and may be what gives the sign.
    if (isConcern === standing > 0) return bareFinding(name);
    return say(isConcern ? 'notes.openedLess' : 'notes.openedMore', { name });
  }
  return say(standing > 0 ? 'notes.higher' : 'notes.lower', { name });
}

const concernSentence = (items: string[]): string =>
  say('notes.concerns', { count: items.length, findings: { items } });

const strengthSentence = (items: string[]): string => say('notes.strengths', { findings: { items } });

/** Two or three sentences for a tutor, from the top contributions. Whatever the checker refuses is put more plainly, or left out. */
export function writeNote(facts: NoteFacts): string {
  const passes = (text: string): boolean => !checkNote(text, facts).length;
  const sayable = facts.top.flatMap((reason) => {
    const { wording, action } = facts.wordings.get(reason.source.name) ?? {};
    const names = [...(wording ? [wording] : []), say('common.quoted', { text: sourceLabel(reason.source) })];
    const sentence = reason.isConcern ? concernSentence : strengthSentence;
    const text = names
      .flatMap((name) => [finding(reason, name), bareFinding(name)])
      .find((each) => passes(sentence([each])));
    return text
      ? [{ ...reason, text, actions: [...(action ? [action] : []), usualAction(reason.source)] }]
      : [];
  });
  const concerns = sayable.filter(({ isConcern }) => isConcern).slice(0, MOST_CONCERNS);
  const strength = sayable.find(({ isConcern }) => !isConcern);
  const note = paragraph(
    concernSentence(concerns.map(({ text }) => text)),
    strength && strengthSentence([strength.text]),
    concerns[0]?.actions.find(passes) ?? say('notes.plainAction'),
  );
  return passes(note) ? note : '';
}
