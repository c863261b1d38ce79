import type { Note } from '../roster/notes';
import type { Roster } from '../roster/roster';
import { say } from '../text/say';

/** A note from another of a student's terms, with that term's name while it is open. */
export function otherNoteText(roster: Roster, row: number, { term, text }: Note): string {
  const t = roster.terms.findIndex(({ id }) => id === term);
  if (t < 0) return say('list.noteFromEarlier', { text });
  // An earlier term may still be called “This term”.
  const when = t < roster.term[row] ? 'earlier' : 'later';
  return say('list.noteFromTerm', { when, term: roster.terms[t].name, text });
}
