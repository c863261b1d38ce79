// Which student a row is about.
import { cached } from '../../read/cache';
import type { Enrolled } from '../../results/contacts';
import type { Memory, Register } from '../../results/weeks/memory';
import { enrolledIn } from '../../results/weeks/register';
import type { Named } from '../../results/weeks/returns';
import { append } from '../../roster/columns';
import { looseKey, tidyKey } from '../../roster/key-spelling';
import { MOODLE_ID, rowsOfPerson, type Person } from '../../roster/person';
import { plain } from '../../text/spelling';
import { studentDigest } from './reference';

/** A row of the roster or, for someone who has left, a place in the register. */
export interface Student {
  people: Register;
  row: number;
}

export interface NotFound {
  cause: 'nobody' | 'unnamed' | 'several' | 'otherId';
  likely: Student[];
}

const spelling = (text: string): string => looseKey(tidyKey(text));

const indexOf = cached(({ identity }: Register) => {
  const [ids, names] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const hasOtherIds = identity.some(({ kind, name }) => kind !== 'name' && name !== MOODLE_ID);
  for (const { name, kind, values } of identity) {
    if (name === MOODLE_ID && hasOtherIds) continue;
    values.forEach((text, row) => text && append(kind === 'name' ? names : ids, spelling(text), row));
  }
  return { ids, names };
});

const rowsByDigest = cached(
  (people: Register): Map<string, number> =>
    new Map(people.keys.map((_, row) => [studentDigest(people, row), row])),
);

/** The rows of everyone who has this id, address or name. */
export function rowsNamed(people: Register, text: string): number[] {
  const { ids, names } = indexOf(people);
  return ids.get(spelling(text)) ?? names.get(spelling(text)) ?? [];
}

/** Each person's last row, which is of their latest term. */
const onePerPerson = (people: Register, rows: number[]): Student[] => [
  ...new Map(rows.toSorted((a, b) => a - b).map((row) => [people.keys[row], { people, row }])).values(),
];

function foundIn(people: Register, { who, digest }: Named): Student | NotFound {
  const referred = digest ? rowsByDigest(people).get(digest) : undefined;
  if (!who.length && referred !== undefined) return { people, row: referred };
  const found = who.map((text) => rowsNamed(people, text)).filter(({ length }) => length);
  if (!found.length) return { cause: who.length || digest ? 'nobody' : 'unnamed', likely: [] };
  const keySets = found.map((rows) => new Set(rows.map((row) => people.keys[row])));
  const fitsAll = (row: number): boolean => keySets.every((keys) => keys.has(people.keys[row]));
  // Someone may copy a row and type another student over it, so the cells count for more than the reference.
  if (referred !== undefined && fitsAll(referred)) return { people, row: referred };
  const fitting = onePerPerson(people, found.flat().filter(fitsAll));
  if (fitting.length !== 1)
    return { cause: 'several', likely: fitting.length ? fitting : onePerPerson(people, found.flat()) };
  const { ids } = indexOf(people);
  const isByNameAlone = ids.size > 0 && !who.some((text) => ids.has(spelling(text)));
  const hasOtherId = who.some((text) => /[\d@]/.test(text) && !rowsNamed(people, text).length);
  return isByNameAlone && hasOtherId ? { cause: 'otherId', likely: fitting } : fitting[0];
}

/** Among today's students, or else among those of the recorded lists. */
export function studentNamed(study: Enrolled, { students }: Memory, named: Named): Student | NotFound {
  const now = foundIn(enrolledIn(study), named);
  if ('row' in now || now.cause === 'several') return now;
  const earlier = foundIn(students, named);
  return 'row' in earlier ? earlier : now;
}

export function studentOfPerson(study: Enrolled, { students }: Memory, person: Person): Student | undefined {
  return [enrolledIn(study), students].flatMap((people) =>
    onePerPerson(people, rowsOfPerson(people, person)).slice(-1),
  )[0];
}

const searchTexts = cached(({ keys, identity }: Register): string[] =>
  keys.map((_, row) => plain(identity.map(({ values }) => values[row]).join(' '))),
);

/** Those whose ids, addresses and names hold every word of a search. */
export function studentsLike(study: Enrolled, search: string): Student[] {
  const [people, words] = [enrolledIn(study), plain(search).split(' ')];
  const rows = searchTexts(people).flatMap((text, row) =>
    words.every((word) => text.includes(word)) ? [row] : [],
  );
  return onePerPerson(people, rows);
}
