// The record beside this week's list, counted in people.
import { decidingOf, statusesIn, statusOf, termScope } from '../../results/contact-status';
import { inDateOrder, rowOfContact, rowsOfContact } from '../../results/contacts';
import type { Shortlist } from '../../results/shortlist';
import type { Contact } from '../../results/weeks/contact';
import { enrolledIn } from '../../results/weeks/register';
import { append } from '../../roster/columns';
import { byName } from '../../text/format';

export interface FollowUp {
  /** The entry that makes it due. */
  contact: Contact;
  dueOn: string;
  /** None for someone who is not in the files. */
  row?: number;
  standing: 'listed' | 'unlisted' | 'left';
}

export interface Overview {
  listed: number;
  /** Of those listed, and of the rest of the class. */
  contacted: number;
  contactedOthers: number;
  /** The longest due first. */
  due: FollowUp[];
}

/** Each current student's first row, which is a listed one if they have any. */
function rowsByPerson({ study, rows, isCurrent }: Shortlist): Map<number, number> {
  const first = new Map<number, number>();
  for (const row of isCurrent ? rows : [])
    if (!first.has(study.roster.person[row])) first.set(study.roster.person[row], row);
  return first;
}

/** Once a term is over, no reply is waited for, and only a date that the user set still holds. */
function dueOutsideClass(
  contacts: Contact[],
  { study, rows, isCurrent }: Shortlist,
  current: Map<number, number>,
  date: string,
): FollowUp[] {
  const { roster, recipe } = study;
  const byPerson = new Map<number | string, Contact[]>();
  for (const contact of inDateOrder(contacts)) {
    const person = roster.person[rowsOfContact(roster, contact)[0]] as number | undefined;
    if (!contact.isWithdrawn && !current.has(person!))
      append(byPerson, person ?? contact.person.key, contact);
  }
  const term = isCurrent && rows.length ? enrolledIn(study).term[rows[0]] : recipe.terms.at(-1)!.id;
  const { holds, since } = termScope(contacts, study, term);
  return [...byPerson.values()].flatMap((entries): FollowUp[] => {
    const [contact, { status, dueOn }] = [decidingOf(entries)!, statusOf(entries, date)];
    if (status !== 'due') return [];
    const isLive = contact.lookAgain ? contact.lookAgain >= since : isCurrent && holds(contact);
    return isLive ? [{ contact, dueOn: dueOn!, row: rowOfContact(study, contact), standing: 'left' }] : [];
  });
}

export function overviewOf(contacts: Contact[], list: Shortlist, date: string): Overview {
  const [statuses, current] = [statusesIn(contacts, list.study, date), rowsByPerson(list)];
  const overview = { listed: 0, contacted: 0, contactedOthers: 0 };
  const due = dueOutsideClass(contacts, list, current, date);
  for (const row of current.values()) {
    const [own, isListed] = [statuses.get(row), list.flagged[row] === 1];
    if (isListed) overview.listed++;
    if (own?.last) overview[isListed ? 'contacted' : 'contactedOthers']++;
    if (own?.status === 'due')
      due.push({
        contact: own.deciding!,
        dueOn: own.dueOn!,
        row,
        standing: isListed ? 'listed' : 'unlisted',
      });
  }
  return { ...overview, due: due.sort((a, b) => byName(a.dueOn, b.dueOn)) };
}
