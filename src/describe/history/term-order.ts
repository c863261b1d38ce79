// The order of a history's terms, which of them are optional, and how many make a year.
import { joinedColumn, keyedRows } from '../../build/history/records';
import { quantile } from '../../numeric/summary';
import { cached } from '../../read/cache';
import type { Column, Table } from '../../read/table';
import { isoDate } from '../../read/dates';
import { readTimes } from '../../read/times';
import { holdsDates, holdsNumbers, levelsOf, naturally, numbersOf } from '../../roster/cells';
import { append } from '../../roster/columns';
import type { History, HistoryDraft, TermUnit } from '../../roster/history-settings';
import { own } from '../../roster/settings';
import * as historyWords from '../../text/history-words';
import { message, quotedList } from '../../text/message';
import { orderFollowing, possibleOrders, withoutYear, yearOf } from '../cohort-order';
import { placesIn } from '../cohorts';
import type { Inquiry } from '../inquiry';
import type { Choice } from '../question';

/** A term is optional where under this share of those who are there before and after it attend. */
const ATTENDED_SHARE = 0.4;
const FEWEST_TO_JUDGE = 10;
const MOST_OWN_TERMS = 100;

/** Each student's terms, as places in an order. */
const termsByStudent = cached(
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

function valuesOf(column: Column, ofText: Float64Array): (level: string) => number {
  return (level) => ofText[column.values.indexOf(level)];
}

/** Each term's year, where the names give one. A code such as 2217 ends in its season. */
function yearsOf(column: Column): ((level: string) => number) | undefined {
  const { levels } = levelsOf(column);
  if (holdsDates(column)) {
    const dayOf = valuesOf(column, readTimes(column, undefined, NaN).days);
    return (level) => (Number.isNaN(dayOf(level)) ? 0 : yearOf(isoDate(dayOf(level))));
  }
  if (levels.every(yearOf)) return yearOf;
  const areCodes = levels.every((level) => /^\d+$/.test(level) && Number(level) > MOST_OWN_TERMS);
  return areCodes ? (level) => Math.floor(Number(level) / 10) : undefined;
}

function askForOrder(inquiry: Inquiry, column: Column, orders: string[][]): string[] {
  const setting = (order: string[]): Choice['changes'] => [
    [['history'], { ...inquiry.draft.history, order }],
  ];
  const choices = orders.map((order): Choice => ({
    label: message('ask.order', { order: quotedList(order, 12) }),
    changes: setting(order),
  }));
  inquiry.ask({
    kind: 'cohortOrder',
    text: message('history.askOrder', { column: column.name }),
    choices,
    form:
      orders[0].length > 2
        ? { changes: setting([]), groups: [placesIn(orders[0], ['history', 'order'])] }
        : undefined,
    holdsUp: true,
  });
  return orders[0];
}

/** Where names allow two orders, the true one leaves the fewest gaps in students' terms. */
function orderOf(inquiry: Inquiry, table: Table, { student, term, order }: HistoryDraft): string[] {
  const column = joinedColumn(table, term);
  const { levels } = levelsOf(column);
  const followed = order && orderFollowing(column, order);
  if (followed) return followed;
  if (holdsDates(column) || levels.every((level) => /^-?[\d.,]+$/.test(level) && holdsNumbers(column))) {
    const valueOf = valuesOf(
      column,
      holdsDates(column) ? readTimes(column, undefined, NaN).days : numbersOf(column),
    );
    return levels.toSorted((a, b) => valueOf(a) - valueOf(b));
  }
  if (new Set(levels.map((level) => level.replace(/\d+/, ''))).size === 1) return levels.toSorted(naturally);
  const spanOf = (each: string[]): number =>
    termsByStudent(table, student, term, each).reduce((total, own) => total + own.at(-1)! - own[0], 0);
  const hasYears = levels.every(yearOf);
  const orders = possibleOrders(column)
    .slice(0, hasYears ? 2 : undefined)
    .map((each) => ({ each, span: spanOf(each) }))
    .sort((a, b) => a.span - b.span)
    .map(({ each }) => each);
  return hasYears ? orders[0] : askForOrder(inquiry, column, orders);
}

/** Terms of one season are judged together, so that the latest summer is known by the earlier ones. */
function seldomAttended(careers: number[][], order: string[]): boolean[] {
  const counts = order.map(() => ({ size: 0, spanning: 0, attending: 0 }));
  for (const terms of careers) {
    for (const term of terms) counts[term].size++;
    for (const term of terms.slice(1, -1)) counts[term].attending++;
    for (let term = terms[0] + 1; term < terms.at(-1)!; term++) counts[term].spanning++;
  }
  const bySeason = new Map<string, typeof counts>();
  order.forEach((name, term) => append(bySeason, withoutYear(name), counts[term]));
  const isSeldom = order.map((name, term) => {
    const alike = bySeason.size > 1 ? bySeason.get(withoutYear(name))! : [counts[term]];
    const total = (key: 'spanning' | 'attending'): number => alike.reduce((sum, each) => sum + each[key], 0);
    return total('spanning') >= FEWEST_TO_JUDGE && total('attending') < ATTENDED_SHARE * total('spanning');
  });
  // Where few have yet enrolled for the latest term, the rest have not left.
  const [last, before] = [...counts.keys()].filter((term) => !isSeldom[term]).reverse();
  if (before !== undefined && counts[last].size < ATTENDED_SHARE * counts[before].size) isSeldom[last] = true;
  return isSeldom;
}

function unitOf(termsInYear: number): TermUnit {
  if (termsInYear === 1) return 'year';
  return termsInYear === 2 ? 'semester' : 'term';
}

export type Terms = Pick<History, 'unit' | 'termsInYear' | 'isOwnCount'> & {
  order: string[];
  optional: string[];
};

export function describeTermsOf(inquiry: Inquiry, table: Table, given: HistoryDraft): Terms {
  const { student, term } = given;
  if (!term.length) return { order: [], optional: [], unit: 'term', termsInYear: 1, isOwnCount: true };
  const column = joinedColumn(table, term);
  const order = orderOf(inquiry, table, given);
  const yearOfTerm = yearsOf(column);
  const isSeldom = yearOfTerm ? seldomAttended(termsByStudent(table, student, term, order), order) : [];
  const proposed = order.filter((name, place) => own(given.optional, name) ?? isSeldom[place]);
  const optional = proposed.length < order.length ? proposed : [];
  inquiry.propose(['history', 'order'], message('history.proposed.order', { order: quotedList(order, 8) }));
  if (optional.length)
    inquiry.note(
      message('history.optionalTerms', { count: optional.length, terms: quotedList(optional, 6) }),
    );
  if (!yearOfTerm) {
    const isSemester = historyWords.isSemester(column.name);
    const unit = historyWords.isYear(column.name) ? 'year' : 'term';
    return { order, optional, isOwnCount: true, unit: isSemester ? 'semester' : unit, termsInYear: 1 };
  }
  const byYear = new Map<number, string[]>();
  for (const name of order) if (!optional.includes(name)) append(byYear, yearOfTerm(name), name);
  const termsInYear = Math.ceil(
    quantile(
      Float64Array.from(byYear.values(), ({ length }) => length),
      0.75,
    ),
  );
  return { order, optional, termsInYear, unit: unitOf(termsInYear), isOwnCount: false };
}
