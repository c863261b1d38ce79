// Facts that put a student's record itself in doubt: it is empty, or a value may be mistyped.
import { sortedQuantile } from '../../numeric/summary';
import { cached } from '../../read/cache';
import type { Classmates, View } from './classmates';
import type { Finding } from './finding';
import { rounded } from './norm';
import { namesOf, normIn, type Column } from './of-columns';
import { isWork } from './work';

export const NO_RECORD: Finding = { fact: { kind: 'noRecord' }, isClear: true };

/** Blanks are taken as average, so such a student's risk looks ordinary though nothing is known of them. */
export function hasNoRecord({ roster, columns }: View, row: number): boolean {
  if (roster.activity || roster.marks) return false;
  return (
    columns.some(({ variable }) => !isWork(roster, variable)) &&
    columns.every(({ values }) => Number.isNaN(values[row]))
  );
}

const FEWEST_TO_BE_FAR_FROM = 20;

/** The columns whose highest value is further above the next than the others' whole range, as 220 typed for 22 is. */
const farValues = cached((classmates: Classmates): [Column, number][] =>
  classmates.view.columns.flatMap((column): [Column, number][] => {
    if (column.variable.levels || column.variable.type !== 'number') return [];
    const { sorted } = normIn(classmates, column);
    const [next, highest] = sorted.slice(-2);
    const isSpread = sortedQuantile(sorted, 0.25) < sortedQuantile(sorted, 0.75);
    const isFar = sorted.length >= FEWEST_TO_BE_FAR_FROM && isSpread && highest - next > next - sorted[0];
    return isFar ? [[column, highest]] : [];
  }),
);

export const farOutFindings = (classmates: Classmates, row: number): Finding[] =>
  farValues(classmates)
    .filter(([{ values }, far]) => values[row] === far)
    .map(([{ variable }, far]) => ({
      fact: { kind: 'farOut', ...namesOf(variable), value: rounded(far) },
      isClear: true,
    }));
