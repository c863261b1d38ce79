import { rowsWhere } from '../numeric/rows';
import type { Column, Table } from '../read/table';
import { cached } from '../read/cache';
import { append, best, groupRows, type Groups } from './columns';
import { keyCount, keysOf, type Key, type KeyKind } from './keys';
import { looseKey, tidyKey } from './key-spelling';
import { pairUp } from './pair-up';
import type { Unmatched } from './prepared';
import { nearlySame, wordsOf } from '../text/spelling';
import { namingOf, type Naming, type RowsOfStudents, type Students } from './students';

/** The people in a table, and the students whom they turn out to be. */
export interface Join {
  people: Groups;
  namings: Naming[];
  /** Several only where the table names a person who is in several classes. */
  studentsOf: (number[] | undefined)[];
  /** For each matched person, by what. */
  how: string[];
  unmatched: Unmatched[];
}

const KIND_NAMES: Record<KeyKind, string> = { id: 'id', email: 'e-mail address', name: 'name' };
const MOST_CANDIDATES = 50;
const MOST_COMPARISONS = 250_000;

const tidied = cached((naming: Naming): string[] => naming.texts.map(tidyKey));
const loosened = cached((naming: Naming): string[] => tidied(naming).map(looseKey));
const spellings = cached((naming: Naming): Set<string> => new Set(loosened(naming).filter(Boolean)));

/** How many distinct keys two lists have in common. */
export const overlap = cached((a: Naming, b: Naming): number => {
  let shared = 0;
  const theirs = spellings(b);
  for (const text of spellings(a)) if (theirs.has(text)) shared++;
  return shared;
}, 24);

/** The table's people by the given key, split further by its other keys so that namesakes stay apart. */
const peopleIn = cached((table: Table, key: Key): Pick<Join, 'people' | 'namings'> => {
  const others = keysOf(table).filter(
    (each) =>
      !each.columns.some((column) => key.columns.includes(column)) &&
      // An id for each event names nobody.
      keyCount(table, each) <= 1.5 * keyCount(table, key) + 5,
  );
  const people = groupRows(table, [key, ...others].map((each) => each.columns).flat());
  return { people, namings: [key, ...others].map((each) => namingIn(people, each)) };
}, 24);

const namingIn = cached((people: Groups, key: Key): Naming => namingOf(key, people.firstRow));

export const peopleBy = (table: Table, key: Key): Naming => peopleIn(table, key).namings[0];

/** Whether two lists of ids only happen to overlap, as a platform's own numbers and a registry's can. */
export function contradictsNames(table: Table, key: Key, theirs: Naming, roster: Naming[]): boolean {
  const [ours, ...others] = peopleIn(table, key).namings;
  const checks = others.flatMap((a) =>
    roster.filter((b) => a.kind !== 'id' && a.kind === b.kind).map((b) => [a, b]),
  );
  const check = best(checks, ([a, b]) => overlap(a, b));
  if (key.kind !== 'id' || !check || overlap(check[0], check[1]) < overlap(ours, theirs) / 2) return false;
  const pairs = pairUp(loosened(ours), loosened(theirs));
  const [ourNames, theirNames] = check.map(loosened);
  const agreement = pairs.flatMap((students, person) =>
    students ? [ourNames[person] === theirNames[students[0]]] : [],
  );
  return agreement.filter(Boolean).length < agreement.length / 2;
}

/** People who share a name with someone who has another id or e-mail address. */
function namesakesIn(name: Naming, namings: Naming[]): Set<string> {
  const shared = new Set<string>();
  for (const other of namings.filter((each) => each.kind !== 'name')) {
    const [seen, ids] = [new Map<string, string>(), loosened(other)];
    tidied(name).forEach((text, person) => {
      const id = ids[person];
      if (id && (seen.get(text) ?? id) !== id) shared.add(text);
      if (id) seen.set(text, id);
    });
  }
  return shared;
}

