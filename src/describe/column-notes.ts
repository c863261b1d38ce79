// What the user should know of columns and cells that go unused.
import type { RosterColumn } from '../build/stack';
import { sum } from '../numeric/summary';
import { readNumbers } from '../read/numbers';
import { readTimes } from '../read/times';
import { distinctCount, namesOf, tally } from '../roster/columns';
import type { ColumnSettings } from '../roster/resolved';
import type { ColumnDraft } from '../roster/settings';
import { useOf } from '../roster/use';
import { message, quotedList } from '../text/message';
import { identityOf } from './identity';
import type { Inquiry } from './inquiry';

const NO_NUMBER = ['excused', 'absent', 'awaiting', 'text'] as const;

export function noteCellsLost(
  inquiry: Inquiry,
  column: RosterColumn,
  { type, barred, ignored }: ColumnSettings,
): void {
  if (barred === 'layout' || ignored) return;
  if (type === 'date' && readTimes(column, undefined, NaN).doubt)
    inquiry.note(message('columns.doubtfulDates', { column: column.name }));
  if (type !== 'number') return;
  const { statuses } = readNumbers(column);
  const items = NO_NUMBER.flatMap((status) => {
    const count = sum(tally(column).filter((_, code) => statuses[code] === status));
    return count ? [message('columns.cells', { count, status })] : [];
  });
  if (items.length)
    inquiry.note(message('columns.blanksNotZeros', { column: column.name, cells: { items } }));
}

export function noteUnused(inquiry: Inquiry, unused: RosterColumn[], given: Map<string, ColumnDraft>): void {
  const singling = unused.filter((column) => !column.meaning && identityOf(column) === 'private');
  if (singling.length)
    inquiry.note(message('columns.private', { columns: quotedList(namesOf(singling), 8) }));
  for (const column of unused) {
    if (given.get(column.name)?.protected && distinctCount(column))
      inquiry.note(message('columns.noGroups', { column: column.name }));
  }
}

/** Next term's files may bring a column that the recipe has not met. */
export function noteUnseen(
  inquiry: Inquiry,
  settled: Map<string, ColumnSettings>,
  given: Map<string, ColumnDraft>,
): void {
  if (inquiry.asksAboutColumns || inquiry.model || inquiry.draft.otherColumns?.knownFrom !== null) return;
  const unseen = [...settled].filter(
    ([name, column]) => !given.has(name) && useOf(column, false) === 'undated',
  );
  if (unseen.length)
    inquiry.note(
      message('columns.unseen', {
        count: unseen.length,
        columns: quotedList(
          unseen.map(([name]) => name),
          8,
        ),
      }),
    );
}
