import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { textAt } from '../dictionary';
import { numberAt, readNumbers } from '../numbers';
import type { Layout } from './layout';
import { described, has, meaningOf, shownBy, without } from './shaping';

const HEADING = /^(date|points|class average)$/;
const IDENTITY = /^(last name|first name|email( address)?)$/;

export const classroom: Layout = {
  about: { id: 'classroom', label: message('read.classroom'), role: 'students' },
  recognises: (head) =>
    has(head, /^last name$/, /^email/) &&
    head.words.some(
      (word, j) =>
        IDENTITY.test(word) &&
        head
          .cells(j)
          .slice(0, 3)
          .some((cell) => /^(date|points)$/i.test(cell)),
    ),
  shape(read, head) {
    const identities = read.columns.filter((_, j) => IDENTITY.test(head.words[j]));
    const labelOf = (row: number): string => plain(identities.map((column) => textAt(column, row)).join(' '));
    const points = [0, 1, 2].find((row) => row < read.rowCount && labelOf(row) === 'points');
    const table = described(read, (column) => {
      if (identities.includes(column)) return { meaning: meaningOf(column.name, []) };
      if (/^overall/i.test(column.name))
        return { meaning: 'outcome', maximum: readNumbers(column).isPercentage ? 100 : undefined };
      return {
        meaning: 'mark',
        maximum: points === undefined ? undefined : numberAt(column, points) || undefined,
      };
    });
    return without(table, {
      reason: message('read.classroomHeadings'),
      holds: (row) => HEADING.test(labelOf(row)),
      shown: shownBy(identities[0]),
    });
  },
};
