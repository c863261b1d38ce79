// What the names of a history's terms say of their order.
import { keyedRows, termKey } from '../../build/history/records';
import { cached } from '../../read/cache';
import { isoDate } from '../../read/dates';
import type { Column, Table } from '../../read/table';
import { readTimes } from '../../read/times';
import { holdsDates, holdsNumbers, levelsOf, naturally, numbersOf } from '../../roster/cells';
import { best } from '../../roster/columns';
import { possibleOrders, withoutYear, yearOf } from '../cohort-order';

/** The rest are such as "Transfer", for credit from elsewhere. */
const DATED_SHARE = 0.7;
const MOST_OWN_TERMS = 100;
const MOST_SEASONS_PERMUTED = 5;
/** Another order must shorten students' spans by this share to overrule the names. */
const CLEAR_GAIN = 0.03;

export function namesYears(column: Column): boolean {
  const { levels } = levelsOf(column);
  return levels.filter(yearOf).length >= DATED_SHARE * levels.length;
}

/** Each student's terms, as places in an order. */
export const termsByStudent = cached(
  (table: Table, student: string, term: string[], order: string[]): number[][] => {
    const keys = keyedRows(table, student, term, [], order);
    const all: number[][] = [];
    for (const row of keys.rows) {
      const terms = (all[keys.student[row]] ??= []);
      if (terms.at(-1) !== keys.term[row]) terms.push(keys.term[row]);
    }
    return all.filter(Boolean);
  },
);

const valuesOf =
  (column: Column, ofText: Float64Array) =>
  (level: string): number =>
    ofText[column.values.indexOf(level)];

const daysOf = (column: Column): ((level: string) => number) =>
  valuesOf(column, readTimes(column, undefined, NaN).days);

/** Each term's year, or 0, where the names give years. A code such as 2217 ends in its season. */
export function yearsOf(column: Column): ((level: string) => number) | undefined {
  if (holdsDates(column))
    return (level) => (Number.isNaN(daysOf(column)(level)) ? 0 : yearOf(isoDate(daysOf(column)(level))));
  if (namesYears(column)) return yearOf;
  const areCodes = levelsOf(column).levels.every(
    (level) => /^\d+$/.test(level) && Number(level) > MOST_OWN_TERMS,
  );
  return areCodes ? (level) => Math.floor(Number(level) / 10) : undefined;
}

/** One spelling of each term: the commonest. */
export function inOneSpelling(column: Column, order: string[]): string[] {
  const { levels, counts } = levelsOf(column);
  const usual = (name: string): string =>
    best(
      levels.filter((level) => termKey(level) === termKey(name)),
      (level) => counts[levels.indexOf(level)],
    )!;
  return order.filter((name) => usual(name) === name);
}

function permutations(items: string[]): string[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** The orders that the names allow, the likeliest first. There is one where they are dates, or only numbered. */
export function ordersOf(column: Column): string[][] {
  const { levels } = levelsOf(column);
  const sortedBy = (valueOf: (level: string) => number): string[][] => [
    levels.toSorted((a, b) => valueOf(a) - valueOf(b)),
  ];
  if (holdsDates(column)) return sortedBy(daysOf(column));
  if (!namesYears(column)) {
    if (holdsNumbers(column) && levels.every((level) => /^-?[\d.,]+$/.test(level)))
      return sortedBy(valuesOf(column, numbersOf(column)));
    const isNumbered = new Set(levels.map((level) => level.replace(/\d+/, ''))).size === 1;
    return isNumbered ? [levels.toSorted(naturally)] : possibleOrders(column);
  }
  const seasons = [...new Set(levels.filter(yearOf).map(withoutYear))];
  const bySeasons = (each: string[]): string[] =>
    levels.toSorted(
      (a, b) => yearOf(a) - yearOf(b) || each.indexOf(withoutYear(a)) - each.indexOf(withoutYear(b)),
    );
  const named = possibleOrders(column).slice(0, 2);
  return [...named, ...(seasons.length <= MOST_SEASONS_PERMUTED ? permutations(seasons).map(bySeasons) : [])];
}

/** The orders, with first the one that leaves the fewest gaps in students' terms. */
export const byFewestGaps = cached(
  (column: Column, table: Table, student: string, term: string[]): string[][] => {
    const orders = ordersOf(column).map((order) => inOneSpelling(column, order));
    if (orders.length < 2) return orders;
    const careers = termsByStudent(table, student, term, orders[0]);
    const spans = orders.map((order) => {
      const places = orders[0].map((name) => order.indexOf(name));
      const spanOf = (terms: number[]): number => {
        const own = terms.map((each) => places[each]);
        return Math.max(...own) - Math.min(...own);
      };
      return careers.reduce((total, terms) => total + spanOf(terms), 0);
    });
    const chosen = spans.findIndex((span) => span <= (1 + CLEAR_GAIN) * Math.min(...spans));
    return [orders[chosen], ...orders.toSpliced(chosen, 1)];
  },
);
