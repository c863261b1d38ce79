// A number as it stands in a box.
import { decimalMark, withDecimalMark } from './format';

/** With no separator of thousands, and every decimal. */
export const asTyped = (value: number): string => withDecimalMark(String(value));

const PLAIN = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;
const GROUPED = {
  '.': /^[-+]?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?$/,
  ',': /^[-+]?[1-9]\d{0,2}([. ]\d{3})+(,\d*)?$/,
};

/** The locale settles "1,500" and "1.500". Where only one reading is possible, either mark will do. NaN if it is no number. */
export function typedNumber(typed: string): number {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  const mark = decimalMark();
  const digits = GROUPED[mark].test(text) ? text.replace(mark === '.' ? /[, ]/g : /[. ]/g, '') : text;
  return PLAIN.test(digits) ? Number(digits.replace(',', '.')) : NaN;
}
