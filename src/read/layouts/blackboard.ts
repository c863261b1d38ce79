import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { isTotal } from '../../text/words';
import { readNumbers } from '../numbers';
import type { Column, Meaning } from '../table';
import type { Layout } from './layout';
import {
  asPercentage,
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

/** "Quiz 1 [Total Pts: up to 10 Score] |51772". The closing number is the sign in any language. */
const ITEM = /^(.*?)\s*(?:\[([^[\]]*)\])?\s*\|\s*\d+$/;
const COURSE_TOTALS = [/^overall grade$/, /^(weighted total|total ponderad[oa])$/, /^(total|gesamt|totaal)$/];
const NO_ITEM = /^(last name|first name|user ?name|student id|last access|availability|child course.*)$/;
const RULES: Rules = [
  [/^child course/, 'background'],
  [/access|avail/, 'never'],
];
/** For headers in an unknown language. */
const BY_POSITION: Meaning[] = ['last-name', 'first-name', 'id', 'id'];

function about(column: Column): { item: string; detail: string; points: number } {
  const [, item = column.name, detail = ''] = ITEM.exec(column.name) ?? [];
  const written = /\d[\d.,]*/.exec(detail)?.[0] ?? '';
  return { item, detail, points: readNumbers({ ...column, values: [written] }).numbers[0] };
}

export const blackboard: Layout = {
  about: { id: 'blackboard', label: message('read.blackboard'), role: 'students' },
  recognises: (head) =>
    head.names.some((name) => ITEM.test(name)) || has(head, /^overall grade/, /^username$/),
  shape(read, head) {
    // Ultra's items have no closing number, so they are whatever is not about the student.
    const firstItem = has(head, /^last name$/, /^username$/) ? 0 : 6;
    const items = read.columns.filter(
      ({ name }, position) =>
        ITEM.test(name) ||
        /^overall grade/i.test(name) ||
        (position >= firstItem && !NO_ITEM.test(plain(name))),
    );
    const outcome = COURSE_TOTALS.flatMap((total) =>
      items.filter((each) => total.test(plain(about(each).item))),
    ).find(hasNumbers);
    const table = described(read, (column, position) => {
      if (!items.includes(column))
        return { meaning: meaningOf(column.name, RULES) ?? BY_POSITION[position] ?? 'never' };
      const { item, detail, points } = about(column);
      const isPercentage = /percent|porcent|prozent/i.test(detail) || readNumbers(column).isPercentage;
      if (column === outcome) {
        return isPercentage || !(points > 0)
          ? { meaning: 'outcome', maximum: isPercentage ? 100 : undefined }
          : asPercentage(column, () => points);
      }
      const isCalculated = /up to|hasta|bis zu/i.test(detail) || (isTotal(item) && !/final/i.test(item));
      if (isCalculated || /\b(letter|text)$/i.test(detail)) return { meaning: 'never' };
      return { meaning: 'mark', item, maximum: isPercentage ? 100 : points || undefined };
    });
    const username = find(table, /^user ?name$/) ?? table.columns.find(({ meaning }) => meaning === 'id');
    return noted(
      without(table, {
        reason: message('read.previewAccounts'),
        holds: where(username, /_previewuser$/i),
        shown: shownBy(username),
      }),
      message('read.blackboardOmits'),
    );
  },
};
