// The sections of a running term whose files stop before those of the rest.
import { studentOfPerson } from '../build/join';
import { kindOfLog, type Source } from '../build/source';
import type { JoinedTerm } from '../build/term';
import { marksIn } from '../read/layouts/progress';
import type { Column, Table } from '../read/table';
import { append, named, titleOf } from '../roster/columns';
import type { Day } from './daily-use';
import type { Entry } from './entry';
import { MOST_DAYS_APART, studentDays } from './reach';
import type { Awaited } from './reading';

/** A log or table of marks, by days of term. */
export interface Reached {
  source: Source;
  use: Day[];
  days: number;
  /** Whether its own date of export says how far it reaches. */
  isStamped: boolean;
}

interface Group {
  name: string;
  students: number[];
}

/** A few students change sections, and so are in another's files. */
const MOST_MOVED = 0.1;
/** The chance, under which no group is taken to have stayed away together. */
const TOO_UNLIKELY = 0.001;
/** A file with no date of export may stop early by chance, until so many student-days would be lacking. */
const FEWEST_LACKING = 5;

/** Each section's register has headers of its own. */
const kindOf = ({ source }: Reached): string =>
  `${source.settings.role} ${source.table.layout?.id ?? (source.settings.found.cells ? '' : kindOfLog(source))}`;

function studentsIn(files: Reached[]): Set<number> {
  const all = files.flatMap(({ source }) => [...studentOfPerson(source.join)]);
  return new Set(all.filter((student) => student >= 0));
}

function groupsBy({ codes, values }: Column, students: Set<number>): Group[] {
  const byName = new Map<string, number[]>();
  for (const student of students) if (codes[student]) append(byName, values[codes[student]], student);
  return [...byName].map(([name, own]) => ({ name, students: own }));
}

/** Of some groups, those that the later files leave out, though they have most of the other students. */
function leftOutOf(inLater: Set<number>, groups: Group[], known: Set<number>): Group[] {
  const countInLater = (students: number[]): number => students.filter((each) => inLater.has(each)).length;
  const absent = groups.filter(({ students }) => countInLater(students) <= MOST_MOVED * students.length);
  const inAbsent = new Set(absent.flatMap(({ students }) => students));
  const others = [...known].filter((student) => !inAbsent.has(student));
  const present = countInLater(others);
  const chanceOfAbsence = (others.length - present + 1) / (others.length + 2);
  if (2 * present <= Math.max(others.length, inLater.size)) return [];
  return absent.filter(({ students }) => groups.length * chanceOfAbsence ** students.length < TOO_UNLIKELY);
}

/** The first day on which the other sections did so much that the earlier files must lack something. */
function firstDayLacking(earlier: Reached[], later: Reached[], from: number): number | undefined {
  const [own, theirs] = [earlier, later].map((files) => files.flatMap(({ use }) => use));
  const pace = studentDays(own) / studentDays(theirs.filter(({ day }) => day < from));
  const since = theirs.filter(({ day }) => day >= from).sort((a, b) => a.day - b.day);
  if (earlier.some(({ isStamped }) => isStamped)) return since.length ? from : undefined;
  let lacking = 0;
  return since.find(({ students }) => (lacking += pace * students) >= FEWEST_LACKING)?.day;
}

function awaitedAmong(alike: Reached[], term: JoinedTerm): Awaited[] {
  const reaches = [...new Set(alike.map(({ days }) => days))].sort((a, b) => a - b);
  const columns = [
    ...term.stacks.map(({ sections }) => sections),
    ...term.sectionColumns.flatMap((name) => named(term.columns, name) ?? []),
  ];
  return reaches.slice(0, -1).flatMap((reach) => {
    const [earlier, later] = [
      alike.filter(({ days }) => days === reach),
      alike.filter(({ days }) => days > reach),
    ];
    const [inEarlier, inLater] = [earlier, later].map(studentsIn);
    const byFile = earlier.map((each) => ({
      name: titleOf(each.source.table),
      students: [...studentsIn([each])],
    }));
    const known = new Set([...inEarlier, ...inLater]);
    const behind = [...columns.map((column) => groupsBy(column, inEarlier)), byFile]
      .map((groups) => leftOutOf(inLater, groups, known))
      .find(({ length }) => length);
    const days = behind && firstDayLacking(earlier, later, reach);
    return days === undefined ? [] : behind!.map(({ name }) => ({ name, days }));
  });
}

/** By their logs, registers and tables of dated marks. */
export function awaitedByRecords(files: Reached[], term: JoinedTerm): Awaited[] {
  const byKind = new Map<string, Reached[]>();
  for (const file of files) append(byKind, kindOf(file), file);
  return [...byKind.values()].flatMap((alike) => awaitedAmong(alike, term));
}

/** By the days on which their gradebooks were exported. */
export function awaitedByGradebooks(entries: Entry[], startDay: number): Awaited[] {
  const dayOf = ({ downloadedDay }: Table): number => downloadedDay ?? NaN;
  const dated = entries.filter(
    ({ draft, table }) => draft.section && marksIn(table.columns).length && dayOf(table),
  );
  const latest = Math.max(...dated.map(({ table }) => dayOf(table)));
  return dated
    .filter(({ table }) => latest - dayOf(table) > MOST_DAYS_APART)
    .map(({ draft, table }) => ({ name: draft.section!, days: Math.max(0, dayOf(table) - startDay + 1) }));
}
