import { transfer } from 'comlink';
import type { ReadRoster } from '../src/project/roster-request';
import { isLongTranscript, LONG_FROM_ROWS } from '../src/roster/long-transcript';
import type { Roster } from '../src/roster/roster';
import {
  packRoster,
  packStudents,
  unpackRoster,
  unpackStudents,
  type PackedRoster,
  type PackedStudents,
} from './packed-roster';

export type Parcel<Message> = Message & { packed?: PackedRoster };

/**
 * Readies a message that holds a roster. Its activity is copied and handed over, which takes a fraction of the
 * time and memory of cloning it. A long transcript is packed.
 */
export function parcel<Message extends { roster?: Roster }>(message: Message): Parcel<Message> {
  if (message.roster && isLongTranscript(message.roster)) {
    const packed = packRoster(message.roster);
    const buffers = packed.variables.map(({ values }) => values.codes.buffer);
    return transfer({ ...message, roster: undefined, packed }, buffers);
  }
  if (!message.roster?.activity) return message;
  const { day, resource, count, sunday } = message.roster.activity;
  const copies = {
    day: day.slice(),
    resource: resource.slice(),
    count: count.slice(),
    sunday: sunday.slice(),
  };
  const roster = { ...message.roster, activity: { ...message.roster.activity, ...copies } };
  return transfer(
    { ...message, roster },
    Object.values(copies).map(({ buffer }) => buffer),
  );
}

export function opened<Message extends { roster?: Roster }>(message: Parcel<Message>): Message {
  return message.packed ? { ...message, roster: unpackRoster(message.packed), packed: undefined } : message;
}

export type ReadingParcel = Parcel<ReadRoster> & { packedStudents: (PackedStudents | undefined)[] };

/** A reading names each term's students once more, so a long term's are packed as well. */
export function readingParcel(read: ReadRoster): ReadingParcel {
  const packedStudents = read.terms.map(({ students }) =>
    students && students.ids.length >= LONG_FROM_ROWS ? packStudents(students, read.roster?.ids) : undefined,
  );
  const terms = read.terms.map((term, t) => (packedStudents[t] ? { ...term, students: undefined } : term));
  return parcel({ ...read, terms, packedStudents });
}

export function openedReading({ packedStudents, ...sent }: ReadingParcel): ReadRoster {
  const terms = sent.terms.map((term, t) =>
    packedStudents[t] ? { ...term, students: unpackStudents(packedStudents[t]) } : term,
  );
  return opened({ ...sent, terms });
}
