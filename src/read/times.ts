import { extent } from '../numeric/summary';
import { cached } from './cache';
import type { Codes } from './codes';
import { dateParts, dayIn, isoDate, lacksYear, ORDERS, type DateOrder, type DateParts } from './dates';
import { readNumbers } from './numbers';
import type { Column } from './table';

export interface Times {
  /** For each distinct text: days since 1970 or, where `isRelative`, since the start of term. */
  days: Float64Array;
  isRelative: boolean;
  /** Set where the order of day and month mattered. */
  order?: DateOrder;
  /** A date that reads two ways, where nothing settles which. */
  doubt?: string;
  lacksYear: boolean;
}

export const SPREADSHEET_DAY_OF_1970 = 25_569;
const MOST_RELATIVE_DAYS = 10_000;
/** Up to this many of a column's texts may be no date in the order that is chosen, as slips of typing. */
const SLIPS = 0.01;

const countKnown = (days: Float64Array): number => days.filter((day) => !Number.isNaN(day)).length;

/** Days of term, a spreadsheet's serial days, or Unix seconds or milliseconds. */
function numericTimes(numbers: Float64Array): Times {
  const [, high] = extent(numbers);
  const isRelative = high < MOST_RELATIVE_DAYS;
  const toDay = (value: number): number => {
    if (isRelative) return value;
    // Systems write 0 for "never".
    if (!(value > 0)) return NaN;
    return high < 100_000 ? value - SPREADSHEET_DAY_OF_1970 : value / (high < 1e11 ? 86_400 : 864e5);
  };
  const days = numbers
    .map((value) => Math.floor(toDay(value)))
    .map((day) => (Math.abs(day) < 100_000 ? day : NaN));
  return { days, isRelative, lacksYear: false };
}

function isSorted(days: Float64Array, codes: Codes): boolean {
  let [rises, falls, last] = [false, false, NaN];
  for (let row = 0; row < codes.length && !(rises && falls); row++) {
    const day = days[codes[row]];
    rises ||= day > last;
    falls ||= day < last;
    if (!Number.isNaN(day)) last = day;
  }
  return !(rises && falls);
}

type Reading = { order: DateOrder; days: Float64Array };

const readingIn = (order: DateOrder, parts: (DateParts | undefined)[], startDay: number): Reading => ({
  order,
  days: Float64Array.from(parts, (each) => (each ? dayIn(each, order, startDay) : NaN)),
});

const yearCount = ({ days }: Reading): number =>
  new Set(Array.from(days.filter(Number.isFinite), (day) => isoDate(day).slice(0, 4))).size;

/** Fewer distinct days than this can be in order by chance. */
const FEWEST_TO_TRUST_ORDER = 8;

function plausibleReadings(parts: (DateParts | undefined)[], codes: Codes, startDay: number): Reading[] {
  const all = ORDERS.map((order) => readingIn(order, parts, startDay));
  const most = Math.max(...all.map(({ days }) => countKnown(days)));
  const valid = all.filter(({ days }) => countKnown(days) === most);
  // 21/03/25 is nearly always a date of 2025, unless that scatters the column over many more years.
  const yearFirst = valid.find(({ order }) => order === 'year-first');
  const others = valid.filter((each) => each !== yearFirst);
  if (yearFirst && others.every((each) => yearCount(each) > 2 * yearCount(yearFirst) + 1)) return [yearFirst];
  const sorted = others.filter(({ days }) => most >= FEWEST_TO_TRUST_ORDER && isSorted(days, codes));
  if (sorted.length === 1) return sorted;
  const nearStart = ({ days }: Reading): number =>
    days.filter((day) => day >= startDay - 31 && day < startDay + 140).length;
  return others.filter(
    (each) => !others.some((other) => nearStart(other) === most && nearStart(each) < most / 2),
  );
}

/** Reads a column of times. The order of day and month is settled once, for the whole column. */
export const readTimes = cached((column: Column, given: DateOrder | undefined, startDay: number): Times => {
  const { values, codes } = column;
  const parts = values.map(dateParts);
  const dated = parts.filter((each) => each !== undefined);
  const { numbers } = readNumbers(column);
  if (countKnown(numbers) * (1 - SLIPS) > dated.length) return numericTimes(numbers);

  const readings = given ? [readingIn(given, parts, startDay)] : plausibleReadings(parts, codes, startDay);
  const [{ order, days }, other] = readings;
  const differs = other ? days.findIndex((day, code) => !Object.is(day, other.days[code])) : -1;
  const isOrdered = dated.some(({ month, numbers }) => !month && numbers[0].length < 4);
  return {
    days,
    isRelative: false,
    order: isOrdered && differs < 0 ? order : undefined,
    doubt: values[differs]?.replace(/[\s,]+$/, ''),
    lacksYear: dated.some(lacksYear),
  };
});
