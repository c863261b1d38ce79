import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { textAt } from '../dictionary';
import { numberAt } from '../numbers';
import type { Layout } from './layout';
import {
  described,
  find,
  has,
  hasNumbers,
  meaningOf,
  noted,
  shownBy,
  where,
  without,
  type Rules,
} from './shaping';

const ASSIGNMENT = /^(.*\S) \(\d+\)$/;
const TOTAL = /\b(current|final|override) (points|score|grade|status)\b/;
/** The best first. Final counts missing work as zero, as the course's result does. */
const COURSE_TOTALS = ['final score', 'unposted final score', 'current score', 'unposted current score'];
const RULES: Rules = [[/^(section|root account)$/, 'background']];

export const canvasGrades: Layout = {
  about: { id: 'canvasGrades', label: message('read.canvasGrades'), role: 'students' },
  recognises: (head) =>
    (has(head, /^id$/, /^(sis login id|section)$/) &&
      head.names.some((name) => ASSIGNMENT.test(name) || TOTAL.test(plain(name)))) ||
    (head.names.some((name) => ASSIGNMENT.test(name)) && has(head, /^id$/, /\bsis\b/)),
  shape(read, head) {
    const id = find(read, /^id$/)!;
    const at = Math.max(
      0,
      head.words.findIndex((word) => /^(student|last ?name)$/.test(word)),
    );
    // The rows of posting policy and of points possible have no id, in any language.
    const isHeading = (row: number): boolean => row < 3 && !id.codes[row];
    const points = [2, 1, 0].find(
      (row) => row < read.rowCount && isHeading(row) && read.columns[at].codes[row],
    );
    const totals = COURSE_TOTALS.map((total) => read.columns.find(({ name }) => plain(name) === total));
    const last = read.columns.findLastIndex(({ name }) => ASSIGNMENT.test(name));
    const outcome = totals.find(hasNumbers);
    let table = described(read, (column, position) => {
      const item = ASSIGNMENT.exec(column.name)?.[1];
      if (column === outcome) return { meaning: 'outcome', maximum: 100 };
      if (item)
        return {
          meaning: 'mark',
          item,
          maximum: points === undefined ? undefined : numberAt(column, points) || undefined,
        };
      if (TOTAL.test(plain(column.name)) || (last > at && position > last)) return { meaning: 'never' };
      return { meaning: meaningOf(column.name, RULES) ?? (position === at ? 'name' : 'never') };
    });
    table = without(table, {
      reason: message('read.canvasHeadings'),
      holds: isHeading,
      shown: shownBy(table.columns[at]),
    });
    const { columns } = table;
    const hasTestLogin = columns
      .filter(({ meaning }) => meaning === 'id')
      .map((column) => where(column, /^[\da-f]{40}$/));
    const isLast = (row: number): boolean => row === table.rowCount - 1;
    const isTest = (row: number): boolean =>
      /^(student, test|test student)$/i.test(textAt(columns[at], row)) ||
      (isLast(row) && hasTestLogin.some((test) => test(row) && !test(0)));
    return noted(
      without(table, { reason: message('read.testStudent'), holds: isTest, shown: shownBy(columns[at]) }),
      message('read.canvasOmits'),
    );
  },
};
