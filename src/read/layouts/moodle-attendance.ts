// The export of Moodle's Attendance activity: identities, a column for each session with any remarks after it, and totals.
import { message } from '../../text/message';
import { timeInHeader } from '../dated-headers';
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
    return described(table, ({ name }, j) => {
      if (sessions.includes(j)) return {};
      const identity = meaningOf(name, []);
      // One declared key would hide the rest, so headers in an unknown language are left to their contents.
      if (identity) return isKnown ? { meaning: identity } : {};
      return j > sessions[0] && (points < 0 || j <= points + 1) ? { meaning: 'never' } : {};
    });
  },
};
