export const LOCALE = 'en-GB';
const NO_VALUE = '–';
const formats = new Map<number, Intl.NumberFormat>();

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

/** Orders names by code unit, so that no result depends on the computer's language. */
export const byName = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** For `JSON.stringify`: settings are the same whatever order their keys were set in. */
export const inKeyOrder = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => byName(a, b)))
    : value;

/** Plain data without its repeats, in the order first met. */
export const withoutRepeats = <Item>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];
