import { statusesIn } from '../../results/contact-status';
import type { ThisWeek } from '../../results/this-week';
import type { Contact } from '../../results/weeks/contact';
import { say } from '../../text/say';
import type { Field } from './sheet';

/** Where each student stands in the record on a date, and whose caseload they are in. */
export function contactFields(list: ThisWeek, contacts: Contact[], date: string): Field[] {
  if (!list.isCurrent) return [];
  const statuses = statusesIn(contacts, list.study, date);
  const fields: Field[] = [
    [
      say('contacts.column.status'),
      (row) => say(`contacts.status.${statuses.get(row)?.status ?? 'notContacted'}`),
    ],
    [say('contacts.column.last'), (row) => statuses.get(row)?.last?.date],
  ];
  if (!list.caseloads) return fields;
  const names = new Map(list.caseloads.flatMap(({ name, rows }) => rows.map((row) => [row, name] as const)));
  return [...fields, [say('contacts.column.caseload'), (row) => names.get(row)]];
}
