// Where each student stands in the record this term. No clock is read: a host gives the date.
import { cached } from '../read/cache';
import { dayOf, isoDate } from '../read/dates';
import { contactsByRow, isAttempt, periodOf, type Enrolled } from './contacts';
import type { Contact, ContactDetails } from './weeks/contact';
import { enrolledIn } from './weeks/register';

export const STATUSES = ['notContacted', 'awaiting', 'due', 'snoozed', 'reached'] as const;
export type Status = (typeof STATUSES)[number];

/** How long a reply is waited for, where the entry gives no date to look again. */
export const DAYS_TO_REPLY = 7;
/** A welcome may go out before the first day. */
const DAYS_BEFORE_TERM = 30;
const DAYS_IN_TERM = 180;

/** Records with no running term may name no time at all, so there an entry lapses half a year before the latest. */
function earliestDay(contacts: Contact[], { recipe }: Enrolled, term: number): number {
  const { start, running } = recipe.terms.find(({ id }) => id === term)!;
  if (start) return dayOf(start) - DAYS_BEFORE_TERM;
  if (running) return -Infinity;
  const own = contacts.filter((each) => each.term === term && !each.isWithdrawn);
  return own.reduce((latest, { date }) => Math.max(latest, dayOf(date)), -Infinity) - DAYS_IN_TERM;
}

/** Whether an entry is of the term with some id. Classes that run side by side are one term. */
export function termTest(contacts: Contact[], study: Enrolled, term: number): (contact: Contact) => boolean {
  const { terms } = study.recipe;
  const { start, running } = terms.find(({ id }) => id === term)!;
  const [period, earliest] = [periodOf(study), earliestDay(contacts, study, term)];
  return (contact) => {
    const own = terms.find(({ id }) => id === contact.term);
    // A term whose files were removed and added again has a new id.
    const wasMadeInIt = !!running && !!start && (contact.seen?.until ?? '') >= start;
    const isSameTerm = own ? own.id === term || (!!running && !!own.running) : wasMadeInIt;
    const isSamePeriod = !period || !contact.period || contact.period === period;
    return isSameTerm && isSamePeriod && dayOf(contact.date) >= earliest;
  };
}

const inTermByRow = cached(
  (contacts: Contact[], roster: Enrolled['roster'], recipe: Enrolled['recipe']): Map<number, Contact[]> => {
    const study = { roster, recipe };
    const { term } = enrolledIn(study);
    const tests = new Map(recipe.terms.map(({ id }) => [id, termTest(contacts, study, id)]));
    const byRow = new Map<number, Contact[]>();
    for (const [row, all] of contactsByRow(contacts, roster)) {
      const own = all.filter((contact) => !contact.isWithdrawn && tests.get(term[row])!(contact));
      if (own.length) byRow.set(row, own);
    }
    return byRow;
  },
);

/** Each row's entries of its own term, the earliest first, but for those withdrawn. One person's courses share them. */
export const contactsInTerm = (contacts: Contact[], { roster, recipe }: Enrolled): Map<number, Contact[]> =>
  inTermByRow(contacts, roster, recipe);

/** Whether word got to the student, whether or not they answered. */
export const hasBeenReached = (entries: ContactDetails[] = []): boolean =>
  entries.some((entry) => isAttempt(entry) && entry.result !== 'unreachable');

/** The rows of those who have been reached this term. It depends on no date of the computer's. */
export function reachedRows(contacts: Contact[], study: Enrolled): Set<number> {
  const reached = [...contactsInTerm(contacts, study)].filter(([, entries]) => hasBeenReached(entries));
  return new Set(reached.map(([row]) => row));
}

export interface ContactStatus {
  status: Status;
  /** The latest attempt to reach them. */
  last?: Contact;
  /** The day from which they are due for follow-up. */
  dueOn?: string;
}

function isAnswered({ how, result }: ContactDetails): boolean {
  return result ? result !== 'awaiting' && result !== 'unreachable' : how === 'meeting';
}

/** @param entries A student's entries in a term, as `contactsInTerm` gives them. */
export function statusOf(entries: Contact[] | undefined, date: string): ContactStatus {
  // A remark alone changes nothing.
  const deciding = entries?.findLast((entry) => isAttempt(entry) || entry.lookAgain || isAnswered(entry));
  if (!deciding) return { status: 'notContacted' };
  const last = entries!.findLast(isAttempt);
  const replyBy = isAnswered(deciding) ? undefined : isoDate(dayOf(deciding.date) + DAYS_TO_REPLY);
  const dueOn = deciding.lookAgain ?? replyBy;
  if (dueOn && dueOn <= date) return { status: 'due', last, dueOn };
  if (deciding.how === 'none' && dueOn) return { status: 'snoozed', last, dueOn };
  return { status: isAnswered(deciding) ? 'reached' : 'awaiting', last, dueOn };
}
