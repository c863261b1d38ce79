import type { Source } from '../features/frame';
import { listed, quoted } from '../text/format';
import { checkNote } from './note-checker';
import type { NoteFacts, Reason } from './reason';

const MOST_CONCERNS = 3;
/** Within this many standard deviations, a value is not called high or low. */
const ORDINARY = 0.15;
const PLAIN_ACTION = 'Get in touch and ask how things are going.';

export function usualAction({ group, resource, label }: Source): string {
  if (resource) return 'Point to this part of the course, and ask whether anything is in the way.';
  if (group === 'activity')
    return 'Ask how studying is going, and agree on a small goal for the coming days.';
  if (/fee|debt|tuition|financ|\baid\b|scholarship/i.test(label))
    return 'Offer a talk with the financial support office.';
  return group === 'marks' ? 'Offer to go through recent work together.' : PLAIN_ACTION;
}

/** "“Quiz 1” is lower than usual". With `isBare`, it says nothing of the value. */
function phrase({ source, standing, value }: Reason, name: string, isBare: boolean): string {
  if (isBare || Math.abs(standing) < ORDINARY) return `${name} plays a part`;
  if (!value) return `${name} is not recorded`;
  if (Number.isNaN(standing)) return `${name} is ${quoted(value)}`;
  const way = standing > 0 ? ['higher', 'more'] : ['lower', 'less'];
  return source.resource ? `${name} is opened ${way[1]} than usual` : `${name} is ${way[0]} than usual`;
}

const concernSentence = (phrases: string[]): string =>
  `${phrases.length > 1 ? 'Main concerns' : 'Main concern'}: ${listed(phrases)}.`;
const strengthSentence = (phrases: string[]): string => `In their favour: ${listed(phrases)}.`;

/** Two or three sentences for a tutor, from the top contributions. Whatever the checker refuses is put more plainly, or left out. */
export function writeNote(facts: NoteFacts): string {
  const passes = (text: string): boolean => !checkNote(text, facts).length;
  const sayable = facts.top.flatMap((reason) => {
    const { wording, action } = facts.wordings.get(reason.source.name) ?? {};
    const names = [...(wording ? [wording] : []), quoted(reason.source.label)];
    const sentence = reason.isConcern ? concernSentence : strengthSentence;
    const text = names
      .flatMap((name) => [phrase(reason, name, false), phrase(reason, name, true)])
      .find((each) => passes(sentence([each])));
    return text
      ? [{ ...reason, text, actions: [...(action ? [action] : []), usualAction(reason.source)] }]
      : [];
  });
  const concerns = sayable.filter(({ isConcern }) => isConcern).slice(0, MOST_CONCERNS);
  const strength = sayable.find(({ isConcern }) => !isConcern);
  const note = [
    concerns.length
      ? concernSentence(concerns.map(({ text }) => text))
      : 'Nothing in the records stands out as a concern.',
    ...(strength ? [strengthSentence([strength.text])] : []),
    concerns[0]?.actions.find(passes) ?? PLAIN_ACTION,
  ].join(' ');
  return passes(note) ? note : '';
}
