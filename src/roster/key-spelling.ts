import { loose, tidy } from '../text/spelling';

/** Most keys need no tidying, and a large roster has hundreds of thousands. */
const ALREADY_TIDY = /^[a-z\d@._-]*$/;
const ALREADY_LOOSE = /^([1-9]\d*|[a-z][a-z\d@._-]*)$/;
const GROUPED = /^[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3})*([.,]0{1,2})?$/;
const EXPONENT = /^\d([.,]\d+)?e\+\d\d?$/;

export const tidyKey = (text: string): string => (ALREADY_TIDY.test(text) ? text : tidy(text));

/** Whether a spreadsheet took a tidy id for a large number, and wrote it as 1.01E+06. */
export const hasExponent = (tidied: string): boolean => EXPONENT.test(tidied);

/** An id as it was before a spreadsheet gave it the format of a number. */
function unformatted(part: string): string {
  if (GROUPED.test(part)) return part.replace(/[.,]0{1,2}$|\D/g, '');
  return hasExponent(part) ? String(Number(part.replace(',', '.'))) : part.replace(/^(\d+),0+$/, '$1');
}

/** A tidy key, also without leading zeros or a number's format, and with the words of a name in a fixed order. */
export const looseKey = (tidied: string): string =>
  ALREADY_LOOSE.test(tidied) ? tidied : loose(tidied.replace(/[^|]+/g, unformatted));
