import { namePartsOf } from '../../roster/name-parts';
import type { KeyKind, People } from '../../roster/person';
import { foundInAnyLanguage } from '../../explain/vocabulary';
import type { Greeting } from './kept';

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** A platform that needs two names is given "-" or "." for the one that someone lacks. */
const asName = (text = ''): string => (/\p{L}/u.test(text) ? oneLine(text) : '');

export const identityAt = ({ identity }: People, wanted: KeyKind, row: number): string =>
  identity.find(({ kind, values }) => kind === wanted && values[row])?.values[row].trim() ?? '';

export function fullNameOf(people: People, row: number): string {
  const parts = namePartsOf(people, row);
  return asName(parts ? `${asName(parts.first)} ${asName(parts.last)}` : identityAt(people, 'name', row));
}

/** Blank unless the files prove it, or the user has said how to take it from a whole name. */
export function firstNameOf(people: People, row: number, greeting?: Greeting): string {
  const parts = namePartsOf(people, row);
  if (parts) return asName(parts.first);
  const name = fullNameOf(people, row);
  if (greeting === 'whole') return name;
  // A name with a comma is not in the order of the others.
  if (!greeting || greeting === 'none' || name.includes(',')) return '';
  const word = name.split(' ').at(greeting === 'firstWord' ? 0 : -1)!;
  return foundInAnyLanguage(({ titleOrInitial }) => titleOrInitial, word) ? '' : asName(word);
}
