import type { Estimate } from '../evaluate/estimate';
import { decimal, percent } from '../text/format';
import { currentLocale, perLocale } from '../text/locale';
import { say } from '../text/say';

export const formatted = (
  { estimate, lower, upper }: Estimate,
  show: (value: number) => string,
): Record<'estimate' | 'lower' | 'upper', string> => ({
  estimate: show(estimate),
  lower: show(lower),
  upper: show(upper),
});

/** "7.4 (6.1 to 8.5)". */
export const withInterval = (figure: Estimate, show: (value: number) => string): string =>
  say('tables.withInterval', formatted(figure, show));

/** "6.1 to 8.5". */
export const span = (lower: string, upper: string): string => say('tables.span', { lower, upper });

export const negated = ({ estimate, lower, upper }: Estimate): Estimate => ({
  estimate: -estimate,
  lower: -upper,
  upper: -lower,
});

/** Which side of zero an interval lies on. */
export function sideOf({ lower, upper }: Estimate): 'above' | 'below' | 'unclear' {
  if (lower > 0) return 'above';
  return upper < 0 ? 'below' : 'unclear';
}

/** A share, or a gap between shares, in percentage points. */
export const points = (share: number): string => decimal(100 * share, 0);

/** An error in marks. A scale on which guessing is off by little, such as a GPA, needs another decimal. */
export const errorText = (error: number, guessError: number): string =>
  decimal(error, guessError < 3 ? 2 : 1);

/** A number of any size, to so many significant digits. */
export const significant = (value: number, digits: number): string =>
  value
    .toLocaleString(currentLocale(), {
      maximumSignificantDigits: digits,
      useGrouping: false,
      signDisplay: 'negative',
    })
    .replace('-', '−');

export const pText = (p: number): string => (p < 0.001 ? `<${decimal(0.001, 3)}` : decimal(p, 3));

const MOST_DECIMALS = 6;

/** The decimals with which a number was typed. */
const decimalsOf = (value: number): number =>
  String(Number(value.toFixed(MOST_DECIMALS))).split('.')[1]?.length ?? 0;

/** Where the region writes a currency: "$150" in Mexico and "150 $" in Spain. */
const moneyParts = (currencyDisplay: 'code' | 'narrowSymbol'): (() => Intl.NumberFormatPart[]) =>
  perLocale((locale) => {
    const options = {
      style: 'currency',
      currency: 'USD',
      currencyDisplay,
      maximumFractionDigits: 0,
    } as const;
    return new Intl.NumberFormat(locale, options).formatToParts(1);
  });
const [withCode, withSymbol] = [moneyParts('code'), moneyParts('narrowSymbol')];

function moneyTo(digits: number, amount: number, currency: string): string {
  const sign = Number(amount.toFixed(digits)) < 0 ? '−' : '';
  const own: Record<string, string> = { currency, integer: decimal(Math.abs(amount), digits) };
  const parts = /\p{L}$/u.test(currency) ? withCode() : withSymbol();
  const written = parts.map(({ type, value }) => own[type] ?? value).join('');
  return sign + written.trim();
}

/** A sum that was worked out. A large one is rounded to whole units. */
export const money = (amount: number, currency: string): string =>
  moneyTo(Math.abs(amount) < 1000 && decimalsOf(amount) ? 2 : 0, amount, currency);

/** A price as the user gave it. */
export const price = (amount: number, currency: string): string =>
  moneyTo(decimalsOf(amount) && Math.max(2, decimalsOf(amount)), amount, currency);

export const percentAsGiven = (share: number): string => percent(share, decimalsOf(100 * share));

/** Whole sentences as one paragraph, less those that do not apply. */
export const paragraph = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');
