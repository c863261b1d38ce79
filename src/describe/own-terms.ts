import type { Change } from '../recipe/paths';
import { titleOf } from '../roster/columns';
import { isRunning, withIds, type TableDraft, type TermDraft } from '../roster/settings';
import type { Entry } from './entry';
import { personKeys, shareMentioned } from './in-common';
import type { Inquiry } from './inquiry';

/** A file that mentions fewer of a list's students, beside the list that it knows best, only has some who repeat. */
const SERVING_SHARE = 0.5;
const CHANCE_SHARE = 0.1;

/** Of some terms, each given by its lists, those that a further file is about. None where its students do not show it. */
export function termsServed({ table }: Entry, terms: Entry[][]): Entry[][] {
  const shares = terms.map((lists) =>
    Math.max(...lists.map((list) => shareMentioned(list.table, table, []))),
  );
  const most = Math.max(...shares);
  if (most <= CHANCE_SHARE) return personKeys(table).length ? [] : terms;
  return terms.filter((_, t) => shares[t] >= SERVING_SHARE * most);
}

/**
 * Splits a term into several. Each of its other files goes to every term whose students it is about.
 * @param parts The lists of each term, from the earliest.
 * @param staying The part that keeps the term's name, id and dates.
 */
export function asOwnTerms(
  { draft: { terms } }: Inquiry,
  position: number,
  entries: Entry[],
  parts: Entry[][],
  staying: Entry[],
): Change[] {
  const all = withIds(terms);
  const term = all[position];
  const lastId = Math.max(...all.map(({ id }) => id!));

  function homesOf({ file }: TableDraft, place: number): Entry[][] {
    const entry = entries.find((each) => each.place === place || each.details?.file === file);
    const own = parts.find((lists) => lists.includes(entry!));
    if (own) return [own];
    const served = entry ? termsServed(entry, parts) : [];
    return served.length ? served : [staying];
  }

  const homes = term.tables.map(homesOf);
  const split = parts.map((lists, t): TermDraft => {
    const tables = term.tables.filter((_, place) => homes[place].includes(lists));
    if (lists === staying) return { ...term, tables };
    const isOpen = isRunning(term) && t > parts.indexOf(staying);
    const id = lastId + 1 + parts.filter((each) => each !== staying).indexOf(lists);
    return { name: titleOf(lists[0].table), id, tables, ...(isOpen && { asOf: true }) };
  });
  return [[['terms'], all.toSpliced(position, 1, ...split)]];
}
