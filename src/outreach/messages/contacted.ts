import { dayOf } from '../../read/dates';
import { contactsInTerm, DAYS_TO_REPLY, hasBeenReached } from '../../results/contact-status';
import type { ThisWeek } from '../../results/this-week';
import type { Contact } from '../../results/weeks/contact';

/** Those reached since the list's exports came. Where nothing dates those, it is those reached in the last week. */
export function contactedFor(list: ThisWeek, contacts: Contact[], today: string): Set<number> {
  const until = list.place?.now.until;
  function isForList({ seen, date }: Contact): boolean {
    if (until && seen?.until) return seen.until >= until && (date >= until || until > today);
    return dayOf(today) - dayOf(date) < DAYS_TO_REPLY;
  }
  const reached = [...contactsInTerm(contacts, list.study)].filter(([, own]) =>
    hasBeenReached(own.filter(isForList)),
  );
  return new Set(reached.map(([row]) => row));
}
