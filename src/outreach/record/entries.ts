// What the user does to the record, as functions from inputs to inputs.
import { contactsInTerm, statusOf } from '../../results/contact-status';
import {
  corrected,
  isAttempt,
  isMadeHere,
  newEntryId,
  rowsOfContact,
  type Enrolled,
} from '../../results/contacts';
import { detailsOf, LONGEST_TEXT, type Contact, type ContactDetails } from '../../results/weeks/contact';
import type { Memory } from '../../results/weeks/memory';
import { append } from '../../roster/columns';
import { personAt, type People } from '../../roster/person';

/** An adviser's workbook says nothing of who is at this keyboard. */
export function lastUsed(contacts: Contact[]): Pick<ContactDetails, 'by' | 'how'> {
  return {
    by: contacts.findLast((each) => each.by && !each.isWithdrawn && isMadeHere(each))?.by ?? '',
    how: contacts.findLast((each) => isAttempt(each) && isMadeHere(each))?.how ?? 'email',
  };
}

/** The contact, or the snooze, that a student already has on a date. */
export function entryOn(
  contacts: Contact[],
  study: Enrolled,
  row: number,
  { date, how }: Pick<ContactDetails, 'date' | 'how'>,
): Contact | undefined {
  const own = contactsInTerm(contacts, study).get(row) ?? [];
  if (how !== 'none') return own.findLast((entry) => entry.date === date && isAttempt(entry));
  const { status, deciding } = statusOf(own, date);
  return status === 'snoozed' && deciding!.date === date ? deciding : undefined;
}

const textOf = (details: ContactDetails): string => JSON.stringify(detailsOf(details));

/** @param isOngoing Whether it continues the last change, whose version then serves for both. */
export function revised(contact: Contact, changes: Partial<ContactDetails>, isOngoing: boolean): Contact {
  const next = corrected(contact, changes);
  if (textOf(next) === textOf(contact)) return contact;
  if (!isOngoing) return next;
  const before = contact.earlier.at(-1);
  const isPutBack = !!before && textOf(before) === textOf(next);
  return { ...next, earlier: isPutBack ? contact.earlier.slice(0, -1) : contact.earlier };
}

function withEach<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  change: (contact: Contact) => Contact,
): Inputs {
  return { ...inputs, memory: { ...inputs.memory, contacts: inputs.memory.contacts.map(change) } };
}

export const withEntry = <Inputs extends { memory: Memory }>(inputs: Inputs, entry: Contact): Inputs =>
  withEach(inputs, (each) => (each.id === entry.id ? entry : each));

/** It ends at a space if it can, and never inside a character. */
const PART = new RegExp(
  String.raw`[^]{1,${LONGEST_TEXT}}(?=\s|$)|[^]{1,${LONGEST_TEXT}}(?![\udc00-\udfff])`,
  'g',
);

/** A text that is too long for its entry goes on in remarks of the same day. */
export function withLongText<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  id: string,
  words: string,
): Inputs {
  const { contacts } = inputs.memory;
  const entry = contacts.find((each) => each.id === id);
  if (!entry) return inputs;
  const [first, ...rest] = words.match(PART)!.map((part) => part.trim());
  const remarks = rest.filter(Boolean).map((text, i): Contact => ({
    ...entry,
    ...detailsOf({ date: entry.date, by: entry.by, how: 'none', text, isWithdrawn: entry.isWithdrawn }),
    id: newEntryId(contacts.length + i, entry.person, entry.date),
    earlier: [],
  }));
  const longer = { ...inputs, memory: { ...inputs.memory, contacts: [...contacts, ...remarks] } };
  return withEntry(longer, revised(entry, { text: first }, false));
}

/** The entries of each person who is not in the files. */
export function contactsOnAbsent(contacts: Contact[], people: People): Contact[][] {
  const byKey = new Map<string, Contact[]>();
  for (const contact of contacts)
    if (!rowsOfContact(people, contact).length) append(byKey, contact.person.key, contact);
  return [...byKey.values()];
}

export function withContactsGiven<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  given: Contact[],
  people: People,
  row: number,
): Inputs {
  const [ids, person] = [new Set(given.map(({ id }) => id)), personAt(people, row)];
  return withEach(inputs, (each) => (ids.has(each.id) ? { ...each, person } : each));
}
