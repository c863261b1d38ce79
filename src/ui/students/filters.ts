import type { Rows } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { naturally } from '../../roster/cells';
import type { Roster, Variable } from '../../roster/roster';
import { shownText } from '../../roster/shown';

export interface Filter {
  column: string;
  /** The values that pass, with an empty text for a blank. */
  texts?: string[];
  from?: number;
  to?: number;
}

export interface ColumnValue {
  text: string;
  students: number;
  /** One student who has it. */
  row: number;
}

/** A column of numbers with more values than this is filtered by a range. */
const MOST_TICKED_NUMBERS = 12;

/** In order, with the blank last. */
export const valuesAmong = cached((column: Variable, rows: Rows): ColumnValue[] => {
  const found = new Map<number, ColumnValue>();
  for (const row of rows) {
    const value = column.values[row];
    if (!found.has(value)) found.set(value, { text: shownText(column, row), students: 0, row });
    found.get(value)!.students++;
  }
  const inOrder = (a: ColumnValue, b: ColumnValue): number =>
    column.levels ? naturally(a.text, b.text) : column.values[a.row] - column.values[b.row];
  return [...found.values()].sort((a, b) => Number(!a.text) - Number(!b.text) || inOrder(a, b));
});

export const takesRange = (column: Variable, rows: Rows): boolean =>
  column.type === 'number' && valuesAmong(column, rows).length > MOST_TICKED_NUMBERS;

export const isSet = ({ texts, from, to }: Filter): boolean =>
  !!texts?.length || from !== undefined || to !== undefined;

export function passing(column: Variable, filter: Filter): (row: number) => boolean {
  const { texts, from = -Infinity, to = Infinity } = filter;
  const { values } = column;
  if (!texts) return (row) => from <= values[row] && values[row] <= to;
  const verdicts = new Map<number, boolean>();
  return (row) => {
    if (!verdicts.has(values[row])) verdicts.set(values[row], texts.includes(shownText(column, row)));
    return verdicts.get(values[row])!;
  };
}

/** "Zoë" is found by "zoe". */
export const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const searchWords = (search: string): string[] => folded(search).split(/[\s,]+/);

const searchedTexts = cached(
  ({ ids, identity }: Roster, shown: Variable[]): string[] =>
    ids.map((_, row) => {
      const texts = [
        ...identity.map(({ values }) => values[row]),
        ...shown.map((each) => shownText(each, row)),
      ];
      return folded(texts.join('\n'));
    }),
  1,
);

/**
 * Every word must be among a student's names, ids and shown values, in any order.
 * @param besides More text to look in, such as the user's note.
 */
export function matching(
  roster: Roster,
  shown: Variable[],
  search: string,
  besides: (row: number) => string | undefined,
): (row: number) => boolean {
  const words = searchWords(search);
  const texts = searchedTexts(roster, shown);
  return (row) => {
    const more = besides(row);
    const text = more ? `${texts[row]}\n${folded(more)}` : texts[row];
    return words.every((word) => text.includes(word));
  };
}
