// The rows that cannot be merged without the user's word, and that word.
import type { Enrolled } from '../../results/contacts';
import { LONGEST_TEXT } from '../../results/weeks/contact';
import type { Memory } from '../../results/weeks/memory';
import { NO_RETURNS, type HeldRow, type ReturnedRow, type Returns } from '../../results/weeks/returns';
import { personAt } from '../../roster/person';
import { tidy } from '../../text/spelling';
import { digestOf } from './reference';
import { studentNamed, studentOfPerson, type Student } from './students';
import { entryText, typedKey } from './versions';

export const returnsOf = ({ returns }: Memory): Returns => returns ?? NO_RETURNS;

export const withReturns = (memory: Memory, changes: Partial<Returns>): Memory => ({
  ...memory,
  returns: { ...returnsOf(memory), ...changes },
});

const whoText = ({ who }: ReturnedRow): string => who.map(tidy).sort().join('|');

/** The same for a row in any copy of its file. */
export const rowDigest = (row: ReturnedRow): string =>
  digestOf(
    JSON.stringify([row.book, whoText(row), row.digest, row.above?.digest, typedKey(row.typed), row.doubts]),
  );

/** One answer serves every row that names its student in the same way. A namesake's may be either's. */
const whoDigest = (row: ReturnedRow, cause: HeldRow['cause']): string =>
  cause === 'nobody' || cause === 'otherId' ? digestOf(`${whoText(row)}|${row.digest}`) : rowDigest(row);

const dateDigest = (row: ReturnedRow): string => {
  const [doubt] = row.doubts;
  return doubt ? digestOf(`${row.book}|${doubt.text}`) : rowDigest(row);
};

export type Placed = ReturnedRow & { student: Student };

/** Gives each row its student and its dates, by the files and the answers so far, or else says what it lacks. */
export function placer(
  study: Enrolled,
  memory: Memory,
  today: string,
): (row: ReturnedRow) => Placed | HeldRow {
  const [people, dates] = [new Map(returnsOf(memory).people), new Map(returnsOf(memory).dates)];
  return (given) => {
    const found = studentNamed(study, memory, given);
    const person = 'cause' in found ? people.get(whoDigest(given, found.cause)) : undefined;
    const student = (person && studentOfPerson(study, memory, person)) ?? found;
    if ('cause' in student) return { ...given, cause: student.cause };
    if (entryText(given.typed).length > LONGEST_TEXT) return { ...given, cause: 'tooLong' };
    const typed = { ...given.typed };
    for (const doubt of given.doubts) {
      typed[doubt.field] = dates.get(dateDigest({ ...given, doubts: [doubt] }));
      if (!typed[doubt.field]) return { ...given, cause: 'date' };
    }
    typed.date = (dates.size ? dates.get(rowDigest(given)) : undefined) ?? typed.date;
    if (!typed.date && !given.listDate) return { ...given, cause: 'noDate' };
    // A booking, or a slip of the year, would count as a contact and make the term's real ones look old.
    if (typed.date && typed.date > today) return { ...given, cause: 'future' };
    return { ...given, typed, student };
  };
}

/** The first of a row's dates that has no answer. */
export function openDoubt(memory: Memory, row: HeldRow): HeldRow['doubts'][0] | undefined {
  const answered = new Set(returnsOf(memory).dates.map(([digest]) => digest));
  return row.doubts.find((doubt) => !answered.has(dateDigest({ ...row, doubts: [doubt] })));
}

export function withDateGiven(memory: Memory, row: HeldRow, date: string): Memory {
  const doubt = openDoubt(memory, row);
  const digest = doubt ? dateDigest({ ...row, doubts: [doubt] }) : rowDigest(row);
  return withReturns(memory, { dates: [...returnsOf(memory).dates, [digest, date]] });
}

export const withStudentGiven = (memory: Memory, held: HeldRow, { people, row }: Student): Memory =>
  withReturns(memory, {
    people: [...returnsOf(memory).people, [whoDigest(held, held.cause), personAt(people, row)]],
  });

/** They stay out when their file is dropped again. */
export function withDiscarded(memory: Memory, rows: HeldRow[]): Memory {
  const { held, discarded } = returnsOf(memory);
  const gone = new Set(rows);
  return withReturns(memory, {
    held: held.filter((row) => !gone.has(row)),
    discarded: [...discarded, ...rows.map(rowDigest)],
  });
}

/** Whom a held row may be about, the likeliest first. */
export function likelyStudents(study: Enrolled, memory: Memory, row: HeldRow): Student[] {
  const found = studentNamed(study, memory, row.above ?? row);
  return 'row' in found ? [found] : found.likely;
}
