// The entries that files have made, and what a further version of one does to it.
import { dayOf } from '../../read/dates';
import { corrected, withContacts, type Enrolled } from '../../results/contacts';
import type { Contact, ContactDetails } from '../../results/weeks/contact';
import { NO_MEMORY } from '../../results/weeks/memory';
import { enrolledIn } from '../../results/weeks/register';
import type { Origin, Version } from '../../results/weeks/returns';
import { personAt } from '../../roster/person';
import type { Student } from './students';
import { detailsFrom, isOlder, saySame } from './versions';

export interface Entry {
  contact: Contact;
  origin: Origin;
}

/** Students are contacted in the weeks before teaching too. */
const DAYS_BEFORE_TERM = 30;

/** Another system's table reaches back years, and last year's contact must not count as this term's. */
function termOn({ recipe: { terms } }: Enrolled, { term, date }: Contact): number {
  const hadBegun = ({ start }: { start?: string }): boolean =>
    !start || dayOf(date) >= dayOf(start) - DAYS_BEFORE_TERM;
  const place = terms.findIndex(({ id }) => id === term);
  return place < 0 ? term : (terms.slice(0, place + 1).findLast(hadBegun)?.id ?? 0);
}

export function newContact(
  study: Enrolled,
  { people, row }: Student,
  details: ContactDetails,
  id: string,
): Contact {
  const enrolment = { person: personAt(people, row), term: people.term[row], inClass: people.classes[row] };
  const contact =
    people === enrolledIn(study)
      ? withContacts({ memory: NO_MEMORY }, study, [{ row, details, id }]).memory.contacts[0]
      : { ...details, ...enrolment, id, earlier: [] };
  return { ...contact, term: termOn(study, contact) };
}

export const detailsAt = (origin: Origin, place: number): ContactDetails =>
  detailsFrom(origin.versions[place].typed, origin);

/** Keeps versions that the entry never went by among its earlier ones. */
export const withPassedOver = (contact: Contact, origin: Origin, places: number[]): Contact => ({
  ...contact,
  earlier: [...places.map((place) => detailsAt(origin, place)), ...contact.earlier],
});

export function withVersionTaken({ contact, origin }: Entry, place: number): Entry {
  const details = { ...detailsAt(origin, place), isWithdrawn: undefined };
  return {
    contact: saySame(contact, details) ? contact : corrected(contact, details),
    origin: { ...origin, taken: place, open: origin.open.filter((each) => each !== place) },
  };
}

export type Effect = 'corrected' | 'older' | 'conflicts' | 'known';

/** An entry after a version of it that has not been seen before. */
export function withVersion({ contact, origin: before }: Entry, version: Version): [Entry, Effect] {
  const place = before.versions.length;
  const origin = { ...before, versions: [...before.versions, version] };
  if (before.versions.some((each) => isOlder(version, each)))
    return [{ contact: withPassedOver(contact, origin, [place]), origin }, 'older'];
  const outdated = origin.open.filter((each) => isOlder(origin.versions[each], version));
  const entry = {
    contact: withPassedOver(contact, origin, outdated),
    origin: { ...origin, open: [...origin.open.filter((each) => !outdated.includes(each)), place] },
  };
  if (saySame(contact, detailsAt(origin, place))) return [withVersionTaken(entry, place), 'known'];
  const isUntouched = saySame(contact, detailsAt(origin, origin.taken));
  if (isUntouched && isOlder(origin.versions[origin.taken], version))
    return [withVersionTaken(entry, place), 'corrected'];
  return [entry, 'conflicts'];
}
