import { alikeNamings, labelOf, type Join } from '../build/join';
import { matchColumn, type TermStudents } from '../build/term';
import { rowsWhere } from '../numeric/rows';
import { cached } from '../read/cache';
import { personAt, type Match, type Naming } from '../roster/person';
import { message, type Text } from '../text/message';
import { nearlySame, wordsOf } from '../text/spelling';
import type { Inquiry } from './inquiry';
import type { FileReport, Unmatched } from './reading';

const MOST_CANDIDATES = 50;
const MOST_COMPARISONS = 250_000;
const MOST_ASKED = 200;

/** The students whom no person turned out to be. */
export function unclaimed({ studentsOf }: Join, count: number): number[] {
  const isClaimed = new Uint8Array(count);
  for (const found of studentsOf) for (const student of found ?? []) isClaimed[student] = 1;
  return [...rowsWhere(count, (student) => !isClaimed[student])];
}

/** For each of some people, the unclaimed students whose name or address is close to theirs. */
function nearMatches(people: number[], free: number[], pairs: Naming[][]): Map<number, number[]> {
  const near = new Map<number, number[]>();
  if (!people.length || people.length * free.length > MOST_COMPARISONS) return near;
  for (const [ours, theirs] of pairs) {
    const freeWords = free.map((student) => wordsOf(theirs.values[student]));
    for (const person of people.filter((each) => !near.has(each))) {
      const words = wordsOf(ours.values[person]);
      const students = free.filter((_, i) => nearlySame(words, freeWords[i]));
      if (students.length) near.set(person, students);
    }
  }
  return near;
}

/** Those in a table who were not joined to a student, the busiest first. */
export const unmatchedIn = cached((join: Join, roster: Naming[], count: number): Unmatched[] => {
  const { namings, people, studentsOf, how, namesakes } = join;
  const left = [...studentsOf.keys()].filter((person) => !studentsOf[person]);
  const undecided = left.filter((person) => !how[person]);
  const near = nearMatches(undecided, unclaimed(join, count), alikeNamings(namings, roster));
  const doubtAbout = (person: number): Pick<Unmatched, 'why' | 'candidates'> => {
    const candidates = namesakes.get(person) ?? near.get(person);
    if (!candidates) return { why: 'unknown', candidates: [] };
    return {
      why: namesakes.has(person) ? 'namesake' : 'near',
      candidates: candidates.slice(0, MOST_CANDIDATES),
    };
  };
  return left
    .map((person) => ({ who: labelOf(namings, person), rows: people.sizes[person], ...doubtAbout(person) }))
    .sort((a, b) => b.rows - a.rows);
});

/** "Ana Lee (0410)". */
export function studentLabel({ ids, identity }: TermStudents, student: number): Text {
  const name = identity.find(({ kind }) => kind === 'name')?.values[student];
  return name && name !== ids[student] ? message('data.nameAndId', { name, id: ids[student] }) : ids[student];
}

/** Says that someone in a file is one of a term's students or, with none given, nobody on the roster. */
export function matchOf(
  { term, column, who }: Omit<Match, 'person'>,
  students: TermStudents,
  student?: number,
): Match {
  const made = { term, column, who };
  if (student === undefined) return { ...made, person: null };
  return { ...made, person: personAt(students, student), inClass: students.classes[student] || undefined };
}

export function askAboutMatches(
  inquiry: Inquiry,
  term: number,
  report: FileReport,
  students: TermStudents,
): void {
  const doubtful = report.unmatched.filter(({ why }) => why !== 'unknown');
  for (const { who, why, candidates } of doubtful.slice(0, MOST_ASKED)) {
    const choices = [...candidates, undefined].map((student) => ({
      label: student === undefined ? message('data.nobodyOnRoster') : studentLabel(students, student),
      changes: [],
      match: matchOf({ term, column: matchColumn(report.settings.id!), who }, students, student),
    }));
    const text = message('ask.match', { who, file: report.file, why });
    inquiry.ask({ kind: 'match', text, choices, holdsUp: false });
  }
}
