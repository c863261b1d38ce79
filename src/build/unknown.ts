// The students of whom a term's logs cannot tell. To have no row in a log means no activity only for the rest.
import { sum } from '../numeric/summary';
import { cached } from '../read/cache';
import { append, named } from '../roster/columns';
import { doubtsIn, unclaimed, undecided } from './doubts';
import { alikeNamings, counterpartOf, labelOf } from './join';
import { kindOfLog, type Source } from './source';
import { logsOf, type JoinedTerm } from './term';

export interface Untold {
  /** Rows that may be theirs wait for the user to say whose they are. */
  inDoubt: number[];
  /** The roster lacks what the log names people by, and the log has people who are matched to nobody. */
  unnamed: number[];
  /** Nobody of their section is in any log. */
  unlogged: number[];
}

const SMALLEST_SECTION = 3;
/** The chance, under which a section is not taken to have stayed away to the last student. */
const TOO_UNLIKELY = 0.001;

/** 1 for each student who has no row in any of some tables. */
function absentFrom(sources: Source[], count: number): Uint8Array {
  const lacking = new Uint16Array(count);
  for (const { join } of sources) for (const student of unclaimed(join, count)) lacking[student]++;
  return Uint8Array.from(lacking, (tables) => Number(tables === sources.length));
}

function unnamedBy({ join }: Source, { namings, students }: JoinedTerm): number[] {
  if (!undecided(join).some((person) => labelOf(join.namings, person))) return [];
  const compared = alikeNamings(join.namings, namings).map(([, theirs]) => theirs);
  compared.push(counterpartOf(join.namings[0], namings));
  return [...students.ids.keys()].filter((student) => compared.every(({ values }) => !values[student]));
}

/** Each way of parting the students into sections, as a value for each student. */
function sectionsOf({ students, columns, sectionColumns }: JoinedTerm): ArrayLike<string | number>[] {
  return [students.classes, ...sectionColumns.flatMap((name) => named(columns, name)?.codes ?? [])];
}

function inUnloggedSections(term: JoinedTerm, isAbsent: Uint8Array): number[] {
  const absent = sum(isAbsent);
  return sectionsOf(term).flatMap((sectionOf) => {
    const sections = new Map<string | number, number[]>();
    for (let student = 0; student < isAbsent.length; student++) append(sections, sectionOf[student], student);
    const silent = [...sections.values()].filter((own) => own.every((student) => isAbsent[student]));
    const inSilent = sum(silent.map(({ length }) => length));
    const chanceOfAbsence = (absent - inSilent + 1) / (isAbsent.length - inSilent + 2);
    return silent
      .filter(({ length }) => length >= SMALLEST_SECTION && chanceOfAbsence ** length < TOO_UNLIKELY)
      .flat();
  });
}

/** The students who have no row in some tables of one kind, while rows that may be theirs wait for an answer. */
export function inDoubtAmong(sources: Source[], { namings, students }: JoinedTerm): number[] {
  const count = students.ids.length;
  const isAbsent = absentFrom(sources, count);
  const doubts = sources.flatMap(({ join }) => [...doubtsIn(join, namings, count).values()]);
  const candidates = new Set<number>();
  for (const doubt of doubts) for (const student of doubt.candidates) candidates.add(student);
  return [...candidates].filter((student) => isAbsent[student]);
}

/** By their places in the term. */
export const untoldIn = cached((term: JoinedTerm): Untold => {
  const count = term.students.ids.length;
  const logs = logsOf(term);
  if (!logs.length) return { inDoubt: [], unnamed: [], unlogged: [...term.students.ids.keys()] };
  const byKind = new Map<string, Source[]>();
  for (const log of logs) append(byKind, kindOfLog(log), log);
  const [inDoubt, unnamed] = [new Set<number>(), new Set<number>()];
  for (const alike of byKind.values()) {
    const isAbsent = absentFrom(alike, count);
    for (const student of inDoubtAmong(alike, term)) inDoubt.add(student);
    for (const student of alike.flatMap((log) => unnamedBy(log, term)))
      if (isAbsent[student]) unnamed.add(student);
  }
  const unlogged = new Set(inUnloggedSections(term, absentFrom(logs, count)));
  return { inDoubt: [...inDoubt], unnamed: [...unnamed], unlogged: [...unlogged] };
});
