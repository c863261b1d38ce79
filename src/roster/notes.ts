import { cached } from '../read/cache';
import { personAt, rowsOfPerson, type People, type Person } from './person';

/** The user's own words about someone. It is kept whether or not they are in the open files. */
export interface Note {
  person: Person;
  text: string;
}

const notesByRow = cached((notes: Note[], people: People): Map<number, Note[]> => {
  const byRow = new Map<number, Note[]>();
  for (const note of notes)
    for (const row of rowsOfPerson(people, note.person)) byRow.set(row, [...(byRow.get(row) ?? []), note]);
  return byRow;
});

/** Each row's note. Those written under two keys that turn out to be one person's are read together. */
export const noteTexts = cached((notes: Note[], people: People): Map<number, string> => {
  const rows = [...notesByRow(notes, people)];
  return new Map(rows.map(([row, own]) => [row, own.map(({ text }) => text).join('\n')]));
});

export const noteAt = (notes: Note[], people: People, row: number): string | undefined =>
  noteTexts(notes, people).get(row);

/** Replaces what is noted about a row's person. An empty text removes it. */
export function withNote(notes: Note[], people: People, row: number, text: string): Note[] {
  const replaced = notesByRow(notes, people).get(row) ?? [];
  const others = notes.filter((note) => !replaced.includes(note));
  return text ? [...others, { person: personAt(people, row), text }] : others;
}

/** It is read together with any that the student has. */
export const withNoteGiven = (notes: Note[], note: Note, people: People, row: number): Note[] =>
  notes.map((each) => (each === note ? { ...note, person: personAt(people, row) } : each));

export const notesOnAbsent = (notes: Note[], people: People): Note[] =>
  notes.filter(({ person }) => !rowsOfPerson(people, person).length);
