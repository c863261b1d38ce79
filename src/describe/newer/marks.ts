// A table with a row for each mark is compared as the gradebook that it comes to.
import { cached } from '../../read/cache';
import { atRows } from '../../read/dictionary';
import type { Column, Table } from '../../read/table';
import { named } from '../../roster/columns';
import { personKeys } from '../in-common';
import { proposed } from '../roles';
import type { Export, Succession } from './export';
import { compared, growthOf, listSuccession } from './lists';
import { peopleUnder } from './people';

const MOST_CELLS = 2e7;
const MOST_ITEMS = 500;

const pivoted = cached((table: Table, item: Column, score: Column): Table | undefined => {
  const [key] = personKeys(table);
  const people = key && peopleUnder(table, key);
  const items = item.values.length;
  if (!people || items > MOST_ITEMS || items * people.firstRow.length > MOST_CELLS) return undefined;
  const rows = item.values.map(() => new Int32Array(people.firstRow.length).fill(-1));
  people.ofRow.forEach((person, row) => (rows[item.codes[row]][person] = row));
  const keys = key.columns.map((column, part): Column => {
    const meaning = key.columns.length > 1 ? (['first-name', 'last-name'] as const)[part] : key.kind;
    return { ...atRows(column, people.firstRow), meaning };
  });
  const marks = item.values.map((name, code): Column => ({
    ...atRows(score, rows[code]),
    name,
    meaning: 'mark',
  }));
  return { ...table, rowCount: people.firstRow.length, columns: [...keys, ...marks.slice(1)] };
});

export function asGradebook({ table, draft }: Export): Table | undefined {
  const [item, score] = (['item', 'score'] as const).map((part) =>
    named(table.columns, draft[part] ?? proposed(table, part) ?? ''),
  );
  return item && score && pivoted(table, item, score);
}

/** Such a table may hold only the latest marks, and then adds to the older one. */
export function marksSuccession(older: Export, newer: Export): Succession | undefined {
  const [ours, theirs] = [asGradebook(older), asGradebook(newer)];
  const both = ours && theirs && compared(ours, theirs);
  if (!both) return undefined;
  const { lost, dropped } = growthOf(both);
  return lost + dropped > older.table.rowCount / 50 ? undefined : listSuccession(both.older, both.newer);
}
