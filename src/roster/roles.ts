import { atRows } from '../read/dictionary';
import { cached } from '../read/cache';
import type { Column, Meaning, Role, Table } from '../read/table';
import { quoted } from '../text/format';
import { Problem } from '../text/problem';
import * as words from '../text/words';
import { holdsDates, holdsNumbers } from './cells';
import { best, columnOf, distinctCount, filledCount, named, titleOf } from './columns';
import { looseKey, tidyKey } from './key-spelling';
import { identityOf, keyCount, keysOf } from './keys';
import { pairUp } from './pair-up';
import type { TableDraft } from './settings';

/** The columns that can play each part in a table, best first. */
function candidates(table: Table, meaning: Meaning): Column[] {
  if (table.layout) return table.columns.filter((column) => column.meaning === meaning);
  const free = table.columns.filter((column) => filledCount(column) && !words.namesPerson(column.name));
  const numeric = (isNamed: (name: string) => boolean): Column[] =>
    free.filter((each) => isNamed(each.name) && holdsNumbers(each));
  const times = [
    ...free.filter(holdsDates).sort((a, b) => Number(words.isTime(b.name)) - Number(words.isTime(a.name))),
    ...numeric(
      (name) => (words.isTime(name) && !words.isDuration(name)) || words.isWeek(name) || words.isDue(name),
    ),
  ];
  const labels = free.filter((each) => !times.includes(each) && identityOf(each) !== 'email');
  switch (meaning) {
    case 'time':
      return times.filter(({ name }) => !words.isDue(name));
    case 'due':
      return [...times.filter(({ name }) => words.isDue(name)), ...times];
    case 'resource': {
      const repeated = labels.filter(
        (each) => distinctCount(each) <= table.rowCount / 2 && !words.isCount(each.name),
      );
      return [
        ...repeated.filter(({ name }) => words.isResource(name)),
        ...repeated.filter((each) => !holdsNumbers(each) && !identityOf(each)),
      ];
    }
    case 'item':
      return labels
        .filter(({ name }) => words.isItem(name) && !words.isScore(name))
        .sort((a, b) => distinctCount(b) - distinctCount(a));
    default:
      return numeric(
        { count: words.isCount, score: words.isScore, weight: words.isWeight }[meaning as string]!,
      );
  }
}

const proposed = (table: Table, meaning: Meaning): string | undefined => candidates(table, meaning)[0]?.name;

/** The week in the name of a file of counts, such as "sunday3.csv". */
function weekOfCounts(table: Table): number | undefined {
  const week = words.weekIn(titleOf(table).split('/').at(-1)!);
  const counts = table.columns.filter((column) => !identityOf(column));
  const isCounts =
    counts.length > 0 && counts.every((column) => holdsNumbers(column) && !words.isScore(column.name));
  return week && isCounts ? week : undefined;
}

export const roleOf = cached((table: Table): Role => {
  if (table.layout) return table.layout.role;
  const people = keysOf(table).filter(
    ({ columns }) => words.namesPerson(columns[0].name) || !words.isResource(columns[0].name),
  );
  const rowsEach = Math.max(...people.map((key) => table.rowCount / keyCount(table, key)));
  if (rowsEach >= 1.5 && proposed(table, 'item') && proposed(table, 'score') && table.columns.length <= 20)
    return 'marks';
  const time = candidates(table, 'time')[0];
  const isLog = people.length ? rowsEach >= 3 : time && holdsDates(time) && table.columns.length <= 6;
  return (time && isLog) || weekOfCounts(table) ? 'activity' : 'students';
});

/** The file with one row for each item of a table of marks. */
export function detailsFor(table: Table, item: string, others: Table[]): Table | undefined {
  const lists = others.filter((other) => {
    const column = named(other.columns, item);
    return other !== table && column && distinctCount(column) === other.rowCount;
  });
  return best(lists, ({ rowCount }) => rowCount);
}

/** A table of marks with its items' details beside each row. */
export const withDetails = cached((table: Table, item: string, details: Table): Table => {
  const [ours, theirs] = [columnOf(table, item), columnOf(details, item)];
  const spelled = (text: string): string => looseKey(tidyKey(text));
  const found = pairUp(
    ours.values.map(spelled),
    Array.from(theirs.codes, (code) => spelled(theirs.values[code])),
  );
  const rows = Int32Array.from(ours.codes, (code) => found[code]?.[0] ?? -1);
  const added = details.columns.filter(({ name }) => !named(table.columns, name));
  return { ...table, columns: [...table.columns, ...added.map((column) => atRows(column, rows))] };
});

/** Fills in a table's role and the columns that it needs, but for its key. */
export function withRole(table: Table, draft: TableDraft, details?: Table): TableDraft {
  const role = draft.role ?? roleOf(table);
  const chosen = (
    meaning: 'time' | 'resource' | 'count' | 'item' | 'score' | 'due' | 'weight',
    from = table,
  ): string | null => {
    const given = draft[meaning];
    if (given) return columnOf(named(table.columns, given) ? table : from, given).name;
    return given === null ? null : (proposed(from, meaning) ?? null);
  };
  const needed = (meaning: 'time' | 'item' | 'score', what: string): string => {
    const name = chosen(meaning);
    if (name) return name;
    throw new Problem(
      `No column of ${quoted(titleOf(table))} looks like ${what}. Choose it, or change what the file’s rows are.`,
    );
  };
  if (role === 'students') return { ...draft, role };
  if (role === 'marks') {
    const due =
      details || draft.due !== undefined
        ? chosen('due', details)
        : table.columns.find(({ name }) => words.isDue(name))?.name;
    const [item, score] = [needed('item', 'the piece of work'), needed('score', 'the mark')];
    return {
      ...draft,
      role,
      item,
      score,
      time: chosen('time') ?? undefined,
      due,
      weight: chosen('weight', details),
    };
  }
  const week = draft.week ?? (draft.time ? undefined : weekOfCounts(table));
  if (!week)
    return {
      ...draft,
      role,
      time: needed('time', 'the time of each event'),
      resource: chosen('resource'),
      count: chosen('count'),
    };
  const title = titleOf(table);
  return {
    ...draft,
    role,
    week,
    days: draft.days ?? (words.isSunday(title) ? 'sunday' : words.isWeekday(title) ? 'weekday' : 'all'),
  };
}
