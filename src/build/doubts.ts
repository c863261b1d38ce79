// Who the people might be that a table names and no join has placed.
import { rowsWhere } from '../numeric/rows';
import { cached } from '../read/cache';
import type { Naming } from '../roster/person';
import { nearlySame, wordsOf } from '../text/spelling';
import { alikeNamings, type Join } from './join';

export interface Doubt {
  why: 'namesake' | 'near';
  /** The students whom the person might be. */
  candidates: number[];
}

const MOST_COMPARISONS = 250_000;

/** The students whom no person turned out to be. */
export function unclaimed({ studentsOf }: Join, count: number): number[] {
  const isClaimed = new Uint8Array(count);
  for (const found of studentsOf) for (const student of found ?? []) isClaimed[student] = 1;
  return [...rowsWhere(count, (student) => !isClaimed[student])];
}

/** The people who are matched to nobody, and of whom the user has not said that they are nobody. */
export const undecided = ({ how }: Join): number[] => [...how.keys()].filter((person) => !how[person]);

/** For each of some people, the unclaimed students whose name or address is close to theirs. */
function nearMatches(people: number[], free: number[], pairs: Naming[][]): Map<number, number[]> {
  const near = new Map<number, number[]>();
  if (!people.length || people.length * free.length > MOST_COMPARISONS) return near;
  for (const [ours, theirs] of pairs) {
    const freeWords = free.map((student) => wordsOf(theirs.values[student]));
    for (const person of people.filter((each) => !near.has(each))) {
      const words = wordsOf(ours.values[person]);
      const students = free.filter((_, i) => nearlySame(words, freeWords[i]));
      if (students.length) near.set(person, students);
    }
  }
  return near;
}

/** By person, for those of the undecided who might be on the roster. */
export const doubtsIn = cached((join: Join, roster: Naming[], count: number): Map<number, Doubt> => {
  const people = undecided(join);
  const near = nearMatches(people, unclaimed(join, count), alikeNamings(join.namings, roster));
  const doubts = new Map<number, Doubt>();
  for (const person of people) {
    const namesakes = join.namesakes.get(person);
    if (namesakes) doubts.set(person, { why: 'namesake', candidates: namesakes });
    else if (near.has(person)) doubts.set(person, { why: 'near', candidates: near.get(person)! });
  }
  return doubts;
});
