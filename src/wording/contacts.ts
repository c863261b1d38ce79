import type { Activeness, Since } from '../outreach/record/since';
import { withoutPoints } from '../read/out-of';
import type { Enrolled } from '../results/contacts';
import type { Contact, ContactDetails } from '../results/weeks/contact';
import { say } from '../text/say';
import { itemName, pointsOf } from './facts';

const MOST_NAMED = 4;

export const dayName = (date: string): string => say('contacts.day', { date: Date.parse(date) });

/** An office's records name their own terms. None for a term whose files have gone. */
export const termNameOf = ({ recipe }: Enrolled, { period, term }: Contact): string | undefined =>
  period ?? recipe.terms.find(({ id }) => id === term)?.name;

/** The way, what came of it and who made it, each in a few words. */
export function entryParts({ how, result, by, lookAgain }: ContactDetails, isAnonymous: boolean): string[] {
  return [
    say(how === 'none' && lookAgain ? 'contacts.status.snoozed' : `contacts.way.${how}`),
    result && say(`contacts.result.${result}`),
    by && !isAnonymous && say('contacts.byName', { name: by }),
    lookAgain && say('contacts.lookAgainOn', { date: Date.parse(lookAgain) }),
  ].filter((part): part is string => !!part);
}

function activeSentences({ isByDay, back, after, before }: Activeness): string[] {
  const counts = { ...after, earlier: before?.count ?? 0, earlierDays: before?.days ?? 0 };
  const compared = say(isByDay ? 'contacts.since.days' : 'contacts.since.actions', counts);
  if (!back || !isByDay) return [compared];
  const first = back.date
    ? say('contacts.since.backOn', { date: Date.parse(back.date) })
    : say('contacts.since.backOnDay', { day: back.day + 1 });
  return [first, compared];
}

function activitySentences({ activity }: Since): string[] {
  if (!activity) return [];
  return typeof activity === 'string'
    ? [say(`contacts.since.activity.${activity}`)]
    : activeSentences(activity);
}

function workSentences({ marks, handedIn }: Since): string[] {
  const names = handedIn.map(({ label }) => itemName(label));
  const handed = names.length
    ? [say('contacts.since.handedIn', { work: { items: names, most: MOST_NAMED } })]
    : [];
  if (!marks) return handed;
  if (typeof marks === 'string') return [...handed, say(`contacts.since.marks.${marks}`)];
  const items = marks.map(({ label, mark, outOf, grade }) =>
    say('contacts.since.mark', {
      points: pointsOf({ value: mark, outOf, grade }),
      item: itemName((outOf && withoutPoints(label)) || label),
    }),
  );
  const marked = items.length
    ? say('contacts.since.marked', { marks: { items, most: MOST_NAMED } })
    : say('contacts.since.noMark');
  return [...handed, marked];
}

export function sinceHeading({ fromExports }: Since): string {
  if (!fromExports) return say('contacts.since.contact');
  const { until } = fromExports;
  return until ? say('contacts.since.exportsTo', { date: Date.parse(until) }) : say('contacts.since.exports');
}

export const sinceSentences = (since: Since): string[] => [
  ...activitySentences(since),
  ...workSentences(since),
];
