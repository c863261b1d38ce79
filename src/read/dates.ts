import { plain } from '../text/spelling';
import { halfWidth } from './numbers';

export type DateOrder = 'day-first' | 'month-first' | 'year-first';

export const DAY_MILLISECONDS = 864e5;

/** Days since 1970. No time zone is involved anywhere: a date is read as written. */
export const dayOf = (iso: string): number => Date.parse(iso) / DAY_MILLISECONDS;

/** An instant's date in the computer's time zone, as YYYY-MM-DD. */
export const localDate = (time: Date): string => time.toLocaleDateString('sv');

export const isoDate = (day: number): string => new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);

/** A day as a message takes it. */
export const instant = (day: number): number => day * DAY_MILLISECONDS;

/** 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: number): number => (((day + 3) % 7) + 7) % 7;

/** NaN for a date that does not exist. */
function dayOfParts(year: number, month: number, day: number): number {
  const time = Date.UTC(year, month - 1, day);
  const exists = month >= 1 && month <= 12 && day >= 1 && time < Date.UTC(year, month);
  return exists && year >= 1900 && year < 2200 ? time / DAY_MILLISECONDS : NaN;
}

const LANGUAGES = 'en es pt fr de de-AT it ca nl sv da nb pl tr ro id ru el'.split(' ');
let months: Map<string, number> | undefined;

/** Every start of a month's name, from three letters on, that means one month in all the languages. */
function monthNames(): Map<string, number> {
  const names = new Map([
    ['mrz', 3],
    ['mrt', 3],
    ['maerz', 3],
  ]);
  for (const language of LANGUAGES) {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) {
      const part = format.formatToParts(Date.UTC(2001, month - 1)).find(({ type }) => type === 'month')!;
      const name = plain(part.value).split(' ').at(-1)!;
      for (let length = 3; length <= name.length; length++) {
        const start = name.slice(0, length);
        names.set(start, (names.get(start) ?? month) === month ? month : 0);
      }
    }
  }
  return names;
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** What comes before the time of day. Only the day matters here, and days repeat where times do not. */
export function withoutClock(text: string): string {
  let end = text.indexOf(':');
  if (end < 0) return text;
  while (end > 0 && isDigit(text.charCodeAt(end - 1))) end--;
  return end ? text.slice(0, end) : text.replace(/^[\d:.]+\s*([ap]m)?/i, '');
}

/** A date's numbers as written, and its month where that is a word. */
export interface DateParts {
  numbers: string[];
  month?: number;
}

const LONGEST_DATE = 80;
/** Weekdays, and the small words between the parts: "Monday", "de", "às", "th". */
const MOST_OTHER_WORDS = 6;

export function dateParts(text: string): DateParts | undefined {
  // Most cells are plain numbers, of which only one of eight digits can be a date.
  if (text.length > LONGEST_DATE || /^-?\d{1,7}([.,]\d+)?$/.test(text)) return undefined;
  const date = withoutClock(halfWidth(text)).replace(/\s\d\d?(h\d\d|\.\d\d\.\d\d)$/, '');
  const numbers: string[] = date.match(/\d+/g) ?? [];
  if (!numbers.length || numbers.length > 3) return undefined;
  const words = plain(date).match(/\p{L}+/gu) ?? [];
  // The last, because a weekday such as "mar." comes first.
  const month = words.map((word) => (months ??= monthNames()).get(word)).findLast(Boolean);
  // With no year and no time, only the month's name may stand beside the number: "May exam 2" is no date.
  const spare = numbers.length === 1 && !/[,\s]$/.test(date) ? 0 : MOST_OTHER_WORDS;
  if (month) return numbers.length < 3 && words.length <= spare + 1 ? { numbers, month } : undefined;
  const compact = /^((?:19|20)\d\d)(\d\d)(\d\d)T?\s*$/.exec(date);
  if (compact) return { numbers: compact.slice(1) };
  return numbers.length === 3 && words.length <= MOST_OTHER_WORDS && /\d\s?[-/.年]\s?\d/.test(date)
    ? { numbers }
    : undefined;
}

/** Two-digit years below this are of this century. */
const CENTURY_TURN = 50;

function yearOf(digits: string): number {
  if (digits.length === 2) return Number(digits) + (Number(digits) < CENTURY_TURN ? 2000 : 1900);
  return digits.length === 4 ? Number(digits) : NaN;
}

/** A log begins some months before its term, so a date with no year is placed from this long before. */
const DAYS_BEFORE_START = 120;

export const lacksYear = ({ numbers, month }: DateParts): boolean =>
  month !== undefined && numbers.length === 1;

export function dayIn(parts: DateParts, order: DateOrder, startDay: number): number {
  const { numbers, month } = parts;
  const [a, b, c] = numbers;
  if (lacksYear(parts)) {
    const year = new Date(startDay * DAY_MILLISECONDS).getUTCFullYear();
    const days = [-1, 0, 1].map((shift) => dayOfParts(year + shift, month!, Number(a)));
    return days.find((day) => day >= startDay - DAYS_BEFORE_START) ?? NaN;
  }
  if (month) return a.length === 4 ? dayOfParts(yearOf(a), month, +b) : dayOfParts(yearOf(b), month, +a);
  if (a.length === 4 || order === 'year-first') return dayOfParts(yearOf(a), +b, +c);
  return order === 'day-first' ? dayOfParts(yearOf(c), +b, +a) : dayOfParts(yearOf(c), +a, +b);
}

export const ORDERS: DateOrder[] = ['day-first', 'month-first', 'year-first'];

export function looksLikeDate(text: string): boolean {
  const parts = dateParts(text);
  return !!parts && ORDERS.some((order) => !Number.isNaN(dayIn(parts, order, dayOf('2020-01-01'))));
}
