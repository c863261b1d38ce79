// The columns of a table that are one thing at several times.
import { extent, quantile } from '../numeric/summary';
import { cached } from '../read/cache';
import { timeInHeader, type HeaderTime } from '../read/dated-headers';
import { dayOf, type DateOrder } from '../read/dates';
import { columnFrom } from '../read/dictionary';
import type { Column, Table } from '../read/table';
import { readTimes } from '../read/times';
import { holdsNumbers, numbersOf, outcomeKey } from '../roster/cells';
import { best } from '../roster/columns';
import * as words from '../text/words';

export interface Timed extends HeaderTime {
  column: Column;
}

export interface Series {
  unit: Exclude<HeaderTime['unit'], 'dayAndMonth'>;
  members: Timed[];
  /** Its distinct cells, where they are few enough to be marks of attendance. */
  marks?: string[];
  isNumeric: boolean;
}

const MOST_MARKS = 12;
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
/** No term is studied from so late a week, so these are weeks of the year. */
const FIRST_WEEK_OF_YEAR = 27;
const WEEKS_IN_YEAR = 52;
const LEAP_YEAR_START = dayOf('2024-05-01');

const isBlank = ({ values }: Column): boolean => !values.some(outcomeKey);
const holdsCounts = (column: Column): boolean =>
  isBlank(column) || (holdsNumbers(column) && !numbersOf(column).some((value) => value < 0));

/** Work is often marked after the week in its name, and a running total would be counted again and again. */
export const isOtherMeasure = ({ stem }: Timed): boolean =>
  words.isScore(stem) || words.isCoursework(stem) || words.isOpinion(stem) || words.isCumulative(stem);

/** The days of a leap year that some dates with no year are. */
const daysOf = (times: string[], order?: DateOrder): number[] => {
  const column = columnFrom('', times.length, (j) => times[j]);
  const { days } = readTimes(column, order, LEAP_YEAR_START);
  return Array.from(column.codes, (code) => days[code]);
};

/** Writes "1/9" as "1 Sep" or "9 Jan": as given, or else in the order that takes the columns through the shortest time. */
function withMonthsNamed(members: Timed[], given?: DateOrder): Timed[] {
  const readings = (given ? [given] : ['day-first', 'month-first']).map((order) =>
    members.map(({ time }) => {
      const numbers = time.split(/\D/).map(Number);
      const [day, month] = order === 'day-first' ? numbers : numbers.toReversed();
      return `${day} ${MONTHS[month - 1]}`;
    }),
  );
  const lengthOf = (times: string[]): number =>
    daysOf(times).reduce((total, day, j, days) => total + (j && (day - days[j - 1] + 366) % 366), 0);
  const times = best(
    readings.filter((each) => !daysOf(each).some(Number.isNaN)),
    (each) => -lengthOf(each),
  );
  return times ? members.map((member, j) => ({ ...member, unit: 'yearless', time: times[j] })) : [];
}

/** Days are counted from 0, and weeks from 1. */
function fromStartOfTerm(members: Timed[], unit: Series['unit']): Timed[] {
  const numbers = members.map(({ time }) => Number(time));
  const renumbered = (to: (number: number) => number): Timed[] =>
    members.map((member, j) => ({ ...member, time: String(to(numbers[j])) }));
  if (unit === 'day' && !numbers.includes(0)) return renumbered((day) => day - 1);
  const [first] = numbers;
  const isOfYear = unit === 'week' && first >= FIRST_WEEK_OF_YEAR && numbers[1] >= first;
  if (!isOfYear) return members;
  const length = Math.max(WEEKS_IN_YEAR, extent(numbers)[1]);
  return renumbered((week) => ((week - first + length) % length) + 1);
}

function marksIn(members: Timed[]): string[] | undefined {
  const texts = ({ column: { values, codes } }: Timed): string[] => values.slice(Number(!codes.includes(0)));
  if (members.some((member) => texts(member).length > 2 * MOST_MARKS)) return undefined;
  const marks = [...new Set(members.flatMap(texts).map(outcomeKey))].sort();
  return marks.length <= MOST_MARKS ? marks : undefined;
}

/** @param fewest The times that make a series. */
export const seriesIn = cached((table: Table, fewest: number, order?: DateOrder): Series | undefined => {
  const timed = table.columns.flatMap((column): Timed[] => {
    const time = !column.meaning && timeInHeader(column.name);
    return time ? [{ ...time, column }] : [];
  });
  const ofUnit = (unit: Timed['unit']): Timed[] => timed.filter((each) => each.unit === unit);
  const inSeries = (all: Timed[]): Timed[] =>
    all.filter(
      (each) => !isOtherMeasure(each) && all.filter(({ stem }) => stem === each.stem).length >= fewest,
    );
  const kinds = [
    ofUnit('date'),
    ofUnit('yearless'),
    withMonthsNamed(ofUnit('dayAndMonth'), order),
    inSeries(ofUnit('week')),
    inSeries(ofUnit('day')),
  ];
  const all = best(kinds, ({ length }) => length)!;
  const members = marksIn(all) ? all : all.filter(({ column }) => holdsCounts(column));
  const isEnough = new Set(members.map(({ time }) => time)).size >= fewest;
  if (!isEnough || members.length === table.columns.length) return undefined;
  const unit = members[0].unit as Series['unit'];
  return {
    unit,
    members: fromStartOfTerm(members, unit),
    marks: marksIn(members),
    isNumeric: members.every(({ column }) => holdsCounts(column)),
  };
});

/** The usual number of days from one dated column to the next. */
export function daysApart({ unit, members }: Series, order?: DateOrder): number {
  if (unit === 'week' || unit === 'day') return 1;
  const days = [
    ...new Set(
      daysOf(
        members.map(({ time }) => time),
        order,
      ),
    ),
  ].sort((a, b) => a - b);
  return (
    Math.round(
      quantile(
        days.slice(1).map((day, j) => day - days[j]),
        0.5,
      ),
    ) || 1
  );
}
