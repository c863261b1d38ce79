// Lists of numbers as people type them.
import { decimalMark } from '../../text/format';
import { asTyped, typedNumber } from '../../text/typed-numbers';

const NUMBER = /^-?(\d+\.?\d*|\.\d+)$/;
const GROUPED = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const DECIMAL_COMMA = /^-?\d+,\d+$/;
const RANGE = /^(\d+)[-–](\d+)$/;
const LONGEST_RANGE = 1000;

interface Manner {
  takesRanges: boolean;
  /** Whether commas inside a part cannot be separators, because something else is. */
  isParted: boolean;
  hasSemicolons: boolean;
}

function rangeIn(part: string): number[] {
  const [first, last] = RANGE.exec(part)!.slice(1).map(Number);
  if (last < first || last - first > LONGEST_RANGE) return [NaN];
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** NaN stands for what cannot be read, or could be read in two ways. */
function numbersInPart(part: string, manner: Manner): number[] {
  // The end of a number such as "10 000", and not one of its own.
  if (/^0\d\d([.,]\d+)?$/.test(part)) return [NaN];
  if (decimalMark() === ',' && !manner.takesRanges) return [typedNumber(part)];
  if (NUMBER.test(part)) return [Number(part)];
  if (RANGE.test(part) && manner.takesRanges) return rangeIn(part);
  // Nobody writes a number of a list with a leading zero.
  if (GROUPED.test(part))
    return [manner.isParted || part.includes(',0') ? Number(part.replaceAll(',', '')) : NaN];
  if (DECIMAL_COMMA.test(part) && !manner.takesRanges)
    return [manner.hasSemicolons ? Number(part.replace(',', '.')) : NaN];
  if (!part.includes(',')) return [NaN];
  return part.split(',').flatMap((each) => numbersInPart(each, manner));
}

export const numbersText = (numbers: number[]): string =>
  numbers.map(asTyped).join(decimalMark() === ',' ? '; ' : ', ');

/**
 * "18, 21, 25" or "10,000, 20,000" as numbers in rising order, or none if any part is in doubt.
 * @param takesRanges Whether the numbers are whole, so that "1-6" stands for six of them.
 */
export function numbersIn(text: string, takesRanges = false): number[] | undefined {
  const closedUp = takesRanges ? text.replaceAll(/\s*([-–])\s*/g, '$1') : text;
  const parts = closedUp.split(/,?\s+|;|,$/).filter(Boolean);
  const manner = { takesRanges, isParted: parts.length > 1, hasSemicolons: text.includes(';') };
  const numbers = parts.flatMap((part) => numbersInPart(part, manner));
  return numbers.some(Number.isNaN) ? undefined : [...new Set(numbers)].sort((a, b) => a - b);
}
