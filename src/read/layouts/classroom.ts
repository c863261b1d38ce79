import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { looksLikeDate } from '../dates';
import { textAt } from '../dictionary';
import { looksNumeric, numberAt, readNumbers } from '../numbers';
import type { Meaning } from '../table';
import type { Head, Layout } from './layout';
import { marksIn, unmarkedShareOf } from './progress';
import { described, has, meaningOf, mostly, shownBy, without } from './shaping';

const HEADING = /^(date|points|class average)$/;
const IDENTITY = /^(last name|first name|email( address)?)$/;
const BY_POSITION: Meaning[] = ['last-name', 'first-name', 'email'];
const EMAIL = BY_POSITION.indexOf('email');
const HEADING_ROWS = 3;

/** Where the names and e-mail addresses are, and the row of points or −1. */
interface Positions {
  identities: number[];
  points: number;
}

function inEnglish(head: Head): Positions | undefined {
  if (!has(head, /^last name$/, /^email/)) return undefined;
  const identities = [...head.words.keys()].filter((j) => IDENTITY.test(head.words[j]));
  const labels = head.rows
    .slice(0, HEADING_ROWS)
    .map((row) => plain(identities.map((j) => row[j]).join(' ')));
  const points = labels.indexOf('points');
  return points >= 0 || labels.includes('date') ? { identities, points } : undefined;
}

/** Every student has an e-mail address, and a heading has one label in place of all three identities. */
const isLabel = (identities: string[]): boolean =>
  identities.filter(Boolean).length <= 1 && !identities.some((text) => text.includes('@'));

/** A row of due dates, then a row of points, come before the students. */
function byStructure({ rows, cells }: Head): Positions | undefined {
  if (rows.length < HEADING_ROWS || !mostly(cells(EMAIL), /@/)) return undefined;
  if (!rows.slice(0, 2).every((row) => isLabel(row.slice(0, EMAIL + 1)))) return undefined;
  const [dates, points] = rows.slice(0, 2).map((row) => row.slice(EMAIL + 1).filter(Boolean));
  const areDates = dates.every((cell) => looksLikeDate(cell) || !looksNumeric(cell));
  const arePoints = points.length > 0 && points.every(looksNumeric);
  return areDates && arePoints ? { identities: [...BY_POSITION.keys()], points: 1 } : undefined;
}

const positionsIn = (head: Head): Positions | undefined => inEnglish(head) ?? byStructure(head);

export const classroom: Layout = {
  about: { id: 'classroom', label: message('read.classroom'), role: 'students' },
  recognises: (head) => positionsIn(head) !== undefined,
  shape(read, head) {
    const { identities, points } = positionsIn(head)!;
    const isEnglish = inEnglish(head) !== undefined;
    const table = described(read, (column, position) => {
      if (identities.includes(position))
        return { meaning: isEnglish ? meaningOf(column.name, []) : BY_POSITION[position] };
      if (/^overall/i.test(column.name))
        return { meaning: 'outcome', maximum: readNumbers(column).isPercentage ? 100 : undefined };
      const maximum = points < 0 ? undefined : numberAt(column, points) || undefined;
      // In an unknown language, a column with no points may be the overall grade.
      return maximum || isEnglish ? { meaning: 'mark', maximum } : {};
    });
    const isHeading = (row: number): boolean => {
      const texts = identities.map((j) => textAt(read.columns[j], row));
      return isEnglish ? HEADING.test(plain(texts.join(' '))) : isLabel(texts);
    };
    const students = without(table, {
      reason: message('read.classroomHeadings'),
      holds: isHeading,
      shown: shownBy(read.columns[identities[0]]),
    });
    return { ...students, unmarkedShare: unmarkedShareOf(marksIn(students.columns)) };
  },
};
