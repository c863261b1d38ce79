import type { Note } from '../roster/notes';
import type { Roster } from '../roster/roster';
import { say } from '../text/say';

/** A note from another of a student's terms, with that term's name while it is open. */
export function otherNoteText({ terms }: Roster, { term, text }: Note): string {
  const name = terms.find(({ id }) => id === term)?.name;
  return name ? say('list.noteFromTerm', { term: name, text }) : say('list.noteFromEarlier', { text });
}
