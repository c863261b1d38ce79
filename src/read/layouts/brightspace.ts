import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { columnFrom, rewritten, textAt } from '../dictionary';
import { numberAt } from '../numbers';
import type { Column, Table } from '../table';
import type { Layout } from './layout';
import {
  asPercentage,
  described,
  find,
  has,
  hasNumbers,
  meaningOf,
  where,
  withMeanings,
  without,
} from './shaping';

const POINTS = /^(.*?)[ _]Points[ _]Grade(?:[ _]<.*?Max[ _]?Points:([\d.]+).*>)?$/i;
const GRADES = /\b(grade|symbol|subtotal|numerator|denominator|indicator)\b/;

/** The adjusted grade where a student has one, or else the calculated one. Denominators differ by row. */
function finalGrade(table: Table): Column[] {
  const fractions = ['adjusted', 'calculated'].flatMap((kind) => {
    const [top, bottom] = ['numerator', 'denominator'].map((part) =>
      find(table, new RegExp(`^${kind} final grade ${part}$`)),
    );
    return hasNumbers(top) && hasNumbers(bottom) ? [asPercentage(top, (row) => numberAt(bottom, row))] : [];
  });
  const first = (row: number): string => fractions.map((each) => textAt(each, row)).find(Boolean) ?? '';
  return fractions.length
    ? [{ ...fractions[0], ...columnFrom('Final grade (%)', table.rowCount, first) }]
    : [];
}

export const brightspaceGrades: Layout = {
  about: { id: 'brightspaceGrades', label: message('read.brightspaceGrades'), role: 'students' },
  recognises: (head) =>
    has(head, /^end of line indicator$/) ||
    has(head, /^(org defined id|username)$/, /points grade|final grade numerator/),
  shape(read) {
    const table = described(read, (column) => {
      const [, item, maximum] = POINTS.exec(column.name) ?? [];
      if (item) return { meaning: 'mark', item, maximum: Number(maximum) || undefined };
      if (GRADES.test(plain(column.name))) return { meaning: 'never' };
      const meaning = meaningOf(column.name, [[/^(sections?|groups?)\b/, 'background']]) ?? 'never';
      return meaning === 'id' ? { ...rewritten(column, (id) => id.replace(/^#/, '')), meaning } : { meaning };
    });
    const demos = table.columns
      .filter(({ meaning }) => meaning === 'id' || meaning === 'last-name')
      .map((column) => where(column, /^zz(student|demo)|\bdemo[._ ]?student|student[._ ]?demo/i));
    const students = without(table, {
      reason: message('read.demoStudent'),
      holds: (row) => demos.some((isDemo) => isDemo(row)),
    });
    return { ...students, columns: [...students.columns, ...finalGrade(students)] };
  },
};

export const brightspaceAccess: Layout = {
  about: {
    id: 'brightspaceAccess',
    label: message('read.brightspaceAccess'),
    role: 'activity',
    overlaps: true,
  },
  recognises: (head) => has(head, /^org unit id$/, /^user id$/, /^day accessed$/),
  shape: (table) =>
    withMeanings(
      table,
      [
        [/^day accessed$/, 'time'],
        [/^org unit id$/, 'resource'],
      ],
      'never',
    ),
};

export const brightspaceUsers: Layout = {
  about: {
    id: 'brightspaceUsers',
    label: message('read.brightspaceUsers'),
    role: 'students',
    isBridge: true,
  },
  recognises: (head) => has(head, /^user id$/, /^org defined id$/, /^user ?name$/),
  shape: (table) =>
    withMeanings(
      table,
      [
        [/^user ?name$/, 'id'],
        [/role|version|middle/, 'never'],
      ],
      'never',
    ),
};
