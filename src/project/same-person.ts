// Hands all that is remembered about someone to the student whom they turn out to be.
import { spelling } from '../describe/newer/people';
import { withPeopleMoved } from '../outreach/messages/kept';
import { withEntriesMoved } from '../results/places/draws';
import type { LikelySame } from '../results/weeks/likely-same';
import type { WeekRecord } from '../results/weeks/memory';
import { enrolledIn, withEntered } from '../results/weeks/register';
import { tidyKey } from '../roster/key-spelling';
import { personAt, rowsOfPerson, type Person } from '../roster/person';
import type { Study } from '../study/study';
import type { Inputs } from './inputs';
import type { Renewal } from './renewal';

/** A note, a contact or an assignment is about a person, and a pick or a match about one of their terms. */
function withPersonAs(
  inputs: Inputs,
  isMeant: (person: Person) => boolean,
  person: Person,
  term: number,
): Inputs {
  const ofPerson = <Own extends { person: Person | null }>(own: Own): Own =>
    own.person && isMeant(own.person) ? { ...own, person } : own;
  const moved = <Own extends { person: Person | null; term: number }>(own: Own): Own =>
    own.term === term ? ofPerson(own) : own;
  const { notes, memory, byHand } = inputs;
  const team = memory.team && { ...memory.team, assigned: memory.team.assigned.map(ofPerson) };
  const matches = byHand.matches.map(moved);
  return {
    ...inputs,
    notes: notes.map(ofPerson),
    messages: inputs.messages && withPeopleMoved(inputs.messages, ofPerson),
    // Other matches would have the roster built again.
    byHand: matches.every((match, i) => match === byHand.matches[i]) ? byHand : { ...byHand, matches },
    memory: { ...memory, team, picks: memory.picks.map(moved), contacts: memory.contacts.map(ofPerson) },
  };
}

/** By the proof of two exports. */
export function withNameMended(inputs: Inputs, { was, naming, term }: Renewal['respelt'][0]): Inputs {
  const [name] = naming.values;
  const key = tidyKey(name);
  const isOld = (text: string): boolean => spelling(text) === spelling(was);
  const person = personAt({ keys: [key], identity: [naming] }, 0);
  const moved = withPersonAs(inputs, (each) => isOld(each.key), person, term);
  const known = inputs.memory.students;
  const mended = (texts: string[], to: string): string[] =>
    texts.map((text, entry) =>
      known.term[entry] === term && isOld(known.keys[entry]) && isOld(text) ? to : text,
    );
  const students = {
    ...known,
    keys: mended(known.keys, key),
    identity: known.identity.map((each) => ({ ...each, values: mended(each.values, name) })),
  };
  return { ...moved, memory: { ...moved.memory, students } };
}

function withEntryAs(record: WeekRecord, from: number, to: number): WeekRecord {
  const moved = <Own extends { student: number }>(own: Own): Own =>
    own.student === from ? { ...own, student: to } : own;
  const entryNow = (entry: number): number => (entry === from ? to : entry);
  const lottery = record.lottery && withEntriesMoved(record.lottery, entryNow);
  return {
    ...record,
    members: record.members.map(entryNow),
    lottery,
    byHand: record.byHand.map(moved),
    facts: record.facts.map(moved),
  };
}

/** By the user's word. */
export function withSamePerson(inputs: Inputs, study: Study, { entry, row }: LikelySame): Inputs {
  const { roster } = study;
  const known = inputs.memory.students;
  const isMeant = (person: Person): boolean =>
    rowsOfPerson(known, person).includes(entry) &&
    !rowsOfPerson(roster, person).some((each) => roster.term[each] === roster.term[row]);
  const moved = withPersonAs(inputs, isMeant, personAt(roster, row), enrolledIn(study).term[row]);
  const [students, entryOf] = withEntered(known, study, Int32Array.of(row));
  const weeks = moved.memory.weeks.map((record) => withEntryAs(record, entry, entryOf[row]));
  return { ...moved, memory: { ...moved.memory, students, weeks } };
}

export function withDifferentPeople(inputs: Inputs, { keys }: LikelySame): Inputs {
  const { memory } = inputs;
  return { ...inputs, memory: { ...memory, apart: [...(memory.apart ?? []), keys] } };
}
