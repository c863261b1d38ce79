export const LOCALE = 'en-GB';
const NO_VALUE = '–';
const formats = new Map<number, Intl.NumberFormat>();
const joiners = {
  and: new Intl.ListFormat(LOCALE),
  or: new Intl.ListFormat(LOCALE, { type: 'disjunction' }),
};

/** A number with grouped thousands and a fixed count of decimals; a dash where there is none. */
export function decimal(value: number, digits = 1): string {
  if (!Number.isFinite(value)) return NO_VALUE;
  let format = formats.get(digits);
  if (!format) {
    const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    format = new Intl.NumberFormat(LOCALE, { ...options, signDisplay: 'negative' });
    formats.set(digits, format);
  }
  return format.format(value).replace('-', '−');
}

export const whole = (value: number): string => decimal(value, 0);

export const percent = (share: number, digits = 0): string =>
  Number.isFinite(share) ? `${decimal(100 * share, digits)}%` : NO_VALUE;

/** "1 student", "1,200 students". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${Math.abs(count) === 1 ? one : many}`;

/** "a, b and c", or "a, b and 7 more" past `most` items. */
export function listed(items: readonly string[], most = Infinity, joiner: 'and' | 'or' = 'and'): string {
  const shown = items.length > most ? [...items.slice(0, most), `${whole(items.length - most)} more`] : items;
  return joiners[joiner].format(shown);
}

export const quoted = (text: string): string => `“${text}”`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** Orders names by code unit, so that no result depends on the computer's language. */
export const byName = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
