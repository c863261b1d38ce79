// Which of the people in a log are students, where there is no roster to say.
import { everyoneInLogs } from '../build/log-people';
import { textAt } from '../read/dictionary';
import type { Table } from '../read/table';
import { columnOf, groupRows } from '../roster/columns';
import { tidyKey } from '../roster/key-spelling';
import type { Match } from '../roster/person';
import type { OfLogs } from '../roster/resolved';
import type { TableDraft } from '../roster/settings';
import { message } from '../text/message';
import * as words from '../text/words';
import { earlierClassIn } from './earlier-class';
import type { Inquiry } from './inquiry';
import type { LoggedPerson, TermReport } from './reading';

/** In place of a key column, this marks a match that says whether someone in a log is a student at all. */
const WHO_IS_STUDENT = '(people in the log)';

const MOST_ASKED = 50;
/** Moodle's first account is always the guest's. */
const GUEST_ID = '1';

type Doubt = 'account' | 'staffRole' | 'unlike' | 'unenrolled';

export const sayingIfStudent = (term: number, { who, key }: LoggedPerson, isStudent: boolean): Match => ({
  term,
  column: WHO_IS_STUDENT,
  who,
  person: isStudent ? { key, aliases: [] } : null,
});

/** Those whom a log's own column of roles calls something other than a student. */
function staffByRole(log: Table, idColumn: string): string[] {
  const role = log.columns.find(({ name }) => words.isRoleHeader(name));
  if (!role) return [];
  const ids = columnOf(log, idColumn);
  const rows = [...groupRows(log, [ids, role]).firstRow];
  const idsWhere = (isStaff: boolean): string[] =>
    rows.filter((row) => words.isStaffRole(textAt(role, row)) === isStaff).map((row) => textAt(ids, row));
  const students = new Set(idsWhere(false));
  return idsWhere(true).filter((id) => !students.has(id));
}

/** Those who were taken off the course as often as they were put on it. */
function unenrolledIn({ accounts }: Table): string[] {
  const balance = new Map<string, number>();
  for (const { id, isLeaving } of accounts?.enrolments ?? [])
    balance.set(id, (balance.get(id) ?? 0) + (isLeaving ? -1 : 1));
  return [...balance].filter(([, times]) => times <= 0).map(([id]) => id);
}

/** An address is judged by what comes before its "@". */
const looksLikeAccount = (cell: string): boolean =>
  /^(0|-1)$/.test(cell) || words.isSystemAccount(cell.replace(/@.*|\d+$/g, '')) || words.hasStaffTitle(cell);

/** What a layout proves is taken, and what only looks like staff is left out until the user answers. */
export function describePeople(
  inquiry: Inquiry,
  { id: term, cautions }: TermReport,
  entries: { table: Table; draft: TableDraft }[],
  columns: OfLogs['columns'],
): LoggedPerson[] {
  const logs = entries.map(({ table }) => table);
  const everyone = everyoneInLogs(logs, columns);
  const isOfEarlierClass = earlierClassIn(entries, columns);
  const count = everyone.filter(isOfEarlierClass).length;
  if (count) cautions.push(message('calendar.earlierClass', { count }));
  const idsOf = (those: (log: Table) => string[] | undefined): Set<string> =>
    new Set(logs.flatMap((log) => those(log) ?? []));
  const staff = idsOf((log) => [...(log.accounts?.staff ?? []), ...staffByRole(log, columns[0].from)]);
  const [withStaffRole, unenrolled] = [idsOf((log) => log.accounts?.withStaffRole), idsOf(unenrolledIn)];
  const unlike = idsOf((log) => log.accounts?.unlikeStudents);
  const nameIn = (cells: string[]): string =>
    cells
      .filter((_, j) => columns[j].meaning.endsWith('name'))
      .join(' ')
      .trim();
  const isGuest = (cells: string[]): boolean =>
    !!logs[0].accounts && cells[0] === GUEST_ID && (!nameIn(cells) || looksLikeAccount(nameIn(cells)));
  function doubtAbout(cells: string[]): Doubt | undefined {
    if (withStaffRole.has(cells[0])) return 'staffRole';
    if (unlike.has(cells[0])) return 'unlike';
    if (unenrolled.has(cells[0])) return 'unenrolled';
    const others = cells.filter((_, j) => !columns[j].meaning.endsWith('name'));
    return [nameIn(cells), ...others].some(looksLikeAccount) ? 'account' : undefined;
  }
  const said = new Map(
    inquiry.byHand.matches
      .filter((match) => match.term === term && match.column === WHO_IS_STUDENT)
      .map(({ who, person }) => [who, !!person]),
  );
  const isKeyedByName = logs[0].layout?.id === 'moodleLog';
  let asked = 0;
  return everyone.map((cells) => {
    const id = columns[0].meaning.endsWith('name') ? '' : cells[0];
    const who = [nameIn(cells), id].filter(Boolean).join(' · ') || cells.find(Boolean)!;
    const key = tidyKey((isKeyedByName ? nameIn(cells) : id) || who);
    if (said.has(who)) return { who, key, isStudent: said.get(who)! };
    if (staff.has(cells[0]) || isGuest(cells) || isOfEarlierClass(cells))
      return { who, key, isStudent: false };
    const why = doubtAbout(cells);
    const person = { who, key, isStudent: !why };
    if (why && asked++ < MOST_ASKED) {
      const choices = [false, true].map((isStudent) => ({
        label: message(isStudent ? 'calendar.isStudent' : 'calendar.isNoStudent'),
        changes: [],
        match: sayingIfStudent(term, person, isStudent),
      }));
      inquiry.ask({
        kind: 'match',
        text: message('calendar.askIfStudent', { who, why }),
        choices,
        holdsUp: false,
      });
    }
    return person;
  });
}
