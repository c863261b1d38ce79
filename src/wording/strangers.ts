import type { FileReport, Reading } from '../describe/reading';
import { titleOf } from '../roster/columns';
import type { Match } from '../roster/person';
import { quotedList } from '../text/message';
import { say } from '../text/say';

/**
 * For each running term whose log has people who are not on the roster, while students on it have no rows: they may
 * be the same people, who would be listed as inactive. It names nobody.
 */
export function strangerWarnings(
  { terms, files }: Pick<Reading, 'terms' | 'files'>,
  matches: Match[],
): string[] {
  return terms.flatMap(({ id, position, covers, untold }) => {
    if (!covers) return [];
    const logs = files.filter(({ term, role }) => term === position && role === 'activity');
    const decided = new Set(
      matches.filter(({ term, person }) => term === id && !person).map(({ who }) => who),
    );
    const strangersIn = ({ unmatched }: FileReport): string[] =>
      unmatched.filter(({ who, why }) => why === 'unknown' && !decided.has(who)).map(({ who }) => who);
    const strangers = new Set(logs.flatMap(strangersIn)).size;
    if (!strangers) return [];
    const absent = logs[0].missing.filter(
      (student) => !untold?.includes(student) && logs.every(({ missing }) => missing.includes(student)),
    );
    if (!absent.length) return [];
    const titles = logs.filter((log) => strangersIn(log).length).map((log) => titleOf(log));
    return say('students.strangers', { absent: absent.length, strangers, files: quotedList(titles, 3) });
  });
}
