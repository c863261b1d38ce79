// Where each student stands in the record this term. No clock is read: a host gives the date.
import { cached } from '../read/cache';
import { dayOf, isoDate } from '../read/dates';
import { contactsByRow, inDateOrder, isAttempt, periodOf, type Enrolled } from './contacts';
import type { Contact, ContactDetails } from './weeks/contact';

export const STATUSES = ['notContacted', 'awaiting', 'due', 'snoozed', 'reached'] as const;
export type Status = (typeof STATUSES)[number];

/** How long a reply is waited for, where the entry gives no date to look again. */
export const DAYS_TO_REPLY = 7;
/** A welcome may go out before the first day. */
const DAYS_BEFORE_TERM = 30;
const DAYS_IN_TERM = 180;

const daysFrom = (date: string, days: number): string => isoDate(dayOf(date) + days);

/** Records with no running term may name no time at all, so there an entry lapses half a year before the latest. */
function earliestDate(contacts: Contact[], { recipe }: Enrolled, term: number): string {
  const { start, running } = recipe.terms.find(({ id }) => id === term)!;
  if (start) return daysFrom(start, -DAYS_BEFORE_TERM);
  if (running) return '';
  const latest = inDateOrder(contacts).findLast((each) => each.term === term && !each.isWithdrawn);
  return latest ? daysFrom(latest.date, -DAYS_IN_TERM) : '';
}

export interface TermScope {
  holds(contact: Contact): boolean;
  /** No entry before this date is the term's. It is empty where nothing bounds it. */
  since: string;
}

/** Which entries are of the term with some id. Classes that run side by side are one term. */
export function termScope(contacts: Contact[], study: Enrolled, term: number): TermScope {
  const { terms } = study.recipe;
  const { start, running } = terms.find(({ id }) => id === term)!;
  const [period, since] = [periodOf(study), earliestDate(contacts, study, term)];
  function holds(contact: Contact): boolean {
    const own = terms.find(({ id }) => id === contact.term);
    // A term whose files were removed and added again has a new id.
    const wasMadeInIt = !!running && !!start && (contact.seen?.until ?? '') >= start;
    const isSameTerm = own ? own.id === term || (!!running && !!own.running) : wasMadeInIt;
    const isSamePeriod = !period || !contact.period || contact.period === period;
    return isSameTerm && isSamePeriod && contact.date >= since;
  }
  return { holds, since };
}

/** Each row's term's. */
export function scopesIn(contacts: Contact[], study: Enrolled): (row: number) => TermScope {
  const scopes = study.recipe.terms.map(({ id }) => termScope(contacts, study, id));
  return (row) => scopes[study.roster.term[row]];
}

const inTermByRow = cached(
  (contacts: Contact[], roster: Enrolled['roster'], recipe: Enrolled['recipe']): Map<number, Contact[]> => {
    const scopeOf = scopesIn(contacts, { roster, recipe });
    const byRow = new Map<number, Contact[]>();
    for (const [row, all] of contactsByRow(contacts, roster)) {
      const own = all.filter((contact) => !contact.isWithdrawn && scopeOf(row).holds(contact));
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
  /** The entry that the status goes by. */
  deciding?: Contact;
  /** The day from which they are due for follow-up. */
  dueOn?: string;
}

function isAnswered({ how, result }: ContactDetails): boolean {
  return result ? result !== 'awaiting' && result !== 'unreachable' : how === 'meeting';
}

/** A remark alone changes nothing. */
export const decidingOf = (entries: Contact[] = []): Contact | undefined =>
  entries.findLast((entry) => isAttempt(entry) || entry.lookAgain || isAnswered(entry));

/** @param entries A student's entries in a term, as `contactsInTerm` gives them. */
export function statusOf(entries: Contact[] | undefined, date: string): ContactStatus {
  const deciding = decidingOf(entries);
  if (!deciding) return { status: 'notContacted' };
  const dueOn =
    deciding.lookAgain ?? (isAnswered(deciding) ? undefined : daysFrom(deciding.date, DAYS_TO_REPLY));
  const known = { last: entries!.findLast(isAttempt), deciding, dueOn };
  if (dueOn && dueOn <= date) return { status: 'due', ...known };
  if (deciding.how === 'none' && dueOn) return { status: 'snoozed', ...known };
  return { status: isAnswered(deciding) ? 'reached' : 'awaiting', ...known };
}

/** A date to look again that was set in an earlier term, for this one, still holds. */
function carriedOver(all: Contact[], { since }: TermScope, date: string): ContactStatus | undefined {
  const deciding = decidingOf(all.filter(({ isWithdrawn }) => !isWithdrawn));
  const dueOn = deciding?.lookAgain;
  if (!dueOn || dueOn < since) return undefined;
  if (dueOn <= date) return { status: 'due', deciding, dueOn };
  return { status: deciding.how === 'none' ? 'snoozed' : 'notContacted', deciding, dueOn };
}

/** By row. Anyone who has none is not yet contacted. */
export function statusesIn(contacts: Contact[], study: Enrolled, date: string): Map<number, ContactStatus> {
  const [inTerm, scopeOf] = [contactsInTerm(contacts, study), scopesIn(contacts, study)];
  const statuses = new Map<number, ContactStatus>();
  for (const [row, all] of contactsByRow(contacts, study.roster)) {
    const own = statusOf(inTerm.get(row), date);
    const status = own.deciding ? own : carriedOver(all, scopeOf(row), date);
    if (status) statuses.set(row, status);
  }
  return statuses;
}
