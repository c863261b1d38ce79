import { cached } from '../read/cache';
import type { Column, Table } from '../read/table';
import { append, best, groupRows, type Groups } from '../roster/columns';
import { looseKey, tidyKey } from '../roster/key-spelling';
import { namingAt, type KeyKind, type Naming } from '../roster/person';
import { keyCount, namingWithParts, type Key } from './keys';
import { pairUp } from './pair-up';
import type { RowsOfStudents, Students } from './students';

/** By what someone was matched, and what had to be overlooked. */
export type How = 'hand' | `${KeyKind}.${'exact' | 'spacing'}` | 'name.loose' | 'id.loose' | 'id.format';

/** Someone's label in a table, and the student whom the user says they are, if any. */
export type Decided = [who: string, student: number | undefined][];

/** The people in a table, and the students whom they turn out to be. */
export interface Join {
  people: Groups;
  namings: Naming[];
  /** Several only where the table names a person who is in several classes. */
  studentsOf: (number[] | undefined)[];
  /** For each matched person, by what. */
  how: (How | undefined)[];
  /** For a person who was not matched because of a namesake, the students whom they might be. */
  namesakes: Map<number, number[]>;
}

const tidied = cached((naming: Naming): string[] => naming.values.map(tidyKey));
export const loosened = cached((naming: Naming): string[] => tidied(naming).map(looseKey));
const spellings = cached((naming: Naming): Set<string> => new Set(loosened(naming).filter(Boolean)));

/** How many distinct keys two lists have in common. */
export const overlap = cached((a: Naming, b: Naming): number => {
  let shared = 0;
  const theirs = spellings(b);
  for (const text of spellings(a)) if (theirs.has(text)) shared++;
  return shared;
}, 24);

/** The roster's way of naming people that has most in common with a table's. */
export const counterpartOf = (ours: Naming, roster: Naming[]): Naming =>
  best(roster, (each) => overlap(ours, each)) ?? roster[0];

/** The table's people by the given key, split further by its other keys so that namesakes stay apart. */
export const peopleBy = cached((table: Table, key: Key, keys: Key[]): Pick<Join, 'people' | 'namings'> => {
  const others = keys.filter(
    (each) =>
      !each.columns.some((column) => key.columns.includes(column)) &&
      // An id for each event names nobody.
      keyCount(table, each) <= 1.5 * keyCount(table, key) + 5,
  );
  const people = groupRows(table, [key, ...others].map((each) => each.columns).flat());
  return { people, namings: [key, ...others].map((each) => namingIn(people, each)) };
}, 24);

const namingIn = cached((people: Groups, key: Key): Naming => namingWithParts(key, [key], people.firstRow));

/** Someone's key and name, as their table writes them. */
export const labelOf = (namings: Naming[], person: number): string =>
  [...new Set(namings.map(({ values }) => values[person]).filter(Boolean))].join(' · ');

/** The pairs of lists that name people in the same way, but for ids, which differ from system to system. */
export const alikeNamings = (ours: Naming[], theirs: Naming[]): Naming[][] =>
  ours.flatMap((a) => theirs.filter((b) => a.kind !== 'id' && a.kind === b.kind).map((b) => [a, b]));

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

function howMatched(ours: Naming, person: number, theirs: Naming, student: number): How {
  const kind = ours.kind === theirs.kind ? ours.kind : 'id';
  if (ours.values[person] === theirs.values[student]) return `${kind}.exact`;
  if (tidied(ours)[person] === tidied(theirs)[student]) return `${kind}.spacing`;
  if (kind === 'name') return 'name.loose';
  const isFormatted = /\d[\s,.'’]\d/.test(`${ours.values[person]}|${theirs.values[student]}`);
  return isFormatted ? 'id.format' : 'id.loose';
}

/**
 * Joins by the given key, then by e-mail address or name for those who are left.
 * @param roster Every way of naming the students, those learnt from other tables included.
 * @param spreads Whether a row about a person belongs to each of their classes.
 */
export const joinTable = cached(
  (
    table: Table,
    key: Key,
    keys: Key[],
    students: Students,
    roster: Naming[],
    spreads: boolean,
    byHand: Decided,
  ): Join => {
    const { people, namings } = peopleBy(table, key, keys);
    const unset = (): undefined[] => people.firstRow.map(() => undefined);
    const join: Join = { people, namings, studentsOf: unset(), how: unset(), namesakes: new Map() };
    const decided = new Map(byHand);
    for (let person = 0; decided.size && person < people.firstRow.length; person++) {
      const who = labelOf(namings, person);
      if (decided.has(who)) join.how[person] = 'hand';
      if (decided.get(who) !== undefined) join.studentsOf[person] = [decided.get(who)!];
    }

    const main = [namings[0], counterpartOf(namings[0], roster)];
    const hasOtherId = (person: number, student: number): boolean =>
      main[0].kind !== 'name' && !!main[0].values[person] && !!main[1].values[student];
    const isOneStudent = (found: number[]): boolean =>
      found.length === 1 ||
      (spreads && found.every((each) => students.keys[each] === students.keys[found[0]]));
    for (const [ours, theirs] of [main, ...alikeNamings(namings, roster)]) {
      const shared = ours.kind === 'name' ? namesakesIn(ours, namings) : undefined;
      for (const spelling of [tidied, loosened]) {
        if (join.how.every(Boolean)) return join;
        const left = spelling(ours).map((text, person) => (join.how[person] ? '' : text));
        pairUp(left, spelling(theirs)).forEach((found, person) => {
          if (!found) return;
          const isNamesake = shared && (shared.has(tidied(ours)[person]) || hasOtherId(person, found[0]));
          if (isNamesake || !isOneStudent(found)) join.namesakes.set(person, found);
          else {
            join.studentsOf[person] = found;
            join.how[person] = howMatched(ours, person, theirs, found[0]);
          }
        });
      }
    }
    return join;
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
export const bridgedNamings = cached((join: Join, count: number): Naming[] => {
  const people = rowsOfStudents(join, count).first.map((row) => (row < 0 ? -1 : join.people.ofRow[row]));
  return join.namings.slice(1).map((naming) => namingAt(naming, people));
});

/** Each person's student; −1 for none. */
export const studentOfPerson = cached((join: Join): Int32Array =>
  Int32Array.from(join.studentsOf, (students) => students?.[0] ?? -1),
);
