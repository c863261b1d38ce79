import { asCodes } from '../../read/codes';
import { unambiguous } from '../../read/numbers';
import type { Column } from '../../read/table';
import type { RosterColumn } from '../stack';

const THOUSANDTHS = 1000;

/** Numbers as a column, to three decimals. */
export function columnOfNumbers(name: string, numbers: ArrayLike<number>): Column {
  const codeOf = new Map<number, number>();
  const codes = new Uint32Array(numbers.length);
  for (let row = 0; row < codes.length; row++) {
    const rounded = Math.round(THOUSANDTHS * numbers[row]);
    if (!Number.isFinite(rounded)) continue;
    if (!codeOf.has(rounded)) codeOf.set(rounded, codeOf.size + 1);
    codes[row] = codeOf.get(rounded)!;
  }
  const values = ['', ...Array.from(codeOf.keys(), (rounded) => unambiguous(rounded / THOUSANDTHS))];
  return { name, values, codes: asCodes(codes, values.length), decimalMark: '.', meaning: 'mark' };
}

/** A column of the roster that no file has, and whose stage follows from how it is made. */
export const workedOut = (column: Column, knownFrom?: number): RosterColumn => ({
  ...column,
  files: [],
  isKey: false,
  knownFrom,
});