function describe(ours: Naming, person: number, theirs: Naming, student: number): string {
  const kind = ours.kind === theirs.kind ? ours.kind : 'id';
  if (ours.texts[person] === theirs.texts[student]) return KIND_NAMES[kind];
  if (tidied(ours)[person] === tidied(theirs)[student])
    return `${KIND_NAMES[kind]}, ignoring case and spacing`;
  if (kind === 'name') return 'name, in another order';
  const isFormatted = /\d[\s,.'’]\d/.test(`${ours.texts[person]}|${theirs.texts[student]}`);
  return `${KIND_NAMES[kind]}, ignoring ${isFormatted ? 'the format of numbers' : 'leading zeros'}`;
}

/** Adds to `doubts` the students still unclaimed whose name or address is close to an unmatched person's. */
function findNearMatches(left: number[], free: number[], [ours, theirs]: Naming[], doubts: Doubts): void {
  if (!left.length || left.length * free.length > MOST_COMPARISONS) return;
  const freeWords = free.map((student) => wordsOf(theirs.texts[student]));
  for (const person of left) {
    const words = wordsOf(ours.texts[person]);
    const students = free.filter((_, i) => nearlySame(words, freeWords[i]));
    if (students.length && !doubts.has(person)) doubts.set(person, { why: 'near', students });
  }
}

/** The students whom no person turned out to be. */
export function unclaimed(studentsOf: Join['studentsOf'], count: number): number[] {
  const isClaimed = new Uint8Array(count);
  for (const found of studentsOf) found?.forEach((student) => (isClaimed[student] = 1));
  return [...rowsWhere(count, (student) => !isClaimed[student])];
}

type Doubts = Map<number, { why: Unmatched['why']; students: number[] }>;

/**
 * Joins by the given key, then by e-mail address or name for those who are left.
 * @param roster Every way of naming the students, those learnt from other tables included.
 * @param spreads Whether a row about a person belongs to each of their classes.
 * @param byHand Pairs of a person's label and a student's id, or null for nobody.
 */
export const joinTable = cached(
  (
    table: Table,
    key: Key,
    students: Students,
    roster: Naming[],
    spreads: boolean,
    byHand: [string, string | null][],
  ): Join => {
    const { people, namings } = peopleIn(table, key);
    const everyone = people.firstRow.map((_, person) => person);
    const studentsOf: Join['studentsOf'] = everyone.map(() => undefined);
    const how = everyone.map(() => '');
    const labelOf = (person: number): string =>
      [...new Set(namings.map((each) => each.texts[person]).filter(Boolean))].join(' · ');

    const decided = new Map(byHand);
    for (const person of decided.size ? everyone : []) {
      const id = decided.get(labelOf(person));
      const student = id ? students.ids.indexOf(id) : -1;
      if (student >= 0) studentsOf[person] = [student];
      if (student >= 0 || id === null) how[person] = 'hand';
    }

    const main = [namings[0], best(roster, (each) => overlap(namings[0], each)) ?? roster[0]];
    const sameKind = namings.flatMap((ours) =>
      roster
        .filter((theirs) => ours.kind !== 'id' && ours.kind === theirs.kind)
        .map((theirs) => [ours, theirs]),
    );
    const doubts: Doubts = new Map();
    for (const [ours, theirs] of [main, ...sameKind]) {
      const namesakes = ours.kind === 'name' ? namesakesIn(ours, namings) : undefined;
      for (const spelling of [tidied, loosened]) {
        if (how.every(Boolean)) break;
        const left = spelling(ours).map((text, person) => (how[person] ? '' : text));
        pairUp(left, spelling(theirs)).forEach((found, person) => {
          if (!found) return;
          const isOnePerson = found.every((each) => students.persons[each] === students.persons[found[0]]);
          const hasOtherId = main[0].kind !== 'name' && main[0].texts[person] && main[1].texts[found[0]];
          const isNamesake = namesakes && (namesakes.has(tidied(ours)[person]) || hasOtherId);
          if (isNamesake || (found.length > 1 && !(spreads && isOnePerson && students.persons.length))) {
            doubts.set(person, { why: 'namesake', students: found });
          } else {
            studentsOf[person] = found;
            how[person] = describe(ours, person, theirs, found[0]);
          }
        });
      }
    }

    const free = unclaimed(studentsOf, students.ids.length);
    const left = everyone.filter((person) => !how[person]);
    for (const pair of sameKind) findNearMatches(left, free, pair, doubts);
    const unmatched = everyone
      .filter((person) => !studentsOf[person])
      .map((person): Unmatched => {
        const doubt = how[person] ? undefined : doubts.get(person);
        const candidates =
          doubt?.students.slice(0, MOST_CANDIDATES).map((student) => students.ids[student]) ?? [];
        return { who: labelOf(person), rows: people.sizes[person], why: doubt?.why ?? 'unknown', candidates };
      })
      .sort((a, b) => b.rows - a.rows);
    return { people, namings, studentsOf, how, unmatched };
  },
);

/** Each student's rows, for each value of a column; without one, for the whole table. */
export function rowsByValue({ people, studentsOf }: Join, count: number, by?: Column): RowsOfStudents[] {
  const all = (by?.values ?? ['']).map((): RowsOfStudents => ({
    first: new Int32Array(count).fill(-1),
    further: new Map(),
  }));
  people.ofRow.forEach((person, row) => {
    const { first, further } = all[by ? by.codes[row] : 0];
    for (const student of studentsOf[person] ?? []) {
      if (first[student] < 0) first[student] = row;
      else append(further, student, row);
    }
  });
  return all;
}

export const rowsOfStudents = cached(
  (join: Join, count: number): RowsOfStudents => rowsByValue(join, count)[0],
);

/** The further ids, addresses and names that a student table gives, through which other tables can join. */
export const bridgedNamings = cached((join: Join, count: number): Naming[] =>
  join.namings.slice(1).map((naming) => ({
    ...naming,
    texts: Array.from(rowsOfStudents(join, count).first, (row) =>
      row < 0 ? '' : naming.texts[join.people.ofRow[row]],
    ),
  })),
);

/** Each person's student; −1 for none. */
export const studentOfPerson = cached((join: Join): Int32Array =>
  Int32Array.from(join.studentsOf, (students) => students?.[0] ?? -1),
);
