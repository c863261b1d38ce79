import type { Outcome } from '../numeric/outcome';
import { sum } from '../numeric/summary';
import type { Column } from '../read/table';
import { tally } from '../roster/columns';
import { message, quotedList, type Message } from '../text/message';
import { problem } from '../text/problem';

const FEWEST_STUDENTS = 10;
const FEWEST_OF_A_CLASS = 3;

/** Refuses a column with some outcomes, but too few. One with none has its own refusals. */
export function checkEnough(column: string, count: number): void {
  if (count && count < FEWEST_STUDENTS)
    throw problem('data.fewOutcomes', { column, count, fewest: FEWEST_STUDENTS });
}

/** Refuses an outcome that nothing can be learned from. */
export function checkOutcome({ kind, values }: Outcome, { name: column, values: texts }: Column): void {
  const known = values.filter((value) => !Number.isNaN(value));
  const examples = quotedList(texts.filter(Boolean).slice(0, 5));
  if (!examples.items.length) throw problem('data.emptyOutcome', { column });
  if (!known.length) throw problem('data.noOutcomes', { column, examples });
  checkEnough(column, known.length);
  const count = Math.min(sum(known), known.length - sum(known));
  if (kind === 'risk' && count < FEWEST_OF_A_CLASS) {
    const side = sum(known) === count ? 'data.fewAtRisk' : 'data.fewNotAtRisk';
    throw problem(side, { column, count, fewest: FEWEST_OF_A_CLASS, examples });
  }
  if (known.every((value) => value === known[0])) throw problem('data.sameMark', { column });
}

/** Why some students have no outcome, if any has none. */
export function unsettledNote(
  column: Column,
  { values }: Outcome,
  isWithheld: (row: number) => boolean,
): Message | undefined {
  const shown = column.codes.map((code, row) => (isWithheld(row) ? 0 : code));
  const rows = tally({ ...column, codes: shown.filter((_, row) => Number.isNaN(values[row])) });
  const items = column.values.flatMap((text, code) => {
    if (!rows[code]) return [];
    const count = rows[code];
    return [text ? message('data.withValue', { count, text }) : message('data.withNoValue', { count })];
  });
  return items.length
    ? message('data.unsettled', { count: sum(rows), kinds: { items, most: 4 } })
    : undefined;
}
