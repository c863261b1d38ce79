import { cached } from '../read/cache';
import { tidy } from '../text/spelling';
import { append } from './columns';
import { looseKey, tidyKey } from './key-spelling';

export type KeyKind = 'id' | 'email' | 'name';

/** One way of naming a list of people. */
export interface Naming {
  name: string;
  kind: KeyKind;
  values: string[];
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

/** A row's number names someone only within its term. */
export const keyOfRow = (termId: number, row: string): string => `${termId}#${row}`;

/** Names are left out, because namesakes are common across terms. */
function aliasesAt({ keys, identity }: People, row: number): string[] {
  const aliases = [`key:${looseKey(keys[row])}`];
  for (const { name, kind, values } of identity) {
    if (kind === 'name' || name === ROW_NUMBER || !values[row]) continue;
    aliases.push(`${kind === 'email' ? kind : headerKey(identity, name)}:${looseKey(tidyKey(values[row]))}`);
  }
  return aliases;
}

const headerKey = cached((_: Naming[], name: string): string => tidy(name), 24);

const rowsByName = cached((people: People): Map<string, number[]> => {
  const rows = new Map<string, number[]>();
  people.keys.forEach((key, row) => {
    append(rows, `=${key}`, row);
    for (const alias of aliasesAt(people, row)) append(rows, alias, row);
  });
  return rows;
});

/** An address or id that two people of one term share finds neither. */
function rowsByAlias(people: People, alias: string): number[] {
  const rows = rowsByName(people).get(alias) ?? [];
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
  aliases: aliasesAt(people, row).filter((alias) => rowsByAlias(people, alias).length),
});

/** Every row of a person: one for each of their terms and classes. */
export function rowsOfPerson(people: People, { key, aliases }: Person): number[] {
  const byKey = rowsByName(people).get(`=${key}`) ?? [];
  const termsFound = new Set(byKey.map((row) => people.term?.[row]));
  const byAlias = aliases
    .flatMap((alias) => rowsByAlias(people, alias))
    .filter((row) => !termsFound.has(people.term?.[row]));
  return [...new Set([...byKey, ...byAlias])];
}

/** The place in its term of a match's student, if they are there. */
export function studentOfMatch(
  students: People & { classes: string[] },
  { person, inClass }: Match,
): number | undefined {
  const rows = person ? rowsOfPerson(students, person) : [];
  return rows.find((row) => students.classes[row] === inClass) ?? rows[0];
}
