import { alikeNamings, loosened, overlap, peopleBy } from '../build/join';
import { isCompound, keyCount, keyText, type Key } from '../build/keys';
import { pairUp } from '../build/pair-up';
import type { JoinedTerm } from '../build/term';
import type { Column, Table } from '../read/table';
import { holdsNumbers } from '../roster/cells';
import { best, distinctCount, filledCount, groupRows, named, namesOf } from '../roster/columns';
import type { Naming } from '../roster/person';
import * as words from '../text/words';
import { keyNamed, keysOf } from './identity';

const MOST_CLASSES = 2000;

/** "Course total" has a word for a class in it, and is a mark all the same. */
function mayNameClass(column: Column): boolean {
  const { name, meaning, codes } = column;
  if (!words.isClass(name) || (meaning && meaning !== 'background')) return false;
  if (holdsNumbers(column) && (words.isScore(name) || words.isTotal(name))) return false;
  return distinctCount(column) <= MOST_CLASSES && filledCount(column) === codes.length;
}

export const mayNameSection = (column: Column): boolean =>
  mayNameClass(column) || (words.isSection(column.name) && (column.meaning ?? 'background') === 'background');

/** The key of the table that lists the students. Someone in several course runs gets a row for each. */
export function rosterKey(table: Table): Key {
  const keys = keysOf(table);
  const filled = keys.filter(({ columns }) => filledCount(columns[0]) >= 0.9 * table.rowCount);
  // A few blanks do not count against a key, or it would change from one export to the next.
  const distinctness = (key: Key): number =>
    Math.round((20 * keyCount(table, key)) / (filled.length ? filledCount(key.columns[0]) : table.rowCount));
  const key = best(filled.length ? filled : keys, distinctness);
  if (!key) return keyNamed(table, []);
  if (key.kind === 'name' || keyCount(table, key) === table.rowCount) return key;
  const countWith = (classes: Column[]): number =>
    groupRows(table, [...classes, ...key.columns]).firstRow.filter((row) => keyText(key, row)).length;
  let needed = table.columns.filter(mayNameClass);
  const most = countWith(needed);
  for (const column of needed.toReversed()) {
    const fewer = needed.filter((each) => each !== column);
    if (countWith(fewer) === most) needed = fewer;
  }
  return keyNamed(table, namesOf([...needed, ...key.columns]));
}

/** Whether two lists of ids only happen to overlap, as a platform's own numbers and a registry's can. */
function contradictsNames([ours, ...others]: Naming[], theirs: Naming, roster: Naming[]): boolean {
  const check = best(alikeNamings(others, roster), ([a, b]) => overlap(a, b));
  if (ours.kind !== 'id' || !check || overlap(check[0], check[1]) < overlap(ours, theirs) / 2) return false;
  const [ourNames, theirNames] = check.map((naming) => loosened(naming));
  const agreement = pairUp(loosened(ours), loosened(theirs)).flatMap((students, person) =>
    students ? [ourNames[person] === theirNames[students[0]]] : [],
  );
  return agreement.filter(Boolean).length < agreement.length / 2;
}

function sharedWith(table: Table, key: Key, roster: Naming[]): number {
  const { namings } = peopleBy(table, key, keysOf(table));
  const theirs = best(roster, (each) => overlap(namings[0], each))!;
  const shared = overlap(namings[0], theirs);
  return shared && !contradictsNames(namings, theirs, roster) ? shared : 0;
}

/** Under a header that says nothing, a column is the key only if most of its values are students. */
function keyByValues(table: Table, { students, namings }: JoinedTerm): Key | undefined {
  if (table.layout || students.areNumbered) return undefined;
  const count = students.ids.length;
  const keys = table.columns
    .filter(
      (column) => distinctCount(column) >= Math.max(3, count / 3) && distinctCount(column) <= 20 * count,
    )
    .map(({ name }) => keyNamed(table, [name]))
    .filter((key) => sharedWith(table, key, namings) >= 0.6 * keyCount(table, key));
  return best(keys, (key) => sharedWith(table, key, namings));
}

/** The key by which most of a further table's people are found on the roster. */
export function joiningKey(table: Table, term: JoinedTerm): Key {
  const { students, namings } = term;
  const parts = namesOf(students.key.columns);
  if (isCompound(students.key) && parts.every((name) => named(table.columns, name)))
    return keyNamed(table, parts);
  const byHeader = best(keysOf(table), (key) => sharedWith(table, key, namings));
  if (byHeader && sharedWith(table, byHeader, namings)) return byHeader;
  const isRowByRow = students.areNumbered && table.rowCount === students.ids.length;
  return keyByValues(table, term) ?? byHeader ?? keyNamed(table, isRowByRow ? [] : [table.columns[0].name]);
}
