import type { Table } from '../read/table';
import { listed, quoted } from '../text/format';
import { Problem } from '../text/problem';
import { isClass } from '../text/words';
import { best, distinctCount, filledCount, groupRows, named, namesOf, titleOf } from './columns';
import { contradictsNames, overlap, peopleBy } from './join';
import { isCompound, keyCount, keyNamed, keysOf, type Key } from './keys';
import type { Naming, Students } from './students';

const MOST_CLASSES = 2000;

/** The key of the table that lists the students. Someone in several course runs gets a row for each. */
export function rosterKey(table: Table): Key {
  const keys = keysOf(table);
  const filled = keys.filter(({ columns }) => filledCount(columns[0]) >= 0.9 * table.rowCount);
  const key = best(filled.length ? filled : keys, (each) =>
    Math.round((20 * keyCount(table, each)) / table.rowCount),
  );
  if (!key) return keyNamed(table, []);
  const people = keyCount(table, key);
  if (key.kind === 'name' || people === table.rowCount) return key;
  const classes = table.columns.filter(
    (each) =>
      isClass(each.name) && distinctCount(each) <= MOST_CLASSES && filledCount(each) === table.rowCount,
  );
  const countWith = (columns: typeof classes): number =>
    groupRows(table, [...columns, ...key.columns]).firstRow.length;
  const most = countWith(classes);
  const needed = classes.reduceRight((kept, column) => {
    const fewer = kept.filter((each) => each !== column);
    return countWith(fewer) === most ? fewer : kept;
  }, classes);
  return keyNamed(table, namesOf([...needed, ...key.columns]));
}

function sharedWith(table: Table, key: Key, roster: Naming[]): number {
  const ours = peopleBy(table, key);
  const theirs = best(roster, (each) => overlap(ours, each))!;
  const shared = overlap(ours, theirs);
  return shared && !contradictsNames(table, key, theirs, roster) ? shared : 0;
}

/** The key by which most of a further table's people are found on the roster. */
export function joiningKey(table: Table, students: Students, roster: Naming[]): Key {
  const parts = namesOf(students.key.columns);
  if (isCompound(students.key) && parts.every((name) => named(table.columns, name)))
    return keyNamed(table, parts);
  const keys = keysOf(table);
  const found = best(keys, (key) => sharedWith(table, key, roster));
  if (found && sharedWith(table, found, roster)) return found;
  // Under a header that says nothing, a column is the key only if most of its values are students.
  const others = (table.layout ? [] : table.columns)
    .filter(
      (column) =>
        distinctCount(column) >= Math.max(3, students.ids.length / 3) &&
        distinctCount(column) <= 20 * students.ids.length,
    )
    .map(({ name }) => keyNamed(table, [name]))
    .filter((key) => !keys.includes(key) && sharedWith(table, key, roster) >= 0.6 * keyCount(table, key));
  const other = students.persons.length ? best(others, (key) => sharedWith(table, key, roster)) : undefined;
  const isRowByRow = !students.persons.length && !found && table.rowCount === students.ids.length;
  return other ?? found ?? keyNamed(table, isRowByRow ? [] : [table.columns[0].name]);
}

export function noCommonKey(table: Table, key: Key, first: Table, students: Students): Problem {
  const sample = (texts: string[]): string =>
    listed([...new Set(texts)].filter(Boolean).slice(0, 3).map(quoted)) || 'nothing';
  const ours = peopleBy(table, key);
  return new Problem(
    `${quoted(titleOf(table))} and ${quoted(titleOf(first))} have no student in common. In the first, ${quoted(ours.name)} holds ` +
      `${sample(ours.texts)}; in the second, ${quoted(students.namings[0].name)} holds ${sample(students.ids)}. ` +
      'Choose columns that hold the same ids, e-mail addresses or names, or remove the file.',
  );
}
