// Headers that name a date, a week or a day: "1 Sep 2025 9.00AM All students", "45901", "w3_clicks", "Semana 2".
import { plain } from '../text/spelling';
import { dateParts, DAY_MILLISECONDS, isoDate, lacksYear, looksLikeDate } from './dates';
import { halfWidth } from './numbers';
import { SPREADSHEET_DAY_OF_1970 } from './times';

export interface HeaderTime {
  /** `dayAndMonth` is two numbers, in an order that only the other headers can settle. */
  unit: 'date' | 'yearless' | 'dayAndMonth' | 'week' | 'day';
  /** A date as `readTimes` takes it, or the number of a week or day. */
  time: string;
  /** The rest of the header, in plain words. */
  stem: string;
}

const LANGUAGES = `en es pt fr de it ca nl sv da nb fi pl cs sk hu ro tr id ms vi ru uk bg el ar he fa hi th zh ja ko`;
const SHORT = { week: ['w', 'wk', 'kw', 'weeks'], day: ['d', 'days'] };
/** From 1990 to 2064. */
const SERIAL_DAYS = [32_874, 60_000];
const CLOCK = /(?:[\s,]+|T)\d\d?(?:[:h]\d\d|\.\d\d(?![.\d])).*$/;
const NUMERIC_DATE = /(?<!\d)(?:\d{1,4}\s?[-/._年]\s?\d\d?\s?[-/._月]\s?\d{1,4}|20\d{6})(?!\d)/;
/** "1.2" numbers an exercise, and "01.09" or "1.9." is a date. */
const DAY_AND_MONTH =
  /^(?:(\p{L}{2,})\.?,?\s+)?(\d\d?[/-]\d\d?|\d\d\.\d\d|\d\d?\.\d\d?(?=\.))\.?(?:\s+\(?\p{L}+\.?\)?)?$/u;

let units: Map<string, 'week' | 'day'> | undefined;

function unitNames(): Map<string, 'week' | 'day'> {
  const names = new Map<string, 'week' | 'day'>();
  for (const unit of ['day', 'week'] as const) {
    for (const name of SHORT[unit]) names.set(name, unit);
    for (const language of LANGUAGES.split(' ')) {
      const fields = new Intl.DisplayNames(language, { type: 'dateTimeField' });
      names.set(plain(fields.of(unit === 'week' ? 'weekOfYear' : 'day')!), unit);
    }
  }
  return names;
}

let weekdays: string[] | undefined;

function namesWeekday(word: string): boolean {
  weekdays ??= LANGUAGES.split(' ').flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { weekday: 'long', timeZone: 'UTC' });
    return Array.from({ length: 7 }, (_, day) => plain(format.format(day * DAY_MILLISECONDS)));
  });
  return weekdays.some((name) => name.startsWith(plain(word)));
}

export const isSerialDay = (text: string): boolean =>
  /^\d{5}([.,]\d+)?$/.test(text) && parseInt(text) >= SERIAL_DAYS[0] && parseInt(text) <= SERIAL_DAYS[1];

function dateIn(header: string): HeaderTime | undefined {
  if (isSerialDay(header))
    return { unit: 'date', time: isoDate(parseInt(header) - SPREADSHEET_DAY_OF_1970), stem: '' };
  const [numeric] = NUMERIC_DATE.exec(header) ?? [];
  const time = numeric?.replaceAll('_', '-');
  if (time && looksLikeDate(time))
    return { unit: 'date', time, stem: plain(header.replace(CLOCK, '').replace(numeric!, ' ')) };
  const [, word, pair] = DAY_AND_MONTH.exec(header) ?? [];
  if (pair && (!word || namesWeekday(word))) return { unit: 'dayAndMonth', time: pair, stem: '' };
  // In Portuguese, "Quiz 1 (out of 15)" would be 1 October 2015.
  if (/\bout of\b/.test(plain(header))) return undefined;
  const day = header.replace(CLOCK, '');
  // The comma lets the name of a weekday stand beside a date with no year.
  const worded = [day, `${day},`].find(looksLikeDate);
  if (!worded) return undefined;
  const isYearless = lacksYear(dateParts(worded)!);
  if (isYearless && plain(day).split(' ').length > 4) return undefined;
  return { unit: isYearless ? 'yearless' : 'date', time: worded, stem: '' };
}

function numberedIn(header: string): HeaderTime | undefined {
  const words: string[] = plain(header).match(/\d+|\p{L}+/gu) ?? [];
  const numbers = words.filter((word) => /^\d/.test(word));
  if (numbers.length !== 1 || numbers[0].length > 3) return undefined;
  const at = words.indexOf(numbers[0]);
  const beside = [at - 1, at + 1].find((place) => (units ??= unitNames()).has(words[place]));
  if (beside === undefined) return undefined;
  const stem = words.filter((_, place) => place !== at && place !== beside).join(' ');
  return { unit: units!.get(words[beside])!, time: String(Number(numbers[0])), stem };
}

export function timeInHeader(name: string): HeaderTime | undefined {
  if (!/\d/.test(halfWidth(name))) return undefined;
  // A repeated header was numbered as it was read.
  const header = halfWidth(name).replace(/ \(\d\d?\)$/, '');
  return numberedIn(header) ?? dateIn(header);
}
