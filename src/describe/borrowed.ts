import type { Table } from '../read/table';
import { titleOf } from '../roster/columns';
import { message } from '../text/message';
import type { Entry } from './entry';
import { hasLikeHeaders, hasSameColumns, shareMentioned } from './in-common';
import type { Inquiry } from './inquiry';

const COVERING_SHARE = 0.5;

const listsIn = (entries: Entry[]): Table[] =>
  entries.filter(({ draft }, i) => i === 0 || draft.section).map(({ table }) => table);

/** Whether a table holds most of one term's students. Those who are also in another prove nothing about it. */
export const covers = (table: Table, term: Entry[], other: Entry[]): boolean =>
  listsIn(term).some((list) => shareMentioned(list, table, listsIn(other)) >= COVERING_SHARE);

/** A registry's table of attributes, beside a term's own list. */
const isBackground = ({ role, draft, table }: Entry, place: number): boolean =>
  role === 'students' && place > 0 && !draft.section && !table.layout;

/**
 * A term with no log, no table of marks, or no such table of background, is given another term's if that holds most of
 * its students.
 * @param terms The entries of each term, by its position.
 */
export function withBorrowed(inquiry: Inquiry, position: number, terms: Entry[][]): Entry[] {
  const own = terms[position];
  if (inquiry.takesProposals || own[0]?.role !== 'students') return own;
  const isLacking = (other: Entry, place: number): boolean =>
    isBackground(other, place)
      ? !own.some(({ table }) => hasLikeHeaders(table, other.table) || hasSameColumns(table, other.table))
      : !own.some(({ role }) => role === other.role);
  const covering = terms.flatMap((entries) =>
    entries
      .filter((entry, place) => isLacking(entry, place) && !entry.isCatalogue && !entry.isImplied)
      .filter(({ table }) => covers(table, own, entries)),
  );
  const borrowed = covering.filter(
    ({ table }, i) => covering.findIndex((each) => each.table === table) === i,
  );
  for (const { table } of borrowed) {
    const names = { file: titleOf(table), term: inquiry.draft.terms[position].name };
    inquiry.propose(['terms', position, 'tables'], message('proposed.sharedFile', names));
  }
  return [...own, ...borrowed.map((entry) => ({ ...entry, isImplied: true }))];
}
