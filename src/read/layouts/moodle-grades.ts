import { message } from '../../text/message';
import { plain } from '../../text/spelling';
import { readNumbers } from '../numbers';
import type { Column, Meaning } from '../table';
import type { Head, Layout } from './layout';
import { described, hasNumbers, meaningOf, mostly, noted, type Rules } from './shaping';

/** "Quiz: Week 1 (Real)", and "(2)" where the header came twice. */
const ITEM = /^(.*\S)\s*\(([^()\d]+)\)( \(\d+\))?$/;
const DISPLAY =
  /^(real|brut|punkte|punteggio|percent\w*|porcent\w*|pourcentage|prozentsatz|letter|letra|lettre)$/;
const COURSE_TOTAL =
  /^(course total|total (del|do|da|du) (curso|disciplina|cours|curs)|kurs gesamt|totale corso|cursustotaal)$/;
const CATEGORY_TOTAL = /^(total|totale|summe)\b|\b(total|gesamt|totaal)$/;
const RULES: Rules = [
  [/^(suspend|gesperrt|sospeso)/, 'never'],
  [/identifi|\bid\b|matricola|usuario|utilisateur|anmeldename/, 'id'],
];

const displayOf = (name: string): string => plain(ITEM.exec(name)?.[2] ?? '');
const itemOf = (name: string): string => ITEM.exec(name)?.[1] ?? name;
const endsInStamp = ({ names, cells }: Head): boolean =>
  mostly(cells(names.length - 1), /^1(\D?\d{3}){3}([.,]0+)?$/);

/** Of an item's displays, the percentage, or else the first with numbers. */
function bestDisplay(displays: Column[]): Column | undefined {
  const numeric = displays.filter(hasNumbers);
  return numeric.find((column) => readNumbers(column).isPercentage) ?? numeric[0];
}

export const moodleGrades: Layout = {
  about: { id: 'moodleGrades', label: message('read.moodleGrades'), role: 'students' },
  recognises: (head) =>
    head.names.some(
      (name) =>
        DISPLAY.test(displayOf(name)) &&
        (displayOf(name) === 'real' || COURSE_TOTAL.test(plain(itemOf(name)))),
    ) ||
    (endsInStamp(head) && ITEM.test(head.names.at(-2) ?? '')),
  shape(table, head) {
    const { columns } = table;
    // "Apellido(s)" is no item.
    const isItem = ({ name }: Column): boolean => displayOf(name).length > 1;
    const items = columns.filter(isItem);
    const known = items.findLast(({ name }) => COURSE_TOTAL.test(plain(itemOf(name))));
    // In an unknown language, the course total is the last item.
    const last = items.some(({ name }) => DISPLAY.test(displayOf(name))) ? undefined : items.at(-1);
    const total = (known ?? last) && itemOf((known ?? last)!.name);
    const firstItem = columns.findIndex(isItem);
    const isNamed =
      firstItem >= 2 &&
      columns
        .slice(0, 2)
        .every(
          ({ name, values }) => meaningOf(name, RULES)?.endsWith('name') ?? !/\d/.test(values[1] ?? '0'),
        );
    const identity = ({ name, values }: Column, position: number): Meaning | undefined => {
      if (isNamed && position < 2)
        return meaningOf(name, RULES) === 'last-name'
          ? 'last-name'
          : meaningOf(name, RULES) === 'first-name' || !position
            ? 'first-name'
            : 'last-name';
      if (mostly(values.slice(1), /@/)) return 'email';
      return meaningOf(name, RULES) ?? (values.length > 0.9 * table.rowCount ? 'id' : 'background');
    };
    const shaped = described(table, (column, position) => {
      if (position < firstItem) return { meaning: identity(column, position) };
      if (!isItem(column))
        return position === columns.length - 1 && endsInStamp(head) ? { meaning: 'never' } : {};
      const item = itemOf(column.name);
      const shown = bestDisplay(
        items.filter(
          ({ name }) => itemOf(name) === item && ITEM.exec(name)![3] === ITEM.exec(column.name)![3],
        ),
      );
      if (column !== shown) return { meaning: 'never' };
      if (item === total)
        return { meaning: 'outcome', maximum: readNumbers(column).isPercentage ? 100 : undefined };
      return CATEGORY_TOTAL.test(plain(item)) ? { meaning: 'never' } : { meaning: 'mark', item };
    });
    const listsInactive = shaped.columns.slice(0, firstItem).some(({ meaning }) => meaning === 'never');
    return listsInactive ? shaped : noted(shaped, message('read.moodleOmits'));
  },
};
