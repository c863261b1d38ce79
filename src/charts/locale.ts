import type { Config } from 'vega-lite';
import { perLocale } from '../text/locale';

type Locale = NonNullable<Config['locale']>;

/** A Sunday, with which Vega's week begins. */
const SUNDAY = Date.UTC(2023, 0, 1);
const DAY = 86_400_000;

function numbers(locale: string): object {
  const parts = new Intl.NumberFormat(locale, { style: 'percent', minimumFractionDigits: 1 }).formatToParts(
    1000,
  );
  const part = (type: string): string => parts.find((each) => each.type === type)?.value ?? '';
  return {
    decimal: part('decimal'),
    thousands: part('group'),
    grouping: [3],
    currency: ['', ''],
    percent: part('literal') + part('percentSign'),
  };
}

function times(locale: string): object {
  const named = (dates: number[], options: Intl.DateTimeFormatOptions): string[] =>
    dates.map(new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }).format);
  const days = Array.from({ length: 7 }, (_, day) => SUNDAY + day * DAY);
  const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2023, month));
  return {
    dateTime: '%x %X',
    date: '%e %b %Y',
    time: '%H:%M:%S',
    periods: ['AM', 'PM'],
    days: named(days, { weekday: 'long' }),
    shortDays: named(days, { weekday: 'short' }),
    months: named(months, { month: 'long' }),
    shortMonths: named(months, { month: 'short' }),
  };
}

/** How Vega writes the numbers and dates of axes and legends. */
export const chartLocale = perLocale(
  (locale) => ({ number: numbers(locale), time: times(locale) }) as Locale,
);
