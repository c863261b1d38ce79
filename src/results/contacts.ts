// Reads and adds to the record of contacts.
import { hashText } from '../numeric/random';
import { cached } from '../read/cache';
import { isoDate } from '../read/dates';
import { append } from '../roster/columns';
import { lastDayBefore, SEMESTER_MONTHS } from '../roster/months';
import { personAt, rowsOfPerson, type People, type Person } from '../roster/person';
import type { Study } from '../study/study';
import { byName } from '../text/format';
import { problem } from '../text/problem';
import { detailsOf, LONGEST_TEXT, MOST_CONTACTS, type Contact, type ContactDetails } from './weeks/contact';
import type { Memory } from './weeks/memory';
import { enrolledIn, rowInClass } from './weeks/register';
import { seenAt } from './weeks/seen';

export type Enrolled = Pick<Study, 'roster' | 'recipe'>;

/** The earliest first, and those of one day in the order in which they were made. */
export const inDateOrder = cached((contacts: Contact[]): Contact[] =>
  contacts.toSorted((a, b) => byName(a.date, b.date)),
);

const rowsFound = cached<People, [], WeakMap<Person, number[]>>(() => new WeakMap());

/** Each entry's person is looked for once, so that one more entry costs little in a long record. */
export function rowsOfContact(people: People, { person }: Contact): number[] {
  const found = rowsFound(people);
  if (!found.has(person)) found.set(person, rowsOfPerson(people, person));
  return found.get(person)!;
}

/** The row for which an entry was made, or else its person's latest. None where they are not in the files. */
export function rowOfContact(study: Enrolled, contact: Contact): number | undefined {
  const rows = rowsOfContact(study.roster, contact);
  if (rows.length < 2) return rows[0];
  const now = enrolledIn(study);
  const inTerm = rows.filter((row) => now.term[row] === contact.term);
  return rowInClass(study.roster, now, inTerm, contact.inClass) ?? inTerm.at(-1) ?? Math.max(...rows);
}

/** Each row's person's entries, of every term, the earliest first. */
export const contactsByRow = cached((contacts: Contact[], people: People): Map<number, Contact[]> => {
  const byRow = new Map<number, Contact[]>();
  for (const contact of inDateOrder(contacts))
    for (const row of rowsOfContact(people, contact)) append(byRow, row, contact);
  return byRow;
});

export const isAttempt = ({ how, isWithdrawn }: ContactDetails): boolean => how !== 'none' && !isWithdrawn;

/** The latest term of an office's records, the first day of their latest semester, or their latest intake. */
export function periodOf({ recipe: { terms, history, followUp, cohorts } }: Enrolled): string | undefined {
  if (terms.some(({ running }) => running)) return undefined;
  if (history && !history.isOwnCount)
    return history.shape.order.findLast((name) => !history.shape.optional.includes(name));
  if (!followUp.calendar) return cohorts?.isInTime && !cohorts.areTerms ? cohorts.order.at(-1) : undefined;
  const { now, firstMonth } = followUp.calendar;
  const month = Math.ceil(now) - 1;
  return isoDate(lastDayBefore(month - ((month - firstMonth + 1) % SEMESTER_MONTHS)) + 1);
}

function checkLength({ text = '' }: Partial<ContactDetails>): void {
  if (text.length > LONGEST_TEXT)
    throw problem('contacts.tooLong', { most: LONGEST_TEXT, count: text.length });
}

export interface NewContact {
  row: number;
  details: ContactDetails;
  /** For an entry that came from a file. */
  id?: string;
}

export const newEntryId = (place: number, { key }: Person, date: string): string =>
  `${place + 1}-${(hashText(key + date) >>> 0).toString(36)}`;

export function withContacts<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  study: Enrolled,
  added: NewContact[],
): Inputs {
  const { contacts } = inputs.memory;
  const count = contacts.length + added.length;
  if (count > MOST_CONTACTS) throw problem('contacts.tooMany', { most: MOST_CONTACTS, count });
  const { term, classes } = enrolledIn(study);
  const period = periodOf(study);
  const entries = added.map(({ row, details, id }, i): Contact => {
    checkLength(details);
    const person = personAt(study.roster, row);
    return {
      ...details,
      id: id ?? newEntryId(contacts.length + i, person, details.date),
      person,
      term: term[row],
      inClass: classes[row],
      period,
      seen: seenAt(study, row),
      earlier: [],
    };
  });
  return { ...inputs, memory: { ...inputs.memory, contacts: [...contacts, ...entries] } };
}

/** Whether its id is one that `withContacts` made, so that it came from no file. */
export const isMadeHere = ({ id }: Contact): boolean => /^\d+-[\da-z]{1,7}$/.test(id);

export function corrected(contact: Contact, changes: Partial<ContactDetails>): Contact {
  checkLength(changes);
  return { ...contact, ...changes, earlier: [...contact.earlier, detailsOf(contact)] };
}
