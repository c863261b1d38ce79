// What the page's keys and buttons do to the record.
import { entryOn, lastUsed, revised, withEntry } from '../../../outreach/record/entries';
import { dayOf, isoDate } from '../../../read/dates';
import { withContacts, type Enrolled } from '../../../results/contacts';
import type { Contact, ContactDetails } from '../../../results/weeks/contact';
import { reasonOf } from '../../../text/problem';
import { todaysDate } from '../../state/today';
import { workbench } from '../../state/workbench.svelte';

const DAYS_SNOOZED = 7;

/** The id of the entry whose form is open. */
export const editing = $state<{ id?: string }>({});

/** The entry as it was last written, while it is still being filled in. Changes to it make no further version. */
let ongoing: Contact | undefined;

const recorded = (): Contact[] => workbench.inputs.memory.contacts;

function add(study: Enrolled, row: number, given: Partial<ContactDetails>): Contact | undefined {
  const details = { date: todaysDate(), text: '', ...lastUsed(recorded()), ...given };
  try {
    workbench.change((inputs) => withContacts(inputs, study, [{ row, details }]));
  } catch (cause) {
    workbench.refusals = [{ reason: reasonOf(cause), stops: false }];
    return undefined;
  }
  ongoing = recorded().at(-1);
  return ongoing;
}

export const todaysContact = (study: Enrolled, row: number): Contact | undefined =>
  entryOn(recorded(), study, row, { date: todaysDate(), how: 'other' });

/** A second time on one day, it opens the entry to be filled in. */
export function markContacted(study: Enrolled, row: number): 'added' | 'opened' | 'refused' {
  const made = todaysContact(study, row);
  if (!made) return add(study, row, {}) ? 'added' : 'refused';
  editing.id = made.id;
  return 'opened';
}

export function snooze(study: Enrolled, row: number): void {
  const date = todaysDate();
  const made = entryOn(recorded(), study, row, { date, how: 'none' });
  if (made) editing.id = made.id;
  else add(study, row, { how: 'none', lookAgain: isoDate(dayOf(date) + DAYS_SNOOZED) });
}

export function addEntry(study: Enrolled, row: number): void {
  editing.id = add(study, row, {})?.id;
}

/** Throws where the text is too long. Withdrawing an entry always leaves a version of its own. */
export function correct(id: string, changes: Partial<ContactDetails>): void {
  const contact = recorded().find((each) => each.id === id);
  if (!contact) return;
  const isWithdrawal = 'isWithdrawn' in changes;
  const next = revised(contact, changes, contact === ongoing && !isWithdrawal);
  if (next === contact) return;
  ongoing = isWithdrawal ? undefined : next;
  workbench.change((inputs) => withEntry(inputs, next), 'text' in changes ? `entry ${id}` : undefined);
}

export function stopEditing(id: string): void {
  if (ongoing?.id === id) ongoing = undefined;
  if (editing.id === id) editing.id = undefined;
}
