import { cached } from '../read/cache';
import { columnFrom, Dictionary } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { named } from '../roster/columns';
import { tidy } from '../text/spelling';

/** Recipes name this column, so it is the same in every language. */
export const SECTION_COLUMN = 'Section';

/** A platform numbers each section's copy of one piece of work differently. */
const withoutItemNumber = (name: string): string => tidy(name.replace(/\s*(\(\d{4,}\)|\|\s*\d+)$/, ''));

/** For each of a table's columns, the same column among others, if there is one. */
export function counterparts(columns: Column[], others: Column[]): (Column | undefined)[] {
  const byName = new Map(others.map((other) => [tidy(other.name), other]));
  const exact = columns.map(({ name }) => byName.get(tidy(name)));
  const free = others.filter((other) => !exact.includes(other));
  return columns.map(({ name }, j) => {
    if (exact[j]) return exact[j];
    const place = free.findIndex((other) => withoutItemNumber(other.name) === withoutItemNumber(name));
    return place < 0 ? undefined : free.splice(place, 1)[0];
  });
}

function stackedColumn(first: Column, parts: (Column | undefined)[], tables: Table[]): Column {
  const dictionary = new Dictionary();
  tables.forEach(({ rowCount }, t) => dictionary.addAll(parts[t] ?? columnFrom('', rowCount, () => '')));
  return { ...first, ...dictionary.column(first.name) };
}

/** The rows of several files as one table, with a column that says which each came from. */
export const stacked = cached(
  (first: Table, others: Table[], names: string[], header: string = SECTION_COLUMN): Table => {
    const tables = [first, ...others];
    const partsOf = new Map<Column, (Column | undefined)[]>();
    tables.forEach((table, t) => {
      const known = counterparts(table.columns, [...partsOf.keys()]);
      table.columns.forEach((column, j) => {
        if (!known[j]) partsOf.set(column, []);
        partsOf.get(known[j] ?? column)![t] = column;
      });
    });
    const columns = [...partsOf].map(([column, parts]) => stackedColumn(column, parts, tables));
    const sections = tables.flatMap(({ rowCount }, t) => Array<string>(rowCount).fill(names[t]));
    const name = named(columns, header) ? `${header} (file)` : header;
    const section = columnFrom(name, sections.length, (row) => sections[row]);
    return {
      ...first,
      rowCount: sections.length,
      columns: [...columns, { ...section, meaning: 'background' }],
    };
  },
);
