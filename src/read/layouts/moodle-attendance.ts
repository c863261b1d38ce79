// The export of Moodle's Attendance activity: identities, a column for each session with any remarks after it, and totals.
import { message } from '../../text/message';
import { timeInHeader } from '../dated-headers';
import { textAt } from '../dictionary';
import type { Accounts, Table } from '../table';
import type { Head, Layout } from './layout';
import { described, meaningOf } from './shaping';

/** A status, with its points and the session's most: "P (2/2)". */
export const SCORED_STATUS = /^(.{1,4}) \(([\d.,]+)\/([\d.,]+)\)$/;
const LONGEST_ACRONYM = 3;

const sessionsIn = ({ names }: Head): number[] =>
  [...names.keys()].filter((j) => timeInHeader(names[j])?.unit === 'date');

/** A sentence on the student's enrolment, or the arrow that repeats it, stands where nothing was taken. */
function status(text: string): string {
  if (SCORED_STATUS.test(text)) return text;
  return text.length > LONGEST_ACRONYM || text === '←' ? '?' : text;
}

/** Someone for whom the first sessions were not taken had yet to join. */
function joinersIn({ columns, rowCount }: Table, sessions: number[]): Accounts['enrolments'] {
  const names = columns.filter(({ name }) => meaningOf(name, [])?.endsWith('name'));
  const taken = sessions
    .map((j) => columns[j])
    .filter(({ values }) => values.some((text) => SCORED_STATUS.test(text)));
  const joiners: Accounts['enrolments'] = [];
  for (let row = 0; row < rowCount; row++) {
    const first = taken.findIndex((column) => textAt(column, row) !== '?');
    if (first <= 0) continue;
    const name = names.map((column) => textAt(column, row)).join(' ');
    joiners.push({ id: '', name, time: timeInHeader(taken[first].name)!.time, isLeaving: false });
  }
  return joiners;
}

export const moodleAttendance: Layout = {
  about: { id: 'moodleAttendance', label: message('read.moodleAttendance'), role: 'students' },
  recognises: (head) => sessionsIn(head).some((j) => head.cells(j).some((cell) => SCORED_STATUS.test(cell))),
  narrow: (head) => new Map(sessionsIn(head).map((j) => [j, status])),
  shape(table, head) {
    const sessions = sessionsIn(head);
    const isKnown = head.names.some((name) => meaningOf(name, []) === 'id');
    // The totals end with the points and their percentage. A column that someone has added after them may be the outcome.
    const points = head.names.findIndex(
      (_, k) => k > sessions.at(-1)! && /^[\d.,]+ \/ /.test(head.cells(k)[0]),
    );
    const accounts = {
      staff: [],
      withStaffRole: [],
      unlikeStudents: [],
      enrolments: joinersIn(table, sessions),
    };
    return described({ ...table, accounts }, ({ name }, j) => {
      if (sessions.includes(j)) return {};
      const identity = meaningOf(name, []);
      // One declared key would hide the rest, so headers in an unknown language are left to their contents.
      if (identity) return isKnown ? { meaning: identity } : {};
      return j > sessions[0] && (points < 0 || j <= points + 1) ? { meaning: 'never' } : {};
    });
  },
};
