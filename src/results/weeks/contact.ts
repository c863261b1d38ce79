// One entry in the record of contacts. It is corrected or withdrawn, and never erased.
import type { Person } from '../../roster/person';

/** With `none`, nobody was contacted: the entry only puts the student off, or says something. */
export const WAYS = ['email', 'message', 'phone', 'meeting', 'other', 'none'] as const;
export const RESULTS = ['awaiting', 'replied', 'met', 'referred', 'declined', 'unreachable'] as const;

export const MOST_CONTACTS = 200_000;
export const LONGEST_TEXT = 10_000;

export interface ContactDetails {
  /** Dates are YYYY-MM-DD. */
  date: string;
  by: string;
  how: (typeof WAYS)[number];
  result?: (typeof RESULTS)[number];
  text: string;
  lookAgain?: string;
  /** Set where it was entered by mistake. It then counts for nothing. */
  isWithdrawn?: boolean;
}

/** How far a running term's exports reached when an entry was made. */
export interface Seen {
  /** The days of term that they covered, and the last of those. */
  days?: number;
  until?: string;
  /** The student's marks by name, and how many marks the whole class had. */
  marks: [string, number][];
  classMarks: number;
}

export interface Contact extends ContactDetails {
  /** It is the same in every copy of the entry, so that a workbook can be merged twice. */
  id: string;
  person: Person;
  /** The id of the term in which it was made, and the student's class there. */
  term: number;
  inClass: string;
  /** In an office's records, whose term's id never changes, the latest time that they named. */
  period?: string;
  seen?: Seen;
  /** What it said before each correction, the earliest first. */
  earlier: ContactDetails[];
}

export function detailsOf({
  date,
  by,
  how,
  result,
  text,
  lookAgain,
  isWithdrawn,
}: ContactDetails): ContactDetails {
  return { date, by, how, result, text, lookAgain, isWithdrawn };
}
