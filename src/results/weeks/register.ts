// Finding the people of earlier weeks in today's roster, whatever has become of its files, keys and order.
import { rowsWhere, type Rows } from '../../numeric/rows';
import { cached } from '../../read/cache';
import { append } from '../../roster/columns';
import { looseKey, tidyKey } from '../../roster/key-spelling';
import { personAt, ROW_NUMBER, rowsOfPerson, type Naming } from '../../roster/person';
import type { Roster } from '../../roster/roster';
import type { Study } from '../../study/study';
import type { Register } from './memory';

function memoised(compute: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => known.get(text) ?? known.set(text, compute(text)).get(text)!;
}

function classesOf({ ids, keys, terms, term, courses }: Roster): string[] {
  // A transcript's rows repeat few terms, courses and students.
  const spelling = memoised((text) => looseKey(tidyKey(text)));
  const shared = memoised((text) => text);
  return ids.map((id, row) => {
    const label = terms.length > 1 ? id.slice(terms[term[row]].name.length + 1) : id;
    const key = label.includes('|') ? spelling(keys[row]) : undefined;
    const parts = key === undefined ? [] : label.split('|').filter((part) => spelling(part) !== key);
    return shared([courses?.names[courses.of[row]] ?? '', ...parts].join('|'));
  });
}

const asRegister = cached((roster: Roster, termIds: number[]): Register => ({
  keys: roster.keys,
  identity: roster.identity.filter(({ name }) => name !== ROW_NUMBER),
  term: roster.term.map((t) => termIds[t]),
  classes: classesOf(roster),
}));

/** A study's rows in the form of a register. */
export const enrolledIn = ({ roster, recipe }: Pick<Study, 'roster' | 'recipe'>): Register =>
  asRegister(
    roster,
    recipe.terms.map(({ id }) => id),
  );

/** Some of a register's entries. A value that any of the others has too names nobody. */
function partOf({ keys, identity, term, classes }: Register, entries: number[]): Register {
  const inPart = new Set(entries.map((entry) => keys[entry]));
  const narrowed = (naming: Naming): Naming => {
    const others = new Set(naming.values.filter((_, entry) => !inPart.has(keys[entry])));
    const values = entries.map((entry) => (others.has(naming.values[entry]) ? '' : naming.values[entry]));
    return { ...naming, values };
  };
  return {
    keys: entries.map((entry) => keys[entry]),
    identity: identity.map(narrowed),
    term: Int32Array.from(entries, (entry) => term[entry]),
    classes: entries.map((entry) => classes[entry]),
  };
}

/** Whether an entry and a row have ids of one kind, and none of them alike. */
function differing(known: Register, now: Register): (entry: number, row: number) => boolean {
  const pairs = known.identity
    .filter(({ kind }) => kind !== 'name')
    .flatMap(({ name, values }) =>
      now.identity.filter((each) => each.name === name).map((each) => [values, each.values]),
    );
  return (entry, row) => {
    if (pairs.some((pair) => pair[0][entry] && pair[0][entry] === pair[1][row])) return false;
    return pairs.some(([was, is]) => was[entry] && is[row]);
  };
}

function grouped(places: Iterable<number>, keyOf: (place: number) => string): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const place of places) append(groups, keyOf(place), place);
  return groups;
}

/** Each finds, for some entries, the rows that may be the same person's. */
type Finder = (known: Register, entries: number[], now: Register, rows: number[]) => number[][];

const byKey: Finder = (known, entries, now, rows) => {
  const [groups, differ] = [grouped(rows, (row) => now.keys[row]), differing(known, now)];
  return entries.map((entry) => groups.get(known.keys[entry])?.filter((row) => !differ(entry, row)) ?? []);
};

const byAliases: Finder = (known, entries, now, rows) => {
  const [was, is, differ] = [partOf(known, entries), partOf(now, rows), differing(known, now)];
  return entries.map((entry, i) =>
    rowsOfPerson(is, personAt(was, i))
      .map((place) => rows[place])
      .filter((row) => now.keys[row] !== known.keys[entry] || !differ(entry, row)),
  );
};

export const nameIn = ({ identity }: Register, entry: number): string =>
  identity.find(({ kind, values }) => kind === 'name' && values[entry])?.values[entry] ?? '';

