// Reads and adds to the record of contacts.
import { hashText } from '../numeric/random';
import { cached } from '../read/cache';
import { append } from '../roster/columns';
import { personAt, rowsOfPerson, type People } from '../roster/person';
import type { Study } from '../study/study';
import { detailsOf, type Contact, type ContactDetails } from './weeks/contact';
import type { Memory } from './weeks/memory';
import { enrolledIn } from './weeks/register';

/** Each row's person's entries, of every term, the earliest first. */
export const contactsByRow = cached((contacts: Contact[], people: People): Map<number, Contact[]> => {
  const byRow = new Map<number, Contact[]>();
  const inOrder = contacts.toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date));
  for (const contact of inOrder)
    for (const row of rowsOfPerson(people, contact.person)) append(byRow, row, contact);
  return byRow;
});

export const isAttempt = ({ how, isWithdrawn }: ContactDetails): boolean => how !== 'none' && !isWithdrawn;

export interface NewContact {
  row: number;
  details: ContactDetails;
  /** For an entry that came from a file. */
  id?: string;
}

export function withContacts<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  study: Pick<Study, 'roster' | 'recipe'>,
  added: NewContact[],
): Inputs {
  const { contacts } = inputs.memory;
  const { term, classes } = enrolledIn(study);
  const entries = added.map(({ row, details, id }, i): Contact => {
    const person = personAt(study.roster, row);
    return {
      ...details,
      id: id ?? `${contacts.length + i + 1}-${(hashText(person.key + details.date) >>> 0).toString(36)}`,
      person,
      term: term[row],
      inClass: classes[row],
      earlier: [],
    };
  });
  return { ...inputs, memory: { ...inputs.memory, contacts: [...contacts, ...entries] } };
}

export function corrected(contact: Contact, changes: Partial<ContactDetails>): Contact {
  return { ...contact, ...changes, earlier: [...contact.earlier, detailsOf(contact)] };
}
