import { extent } from '../../numeric/summary';
import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { isTotal } from '../../text/words';
import { gradesOf } from '../grades';
import { readNumbers } from '../numbers';
import { MOST_OVER } from '../out-of';
import type { Column, Meaning } from '../table';
import { about, ITEM } from './blackboard-header';
import { isCourseTotal, withCourseTotal } from './blackboard-total';
import type { Head, Layout } from './layout';
import { marksIn, unmarkedShareOf } from './progress';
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

const NO_ITEM = /^(last name|first name|user ?name|student id|last access|availability|child course.*)$/;
const RULES: Rules = [
  [/^child course/, 'background'],
  [/access|avail/, 'never'],
];
/** For headers in an unknown language. */
const BY_POSITION: Meaning[] = ['last-name', 'first-name', 'id', 'id'];
const IDENTITY_COLUMNS = 6;

/** Ultra's items have no closing number, so they are whatever is not about the student. */
function isItem(head: Head, position: number): boolean {
  const name = head.names[position];
  if (ITEM.test(name) || /^overall grade/i.test(name)) return true;
  if (has(head, /^last name$/, /^username$/)) return !NO_ITEM.test(head.words[position]);
  return position >= IDENTITY_COLUMNS && !head.names.some((each) => ITEM.test(each));
}

function isCalculated(column: Column): boolean {
  const { item, points, isUpTo } = about(column);
  if (isUpTo || isCourseTotal(item)) return true;
  // "Total internal reflection" is a piece of work, and "Quiz total" is not.
  const telling = Number.isNaN(points) ? item : plain(item).split(' ').at(-1)!;
  return isTotal(telling) && !/final/i.test(telling);
}

/** In an unknown language, only its values show that a column is a percentage. */
function maximumOf(column: Column): number | undefined {
  const { points, isPercentage } = about(column);
  const [, highest] = extent(readNumbers(column).numbers);
  const isOverPoints = highest > MOST_OVER * points && highest <= 100;
  return isPercentage || isOverPoints ? 100 : points || undefined;
}

function describeItem(column: Column): Partial<Column> {
  const { item, isWording } = about(column);
  const isGraded = isWording && !!gradesOf(column) && !isCalculated(column);
  if (isWording) return { meaning: 'never', item: isGraded ? item : undefined };
  if (!isCalculated(column)) return { meaning: 'mark', item, maximum: maximumOf(column) };
  return { meaning: 'never', maximum: hasNumbers(column) ? maximumOf(column) : undefined };
}

export const blackboard: Layout = {
  about: { id: 'blackboard', label: message('read.blackboard'), role: 'students' },
  recognises: (head) =>
    head.names.some((name) => ITEM.test(name)) || has(head, /^overall grade/, /^username$/),
  shape(read, head) {
    const people = described(read, (column, position) => {
      if (isItem(head, position)) return {};
      return { meaning: meaningOf(column.name, RULES) ?? BY_POSITION[position] ?? 'never' };
    });
    const username = find(people, /^user ?name$/) ?? people.columns.find(({ meaning }) => meaning === 'id');
    const students = without(people, {
      reason: message('read.previewAccounts'),
      holds: where(username, /_previewuser$/i),
      shown: shownBy(username),
    });
    const table = described(students, (column) => (column.meaning ? {} : describeItem(column)));
    const unmarkedShare = unmarkedShareOf(marksIn(table.columns), (mark) => about(mark).points);
    return noted(withCourseTotal({ ...table, unmarkedShare }), message('read.blackboardOmits'));
  },
};
