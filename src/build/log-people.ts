// With no list of students, the people in a term's logs are its roster.
import { cached } from '../read/cache';
import { columnFrom, textAt } from '../read/dictionary';
import type { Table } from '../read/table';
import { columnOf, groupRows } from '../roster/columns';
import { tidyKey } from '../roster/key-spelling';
import type { OfLogs } from '../roster/resolved';

type Columns = OfLogs['columns'];

/** Someone who changes their name keeps their id, so the first column that is filled says who a row is about. */
export function whoIs(cells: string[], columns: Columns): string {
  const first = cells.findIndex(Boolean);
  if (first < 0) return '';
  const isName = (j: number): boolean => columns[j].meaning.endsWith('name');
  const parts = isName(first) ? cells.filter((_, j) => isName(j)) : [cells[first]];
  return `${first}/${tidyKey(parts.join(' '))}`;
}

const everyoneBy = cached((first: Table, others: Table[], json: string): string[][] => {
  const columns: Columns = JSON.parse(json);
  const people = new Map<string, string[]>();
  for (const log of [first, ...others]) {
    const own = columns.map(({ from }) => columnOf(log, from));
    for (const row of groupRows(log, own).firstRow) {
      const cells = own.map((column) => textAt(column, row));
      const who = whoIs(cells, columns);
      const known = people.get(who) ?? cells;
      if (who)
        people.set(
          who,
          known.map((cell, j) => cell || cells[j]),
        );
    }
  }
  // In a fixed order, so that it does not matter who came first.
  return [...people].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, cells]) => cells);
});

/** Each person in some logs, as their cell in each of the columns. */
export const everyoneInLogs = ([first, ...others]: Table[], columns: Columns): string[][] =>
  everyoneBy(first, others, JSON.stringify(columns));

const listBy = cached((people: string[][], { file, sheet }: Table, json: string): Table => {
  const { columns, without }: OfLogs = JSON.parse(json);
  const leftOut = new Set(without);
  const kept = people.filter((_, place) => !leftOut.has(place));
  return {
    file,
    sheet,
    rowCount: kept.length,
    columns: columns.map(({ name, meaning }, j) => ({
      ...columnFrom(name, kept.length, (row) => kept[row][j]),
      meaning,
    })),
    leftOut: [],
    notes: [],
  };
});

export const listOfLogs = (logs: Table[], settings: OfLogs): Table =>
  listBy(everyoneInLogs(logs, settings.columns), logs[0], JSON.stringify(settings));
