import { cached } from '../read/cache';
import { personAt, rowsOfPerson, type People, type Person } from './person';
import type { Roster } from './roster';

/** The user's own words about someone. It is kept whether or not they are in the open files. */
export interface Note {
  person: Person;
  text: string;
  /** The id of the term in which it was written. With none, it is of each of the person's terms. */
  term?: number;
}

type Noted = People & Pick<Roster, 'terms' | 'term'>;

const termAt = ({ terms, term }: Noted, row: number): number => terms[term[row]].id;

const isOfRow = ({ term }: Note, people: Noted, row: number): boolean =>
  term === undefined || term === termAt(people, row);

const notesByRow = cached((notes: Note[], people: People): Map<number, Note[]> => {
  const byRow = new Map<number, Note[]>();
  for (const note of notes)
    for (const row of rowsOfPerson(people, note.person)) byRow.set(row, [...(byRow.get(row) ?? []), note]);
  return byRow;
});

const ownNotes = (notes: Note[], people: Noted, row: number): Note[] =>
  (notesByRow(notes, people).get(row) ?? []).filter((note) => isOfRow(note, people, row));

/** What was noted about a row's person in their other terms. */
export const otherNotes = (notes: Note[], people: Noted, row: number): Note[] =>
  (notesByRow(notes, people).get(row) ?? []).filter((note) => !isOfRow(note, people, row));

/** Each row's note of its own term. Those written under two keys that turn out to be one person's are read together. */
export const noteTexts = cached((notes: Note[], people: Noted): Map<number, string> => {
  const texts = new Map<number, string>();
  for (const row of notesByRow(notes, people).keys()) {
    const own = ownNotes(notes, people, row);
    if (own.length) texts.set(row, own.map(({ text }) => text).join('\n'));
  }
  return texts;
});

export const noteAt = (notes: Note[], people: Noted, row: number): string | undefined =>
  noteTexts(notes, people).get(row);

/** Replaces what is noted about a row's person in its term. An empty text removes it. */
export function withNote(notes: Note[], people: Noted, row: number, text: string): Note[] {
  const replaced = ownNotes(notes, people, row);
  const others = notes.filter((note) => !replaced.includes(note));
  return text ? [...others, { person: personAt(people, row), text, term: termAt(people, row) }] : others;
}

/** It is read together with any that the student has. */
export const withNoteGiven = (notes: Note[], note: Note, people: People, row: number): Note[] =>
  notes.map((each) => (each === note ? { ...note, person: personAt(people, row) } : each));

export const notesOnAbsent = (notes: Note[], people: People): Note[] =>
  notes.filter(({ person }) => !rowsOfPerson(people, person).length);
