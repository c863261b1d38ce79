// Who an entry is about, as the Record tab shows and finds them.
import { cached } from '../../../read/cache';
import type { FollowUp } from '../../../outreach/record/overview';
import { rowOfContact, rowsOfContact, type Enrolled } from '../../../results/contacts';
import type { Shortlist } from '../../../results/shortlist';
import type { Contact } from '../../../results/weeks/contact';
import type { Roster } from '../../../roster/roster';
import { currentLocale } from '../../../text/locale';
import { say } from '../../../text/say';
import { entryParts } from '../../../wording/contacts';
import { privacy } from '../../state/privacy.svelte';
import { folded, searchWords } from '../../students/filters';
import { shownName } from '../../students/names';

/** Someone who is not in the files goes by the key that they had. */
export function nameBehind(study: Enrolled, contact: Contact): string {
  const row = rowOfContact(study, contact);
  if (row !== undefined) return shownName(study.roster, row);
  return privacy.hidesNames ? say('stepStudents.hidden') : contact.person.key;
}

const currentIn = cached(({ rows, isCurrent }: Shortlist) => new Set(isCurrent ? rows : []));

/** The person's row among the current students, and a listed one if they have any. */
export function standingBehind(list: Shortlist, contact: Contact): Pick<FollowUp, 'row' | 'standing'> {
  const rows = rowsOfContact(list.study.roster, contact).filter((row) => currentIn(list).has(row));
  const row = rows.find((each) => list.flagged[each]) ?? rows[0];
  if (row === undefined) return { standing: 'left' };
  return { row, standing: list.flagged[row] ? 'listed' : 'unlisted' };
}

const searchedTexts = cached<Roster, [hidesNames: boolean, locale: string], WeakMap<Contact, string>>(
  () => new WeakMap(),
);

function searchedText(study: Enrolled, contact: Contact, hidesNames: boolean): string {
  const row = rowOfContact(study, contact) ?? -1;
  const own = hidesNames
    ? [nameBehind(study, contact)]
    : [
        contact.person.key,
        contact.text,
        contact.by,
        ...study.roster.identity.map(({ values }) => values[row]),
      ];
  // Wording a date for each of many entries would be slow.
  const kinds = entryParts({ ...contact, lookAgain: undefined }, true);
  return folded([contact.date, ...kinds, ...own].join('\n'));
}

/** Every word must be in the entry or in its student's names. What is hidden is not searched. */
export function entriesMatching(study: Enrolled, contacts: Contact[], search: string): Contact[] {
  if (!search.trim()) return contacts;
  const { hidesNames } = privacy;
  const [words, texts] = [searchWords(search), searchedTexts(study.roster, hidesNames, currentLocale())];
  return contacts.filter((contact) => {
    if (!texts.has(contact)) texts.set(contact, searchedText(study, contact, hidesNames));
    return words.every((word) => texts.get(contact)!.includes(word));
  });
}
