import type { Table } from '../read/table';
import { titleOf } from '../roster/columns';
import { message } from '../text/message';
import type { Entry } from './entry';
import { shareMentioned } from './in-common';
import type { Inquiry } from './inquiry';

const COVERING_SHARE = 0.5;

const listsIn = (entries: Entry[]): Table[] =>
  entries.filter(({ draft }, i) => i === 0 || draft.section).map(({ table }) => table);

/** Whether a table holds most of one term's students. Those who are also in another prove nothing about it. */
export const covers = (table: Table, term: Entry[], other: Entry[]): boolean =>
  listsIn(term).some((list) => shareMentioned(list, table, listsIn(other)) >= COVERING_SHARE);

/**
 * A term with no log, or no table of marks, is given another term's if that holds most of its students.
 * @param terms The entries of each term, by its position.
 */
export function withBorrowed(inquiry: Inquiry, position: number, terms: Entry[][]): Entry[] {
  const own = terms[position];
  if (inquiry.takesProposals || own[0]?.role !== 'students') return own;
  const isLacking = ({ role }: Entry): boolean => !own.some((entry) => entry.role === role);
  const covering = terms.flatMap((entries) =>
    entries
      .filter((entry) => isLacking(entry) && !entry.isCatalogue && !entry.isImplied)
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
