import { doubtsIn } from '../build/doubts';
import { labelOf, type Join } from '../build/join';
import { logsOf, matchColumn, type JoinedTerm, type TermStudents } from '../build/term';
import { untoldIn } from '../build/unknown';
import { cached } from '../read/cache';
import { personAt, type Match, type Naming } from '../roster/person';
import type { TableSettings } from '../roster/resolved';
import { message, type Message, type Text } from '../text/message';
import type { Inquiry } from './inquiry';
import type { FileReport, TermReport, Unmatched } from './reading';

const MOST_CANDIDATES = 50;
const MOST_ASKED = 200;

/** Those in a table who were not joined to a student, the busiest first. */
export const unmatchedIn = cached((join: Join, roster: Naming[], count: number): Unmatched[] => {
  const { namings, people, studentsOf } = join;
  const doubts = doubtsIn(join, roster, count);
  return [...studentsOf.keys()]
    .filter((person) => !studentsOf[person])
    .map((person): Unmatched => ({
      who: labelOf(namings, person),
      rows: people.sizes[person],
      why: doubts.get(person)?.why ?? 'unknown',
      candidates: doubts.get(person)?.candidates.slice(0, MOST_CANDIDATES) ?? [],
    }))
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

/** What a user needs in order to tell namesakes apart, or to know that they cannot. */
function helpWith({ role, label, settings }: FileReport): Message[] {
  if (role !== 'activity') return [];
  const { keys } = (settings as TableSettings).found;
  if (keys.every(({ kind }) => kind === 'name')) return [message('calendar.mayBeMixed')];
  return label.id === 'read.moodleLog' ? [message('calendar.moodleId')] : [];
}

/** Says of whose activity a term's logs cannot tell, and why. */
export function cautionAboutUntold(report: TermReport, term: JoinedTerm): void {
  if (!logsOf(term).length) return;
  const untold = untoldIn(term);
  report.untold = Object.values(untold).flat();
  for (const why of ['inDoubt', 'unnamed', 'unlogged'] as const)
    if (untold[why].length)
      report.cautions.push(message(`calendar.untold.${why}`, { count: untold[why].length }));
}

export function askAboutMatches(
  inquiry: Inquiry,
  term: number,
  report: FileReport,
  students: TermStudents,
): void {
  const column = matchColumn(report.settings.id ?? []);
  // One answer serves every download of a log.
  const asked = inquiry.reading.questions.flatMap(({ choices }) => choices[0]?.match ?? []);
  const isAsked = (who: string): boolean =>
    asked.some((match) => match.term === term && match.column === column && match.who === who);
  const doubtful = report.unmatched.filter(({ who, why }) => why !== 'unknown' && !isAsked(who));
  for (const { who, why, candidates } of doubtful.slice(0, MOST_ASKED)) {
    const choices = [...candidates, undefined].map((student) => ({
      label: student === undefined ? message('data.nobodyOnRoster') : studentLabel(students, student),
      changes: [],
      match: matchOf({ term, column, who }, students, student),
    }));
    const text = message('ask.match', { who, file: report.file, why });
    const evidence = why === 'namesake' ? helpWith(report) : [];
    inquiry.ask({ kind: 'match', text, evidence, choices, holdsUp: false });
  }
}
