import { currentLocale, perLocale } from './locale';

const NO_VALUE = '–';
const formats = perLocale(() => new Map<string, Intl.NumberFormat>());

function fixed(style: 'decimal' | 'percent', value: number, digits: number): string {
  if (!Number.isFinite(value)) return NO_VALUE;
  let format = formats().get(style + digits);
  if (!format) {
    const options = { style, minimumFractionDigits: digits, maximumFractionDigits: digits };
    format = new Intl.NumberFormat(currentLocale(), { ...options, signDisplay: 'negative' });
    formats().set(style + digits, format);
  }
  return format.format(value).replace('-', '−');
}

/** A number with grouped thousands and a fixed count of decimals; a dash where there is none. */
export const decimal = (value: number, digits = 1): string => fixed('decimal', value, digits);

export const whole = (value: number): string => decimal(value, 0);

export const percent = (share: number, digits = 0): string => fixed('percent', share, digits);

export const decimalMark = perLocale((locale) => ((0.5).toLocaleString(locale).includes(',') ? ',' : '.'));

/** A number as JavaScript writes it, with the locale's decimal mark. */
export const withDecimalMark = (number: string): string => number.replace('.', decimalMark());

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
