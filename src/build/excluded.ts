import { append } from '../roster/columns';
import { looseKey, tidyKey } from '../roster/key-spelling';
import { termOfStudents, type DatedTerm } from './stack';

/** Whom something that the user typed leaves out. */
export interface Exclusion {
  typed: string;
  /** Their places among the students of all terms. */
  rows: number[];
  /** Set where it fits several students of one term, none of whom is then left out. */
  isShared?: true;
}

const spelling = (text: string): string => looseKey(tidyKey(text));

/** An id as the roster writes it is taken at its word. Failing that, any id, address or name of one student will do. */
export function exclusionsIn(terms: DatedTerm[], excluded: string[]): Exclusion[] {
  if (!excluded.length) return [];
  const [byId, bySpelling] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const keys: string[] = [];
  for (const { students, namings } of terms) {
    students.ids.forEach((id, student) => {
      const row = keys.push(students.keys[student]) - 1;
      append(byId, id, row);
      const texts = [id, ...namings.map(({ values }) => values[student])];
      for (const text of new Set(texts.filter(Boolean).map(spelling))) append(bySpelling, text, row);
    });
  }
  const termOf = termOfStudents(terms);
  return excluded.map((typed): Exclusion => {
    if (byId.has(typed)) return { typed, rows: byId.get(typed)! };
    const rows = bySpelling.get(spelling(typed)) ?? [];
    const people = new Set(rows.map((row) => `${termOf[row]} ${keys[row]}`));
    const isShared = people.size > new Set(rows.map((row) => termOf[row])).size;
    return isShared ? { typed, rows: [], isShared } : { typed, rows };
  });
}