/** A log alone gives only names, and the gradebook that follows it is keyed by ids. */
const byName: Finder = (known, entries, now, rows) => {
  const spelling = (people: Register, place: number): string => looseKey(tidyKey(nameIn(people, place)));
  const was = grouped(entries, (entry) => spelling(known, entry));
  const is = grouped(rows, (row) => spelling(now, row));
  const differ = differing(known, now);
  return entries.map((entry) => {
    const name = spelling(known, entry);
    const found = is.get(name) ?? [];
    const isOnePerson = name && found.length === 1 && was.get(name)!.length === 1;
    return isOnePerson && !differ(entry, found[0]) ? found : [];
  });
};

export interface Links {
  /** Parallel to the roster, and to the register. −1 is for someone whom the other lacks. */
  entryOf: Int32Array;
  rowOf: Int32Array;
}

/** The quickest first. Each is tried on those whom the ones before have left. */
const FINDERS = [byKey, byAliases, byName];

const link = cached((now: Register, known: Register, roster: Roster, waitingOnly: boolean): Links => {
  const entryOf = new Int32Array(now.keys.length).fill(-1);
  const rowOf = new Int32Array(known.keys.length).fill(-1);
  const isCandidate = (row: number): boolean => !waitingOnly || Number.isNaN(roster.outcome.values[row]);
  const [termsThen, termsNow] = [new Set(known.term), new Set(now.term)];
  const isFree = (row: number): boolean => entryOf[row] < 0 && termsThen.has(now.term[row]);
  for (const find of FINDERS) {
    const entries = [...rowsWhere(rowOf.length, (e) => rowOf[e] < 0 && termsNow.has(known.term[e]))];
    const rows = [...rowsWhere(entryOf.length, (row) => isFree(row) && isCandidate(row))];
    if (!entries.length || !rows.length) break;
    find(known, entries, now, rows).forEach((found, i) => {
      const entry = entries[i];
      const inTerm = found.filter((row) => now.term[row] === known.term[entry]);
      const row = rowInClass(roster, now, inTerm, known.classes[entry]);
      if (row === undefined || entryOf[row] >= 0) return;
      entryOf[row] = entry;
      rowOf[entry] = row;
    });
  }
  return { entryOf, rowOf };
});

/** Of one person's rows in a term, the one that is meant. A change of section is none of course. */
export function rowInClass(
  roster: Roster,
  now: Register,
  rows: number[],
  inClass: string,
): number | undefined {
  const isOnlyOne = rows.length === 1 && (!roster.courses || inClass === '');
  return isOnlyOne ? rows[0] : rows.find((row) => now.classes[row] === inClass);
}

export const linksTo = (known: Register, study: Study, among: 'waiting' | 'all'): Links =>
  link(enrolledIn(study), known, study.roster, among === 'waiting');

/** The register with some rows in it, as they are now named, and each row's place there. It is the same where they all are. */
export function withEntered(known: Register, study: Study, rows: Rows): [Register, Int32Array] {
  const now = enrolledIn(study);
  const entryOf = linksTo(known, study, 'waiting').entryOf.slice();
  let size = known.keys.length;
  for (const row of rows.toSorted()) if (entryOf[row] < 0) entryOf[row] = size++;
  let isChanged = size > known.keys.length;
  const renewed = (was: string[] = [], is: string[] = []): string[] => {
    const texts = was.concat(new Array<string>(size - was.length).fill(''));
    for (const row of rows) {
      if (!is[row] || is[row] === texts[entryOf[row]]) continue;
      texts[entryOf[row]] = is[row];
      isChanged = true;
    }
    return texts;
  };
  const kinds = new Map([...known.identity, ...now.identity].map(({ name, kind }) => [name, kind]));
  const valuesIn = ({ identity }: Register, name: string): string[] | undefined =>
    identity.find((each) => each.name === name)?.values;
  const term = new Int32Array(size);
  term.set(known.term);
  for (const row of rows) term[entryOf[row]] = now.term[row];
  const register = {
    keys: renewed(known.keys, now.keys),
    identity: [...kinds].map(([name, kind]) => ({
      name,
      kind,
      values: renewed(valuesIn(known, name), valuesIn(now, name)),
    })),
    term,
    classes: renewed(known.classes, now.classes),
  };
  return [isChanged ? register : known, entryOf];
}
