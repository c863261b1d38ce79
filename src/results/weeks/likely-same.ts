// Someone who has gone from the class, beside someone who has come and may be the same person.
import { cached } from '../../read/cache';
import type { Note } from '../../roster/notes';
import { rowsOfPerson } from '../../roster/person';
import { nearlySame, sharesWord, wordsOf } from '../../text/spelling';
import type { Shortlist } from '../shortlist';
import type { Memory } from './memory';
import { enrolledIn, linksTo, nameIn } from './register';

export interface LikelySame {
  /** The one who has gone, in the register, and the one who has come, in the roster. */
  entry: number;
  row: number;
  /** Theirs, in that order. */
  keys: [string, string];
  names: [string, string];
}

/** Among more, as in an office's records, like names are mere chance. Only those with a note, a pick or a contact are then asked about. */
const MOST_PAIRS = 2500;

/** For each entry, the first and the last of the lists that it is in; −1 for none. */
const spansIn = cached(({ students, weeks }: Memory): Record<'first' | 'last', Int32Array> => {
  const [first, last] = [0, 1].map(() => new Int32Array(students.keys.length).fill(-1));
  weeks.forEach(({ members }, list) => {
    for (const entry of members) {
      if (first[entry] < 0) first[entry] = list;
      last[entry] = list;
    }
  });
  return { first, last };
});

export function likelySameIn(
  { study, rows, isCurrent }: Shortlist,
  memory: Memory,
  notes: Note[],
): LikelySame[] {
  const { students: known, weeks, picks, contacts, apart = [] } = memory;
  if (!isCurrent || !weeks.length) return [];
  const now = enrolledIn(study);
  const { entryOf, rowOf } = linksTo(known, study, 'all');
  const { first, last } = spansIn(memory);
  const cameAt = (row: number): number => (first[entryOf[row]] >= 0 ? first[entryOf[row]] : weeks.length);
  const terms = new Set(rows.map((row) => now.term[row]));
  const gone = [...rowOf.keys()].filter(
    (entry) => rowOf[entry] < 0 && last[entry] >= 0 && terms.has(known.term[entry]),
  );
  const earliest = gone.reduce((least, entry) => Math.min(least, last[entry]), Infinity);
  const come = [...rows].filter((row) => cameAt(row) > earliest);
  const isSmall = gone.length * come.length <= MOST_PAIRS;
  const noted = new Set(
    isSmall ? [] : [...notes, ...picks, ...contacts].flatMap(({ person }) => rowsOfPerson(known, person)),
  );
  const asked = gone.filter((entry) => isSmall || noted.has(entry));
  const wordsOfRow = new Map(asked.length ? come.map((row) => [row, wordsOf(nameIn(now, row))]) : []);

  return asked.flatMap((entry) => {
    const own = wordsOf(nameIn(known, entry));
    const isLike = (row: number): boolean => {
      const isAtOnce = isSmall && cameAt(row) === last[entry] + 1;
      return nearlySame(own, wordsOfRow.get(row)!) || (isAtOnce && sharesWord(own, wordsOfRow.get(row)!));
    };
    return come
      .filter((row) => now.term[row] === known.term[entry] && cameAt(row) > last[entry] && isLike(row))
      .map((row): LikelySame => ({
        entry,
        row,
        keys: [known.keys[entry], now.keys[row]],
        names: [nameIn(known, entry), nameIn(now, row)],
      }))
      .filter(({ keys }) => !apart.some(([was, is]) => was === keys[0] && is === keys[1]));
  });
}
