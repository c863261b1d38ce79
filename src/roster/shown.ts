import { cached } from '../read/cache';
import { isoDate } from '../read/dates';
import { textOf } from './cells';
import { named } from './columns';
import type { Roster, Variable } from './roster';

/** A value that fewer people than this share could tell an onlooker who is meant. */
const SMALLEST_CROWD = 5;

/** The columns that go beside each student on the list, such as their adviser, and nowhere else. */
export const shownColumns = ({ variables }: Roster): Variable[] =>
  variables.filter(({ use }) => use === 'shown');

/** Whether a column may go beside the list while it keeps its role. */
export const mayBeAlsoShown = ({ use, isProtected }: Variable): boolean => use !== 'shown' && !isProtected;

/** The shown columns, and then those that the recipe shows besides. */
export function columnsBeside(roster: Roster, alsoShown: string[] = []): Variable[] {
  const besides = alsoShown.flatMap((name) => named(roster.variables, name) ?? []);
  return [...shownColumns(roster), ...new Set(besides.filter(mayBeAlsoShown))];
}

/** Empty for a blank. */
export function shownText(column: Variable, row: number): string {
  const value = column.values[row];
  return column.type === 'date' && !Number.isNaN(value) ? isoDate(value) : textOf(column, row);
}

const rareValues = cached((column: Variable, person: Int32Array): Set<number> => {
  const people = new Map<number, Set<number>>();
  column.values.forEach((value, row) => people.set(value, (people.get(value) ?? new Set()).add(person[row])));
  return new Set([...people].filter(([, own]) => own.size < SMALLEST_CROWD).map(([value]) => value));
});

/** Whether a column is also one of the roster's ids, names or addresses. */
export const isNaming = ({ identity }: Roster, { name }: Variable): boolean => !!named(identity, name);

/** Whether a student's value, such as a telephone number or a small programme, goes far towards naming them. */
export function identifies(roster: Roster, column: Variable, row: number): boolean {
  const value = column.values[row];
  return !Number.isNaN(value) && (isNaming(roster, column) || rareValues(column, roster.person).has(value));
}
