// First and last names, only as far as the files prove them. "Ana María López" could be parted in two places.
import { cached } from '../read/cache';
import type { Naming, People } from './person';

export interface NameParts {
  first: string;
  last: string;
}

const LAST_THEN_FIRST = /^([^,]+),([^,]+)$/;
/** What follows the comma in "John Smith, Jr.". */
const SUFFIX = /^(jr|sr|ii|iii|iv|ph\.?d|m\.?d|esq)\.?$/i;
/** A column is written "Last, First" where this share of its names are. */
const MOST = 0.8;

function atComma(name: string): NameParts | undefined {
  const [, last, first] = LAST_THEN_FIRST.exec(name)?.map((part) => part.trim()) ?? [];
  return first && last && !SUFFIX.test(first) ? { first, last } : undefined;
}

const isSortable = cached(({ values }: Naming): boolean => {
  const names = values.filter(Boolean);
  return names.filter(atComma).length >= MOST * names.length;
});

export function namePartsOf({ identity }: People, row: number): NameParts | undefined {
  const names = identity.filter(({ kind, values }) => kind === 'name' && values[row]);
  const parts = names.find((naming) => naming.parts?.first[row] || naming.parts?.last[row])?.parts;
  if (parts) return { first: parts.first[row], last: parts.last[row] };
  const sortable = names.find(isSortable);
  return sortable && atComma(sortable.values[row]);
}
