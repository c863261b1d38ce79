import { cached } from '../read/cache';
import { append, best } from './columns';
import { looseKey, tidyKey } from './key-spelling';

export type KeyKind = 'id' | 'email' | 'name';

/** One way of naming a list of people. */
export interface Naming {
  name: string;
  kind: KeyKind;
  values: string[];
  /** Where the file gives a name in two columns. Blank for anyone whose file does not. */
  parts?: { first: string[]; last: string[] };
}

/** The naming of other rows; −1 for someone whom it does not name. */
export function namingAt(naming: Naming, rows: ArrayLike<number>): Naming {
  const picked = (texts: string[]): string[] => Array.from(rows, (row) => texts[row] ?? '');
  const { values, parts } = naming;
  return {
    ...naming,
    values: picked(values),
    ...(parts && { parts: { first: picked(parts.first), last: picked(parts.last) } }),
  };
}

/** Some students, in parallel lists. A roster is one. */
export interface People {
  keys: string[];
  identity: Naming[];
  /** Each one's term, where there are several. */
  term?: ArrayLike<number>;
}

/** Someone about whom something is remembered. Nothing in it depends on a file's name or on the terms open. */
export interface Person {
  key: string;
  /** Their other ids and addresses, which find them in an export that is keyed by another column. */
  aliases: string[];
}

/** The user's word on who someone in a file is. */
export interface Match {
  /** The id of the term. */
  term: number;
  /** The file's key column. Another file may use the same text for someone else. */
  column?: string;
  /** Their key and name, as the file writes them. */
  who: string;
  /** Null for nobody on the roster. */
  person: Person | null;
  /** Which of the person's classes is meant, where the roster's key has several parts. */
  inClass?: string;
}

/** Decisions about named students. A project holds them; a recipe never does. */
export interface ByHand {
  matches: Match[];
  /** Ids of students to leave out. */
  excluded: string[];
}

export const ROW_NUMBER = 'Row';

/** No gradebook of Moodle's has these ids, and one of them may be someone else's ID number. */
export const MOODLE_ID = 'Moodle user id';

/** A row's number names someone only within its term. */
export const keyOfRow = (termId: number, row: string): string => `${termId}#${row}`;

const BY_KEY = 'key';
const BY_ANY_ID = 'any';
const BY_NAME = 'name';

const aliasOf = (by: string, text: string): string => `${by}:${looseKey(tidyKey(text))}`;

export const keyAlias = (key: string): string => aliasOf(BY_KEY, key);

/** The alias for an id from a column. Without the column, it may be any of someone's ids and addresses. */
export function idAlias(id: string, column?: string): string {
  if (id.includes('@')) return aliasOf('email', id);
  return aliasOf(column === undefined ? BY_ANY_ID : `id ${tidyKey(column)}`, id);
}

/** Names are a last resort, because namesakes are common across terms. */
const idsOf = ({ identity }: People): Naming[] =>
  identity.filter(({ name, kind }) => kind !== 'name' && name !== ROW_NUMBER);

function aliasesAt(people: People, row: number): string[] {
  const ids = idsOf(people).filter(({ values }) => values[row]);
  return [keyAlias(people.keys[row]), ...ids.map(({ name, values }) => idAlias(values[row], name))];
}

const rowsByName = cached((people: People): Map<string, number[]> => {
  const rows = new Map<string, number[]>();
  people.keys.forEach((key, row) => {
    append(rows, `=${key}`, row);
    for (const alias of aliasesAt(people, row)) append(rows, alias, row);
  });
  return rows;
});

function namesAt({ identity }: People, row: number): string[] {
  const names = identity.filter(({ kind, values }) => kind === 'name' && values[row]);
  return [...new Set(names.map(({ values }) => aliasOf(BY_NAME, values[row])))];
}

const rowsByOwnName = cached((people: People): Map<string, number[]> => {
  const rows = new Map<string, number[]>();
  people.keys.forEach((_, row) => namesAt(people, row).forEach((alias) => append(rows, alias, row)));
  return rows;
});

const isName = (alias: string): boolean => alias.startsWith(`${BY_NAME}:`);

/** An address or id that two people of one term share finds neither. */
function rowsByAlias(people: People, alias: string): number[] {
  const rows = (isName(alias) ? rowsByOwnName : rowsByName)(people).get(alias) ?? [];
  const keyInTerm = new Map<number | undefined, string>();
  for (const row of rows) {
    const [term, key] = [people.term?.[row], people.keys[row]];
    if ((keyInTerm.get(term) ?? key) !== key) return [];
    keyInTerm.set(term, key);
  }
  return rows;
}

export const personAt = (people: People, row: number): Person => ({
  key: people.keys[row],
  aliases: [...namesAt(people, row), ...aliasesAt(people, row)].filter(
    (alias) => rowsByAlias(people, alias).length,
  ),
});

/** The aliases that stand for one of a person's among these people. */
function meantBy(people: People, alias: string): string[] {
  if (!alias.startsWith(`${BY_ANY_ID}:`)) return [alias];
  return idsOf(people).map(({ name }) => idAlias(alias.slice(BY_ANY_ID.length + 1), name));
}

/**
 * Someone who was first met in a log has none of the columns of the gradebook that follows it. Then, and only then,
 * they are found by their name, or by an id of theirs in any column.
 */
function rowsOfStranger(people: People, aliases: string[]): number[] {
  const ids = aliases.filter((alias) => /^(id |email:)/.test(alias));
  const columns = idsOf(people).map(({ name, kind }) => (kind === 'email' ? 'email:' : idAlias('', name)));
  if (ids.some((alias) => columns.some((column) => alias.startsWith(column)))) return [];
  const inAnyColumn = ids
    .filter((alias) => !alias.startsWith(idAlias('', MOODLE_ID)))
    .flatMap((alias) => meantBy(people, BY_ANY_ID + alias.slice(alias.lastIndexOf(':'))));
  const found = [...aliases.filter(isName), ...inAnyColumn].map((alias) => rowsByAlias(people, alias));
  return found.find(({ length }) => length) ?? [];
}

/**
 * Every row of a person: one for each of their terms and classes. In each term it is whoever has most of their ids.
 * The key counts for less than any id, since after a change of key column it may be someone else's.
 */
export function rowsOfPerson(people: People, { key, aliases }: Person): number[] {
  const asStranger = rowsOfStranger(people, aliases);
  if (asStranger.length) return asStranger;
  const likeness = new Map<number, number>();
  const credit = (rows: number[], weight: number): void => {
    for (const row of rows) likeness.set(row, (likeness.get(row) ?? 0) + weight);
  };
  credit(rowsByName(people).get(`=${key}`) ?? [], 2);
  for (const alias of aliases.filter((each) => !isName(each)).flatMap((each) => meantBy(people, each)))
    credit(rowsByAlias(people, alias), alias.startsWith(`${BY_KEY}:`) ? 1 : 4);
  const rows = [...likeness.keys()];
  const likeliestBeside = (row: number): number =>
    best(
      rows.filter((each) => people.term?.[each] === people.term?.[row]),
      (each) => likeness.get(each)!,
    )!;
  return rows.filter((row) => people.keys[row] === people.keys[likeliestBeside(row)]);
}

/** The place in its term of a match's student, if they are there. */
export function studentOfMatch(
  students: People & { classes: string[] },
  { person, inClass }: Match,
): number | undefined {
  const rows = person ? rowsOfPerson(students, person) : [];
  return rows.find((row) => students.classes[row] === inClass) ?? rows[0];
}
