import { cached } from '../read/cache';
import { textAt } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { columnOf, titleOf } from '../roster/columns';
import { studentOfMatch, type Match, type Naming, type People } from '../roster/person';
import type { TableSettings } from '../roster/resolved';
import { problem } from '../text/problem';
import { tidy } from '../text/spelling';
import { pointsOfItems } from './item-points';
import { bridgedNamings, joinTable, rowsByValue, rowsOfStudents, type Decided, type Join } from './join';
import { keysIn, type Key } from './keys';
import type { Source } from './source';
import { byStudent, listStudents, type StudentColumn, type Students } from './students';

export interface TermColumn extends StudentColumn {
  /** The title of the table that it came from. */
  file: string;
  isKey: boolean;
}

/** One term's files, joined. */
export interface JoinedTerm {
  id: number;
  students: Students;
  /** Every way of naming the students, those learnt from further tables included. */
  namings: Naming[];
  columns: TermColumn[];
  /** The columns that may part the students into sections. */
  sectionColumns: string[];
  /** The lists that are made of several sections' files, each with the file that every student is in. */
  stacks: { table: Table; sections: Column }[];
  /** The column that seems to give the day on which each joined. */
  joinedAt?: string;
  sources: Source[];
}

const MOST_UNDATED_ITEMS = 500;

export const logsOf = ({ sources }: JoinedTerm): Source[] =>
  sources.filter(({ settings }) => settings.role === 'activity');

export const datedMarksOf = ({ sources }: JoinedTerm): Source[] =>
  sources.filter(({ settings }) => settings.role === 'marks' && settings.time);

const termColumn = cached(
  (column: StudentColumn, name: string, file: string, isKey: boolean): TermColumn => ({
    ...column,
    name,
    file,
    isKey,
  }),
);

/** A long table of marks with no dates, as one column for each item. */
const pivoted = cached(
  (join: Join, table: Table, item: Column, score: Column, count: number): StudentColumn[] => {
    if (item.values.length > MOST_UNDATED_ITEMS)
      throw problem('data.tooManyUndated', { column: item.name, most: MOST_UNDATED_ITEMS });
    const points = pointsOfItems(table, item, score);
    return rowsByValue(join, count, item)
      .map((rows, code) =>
        byStudent({ ...score, name: item.values[code], meaning: 'mark', maximum: points[code] }, rows),
      )
      .slice(1);
  },
);

const repeats = (earlier: Column, column: Column): boolean =>
  earlier.codes.every((code, row) => !column.codes[row] || earlier.values[code] === textAt(column, row));

/** The term's columns and a table's, but for those that only repeat an earlier one. */
function withColumns(known: TermColumn[], added: StudentColumn[], key: Key, table: Table): TermColumn[] {
  const file = titleOf(table);
  const all = [...known];
  const byName = new Map(known.toReversed().map((column) => [tidy(column.name), column]));
  for (const column of added) {
    const isKey = key.columns.includes(column.source);
    const earlier = byName.get(tidy(column.name));
    if (earlier && (isKey || repeats(earlier, column))) continue;
    const entered = termColumn(column, earlier ? `${column.name} (${file})` : column.name, file, isKey);
    all.push(entered);
    byName.set(tidy(entered.name), entered);
  }
  return all;
}

/** The last column of a stack names the sections. */
const stacksIn = (table: Table, { found }: TableSettings, columns: Column[]): JoinedTerm['stacks'] =>
  found.sections ? [{ table, sections: columns.at(-1)! }] : [];

/** A term with only the table that lists its students. */
export function startTerm(id: number, table: Table, settings: TableSettings): JoinedTerm {
  const [key, keys] = keysIn(table, settings);
  const students = listStudents(table, key, keys, settings.found.person, settings.found.telling ?? [], id);
  const columns = table.columns.map((column) => byStudent(column, students.rows));
  return {
    id,
    students,
    namings: students.namings,
    columns: withColumns([], columns, key, table),
    sectionColumns: settings.found.sectionColumns ?? [],
    stacks: stacksIn(table, settings, columns),
    joinedAt: settings.found.joinedAt,
    sources: [],
  };
}

/** The students of one term. */
export interface TermStudents extends People {
  ids: string[];
  classes: string[];
}

export const studentsIn = cached(({ ids, keys, classes }: Students, identity: Naming[]): TermStudents => ({
  ids,
  keys,
  classes,
  identity,
}));

/** The column by which a match knows the kind of file that it was made for. */
export const matchColumn = (id: string[]): string => id.join('|');

/** The matches that bear on a table. One whose student is not in the term waits for them to return. */
function decidedIn(
  { id, students, namings }: JoinedTerm,
  settings: TableSettings,
  matches: Match[],
): Decided {
  const column = matchColumn(settings.id);
  const decided: Decided = [];
  for (const match of matches) {
    if (match.term !== id || (match.column ?? column) !== column) continue;
    const student = studentOfMatch(studentsIn(students, namings), match);
    if (!match.person || student !== undefined) decided.push([match.who, student]);
  }
  return decided;
}

/** The term with one more table joined to it. */
export function withTable(
  term: JoinedTerm,
  table: Table,
  settings: TableSettings,
  matches: Match[],
): JoinedTerm {
  const { students, namings } = term;
  const count = students.ids.length;
  const [key, keys] = keysIn(table, settings);
  const listsStudents = settings.role === 'students';
  const join = joinTable(
    table,
    key,
    keys,
    students,
    namings,
    listsStudents,
    decidedIn(term, settings, matches),
  );
  const joined = { ...term, sources: [...term.sources, { table, settings, join }] };
  if (listsStudents) {
    const columns = table.columns.map((column) => byStudent(column, rowsOfStudents(join, count)));
    joined.joinedAt ??= settings.found.joinedAt;
    joined.stacks = [...term.stacks, ...stacksIn(table, settings, columns)];
    joined.namings = [...namings, ...bridgedNamings(join, count)];
    joined.columns = withColumns(term.columns, columns, key, table);
  } else if (settings.role === 'marks' && !settings.time) {
    const columns = pivoted(
      join,
      table,
      columnOf(table, settings.item!),
      columnOf(table, settings.score!),
      count,
    );
    joined.columns = withColumns(term.columns, columns, key, table);
  }
  return joined;
}
