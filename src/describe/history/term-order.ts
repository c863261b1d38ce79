// The order of a history's terms, which of them are optional, and how many make a year.
import { joinedColumn } from '../../build/history/records';
import { quantile } from '../../numeric/summary';
import type { Column, Table } from '../../read/table';
import { append } from '../../roster/columns';
import type { History, HistoryDraft, TermUnit } from '../../roster/history-settings';
import { own } from '../../roster/settings';
import * as historyWords from '../../text/history-words';
import { message, quotedList } from '../../text/message';
import { orderFollowing, withoutYear } from '../cohort-order';
import { placesIn } from '../cohorts';
import type { Inquiry } from '../inquiry';
import type { Choice } from '../question';
import { isEnrolling, seldomAttended } from './optional-terms';
import { byFewestGaps, inOneSpelling, namesYears, termsByStudent, yearsOf } from './term-names';

/** More than this are no terms of a year, but codes that only count on. */
const MOST_IN_YEAR = 4;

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

function orderOf(inquiry: Inquiry, table: Table, { student, term, order }: HistoryDraft): string[] {
  const column = joinedColumn(table, term);
  const followed = order && orderFollowing(column, order);
  if (followed) return inOneSpelling(column, followed);
  const orders = byFewestGaps(column, table, student, term);
  return orders.length === 1 || namesYears(column) ? orders[0] : askForOrder(inquiry, column, orders);
}

/** The terms of a usual year. An extract of one year may have a single term in each calendar year. */
function countInYear(regular: string[], yearOfTerm: (name: string) => number): number {
  const byYear = new Map<number, string[]>();
  for (const name of regular) append(byYear, yearOfTerm(name), name);
  const usual = Math.ceil(
    quantile(
      Float64Array.from(byYear.values(), ({ length }) => length),
      0.75,
    ),
  );
  return byYear.size > 2 ? usual : Math.max(usual, new Set(regular.map(withoutYear)).size);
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
  const careers = termsByStudent(table, student, term, order);
  const isSeldom = yearOfTerm ? seldomAttended(careers, order) : [];
  const proposed = order.filter(
    (name, place) => own(given.optional, name) ?? (isSeldom[place] || yearOfTerm?.(name) === 0),
  );
  const optional = proposed.length < order.length ? proposed : [];
  const regular = order.filter((name) => !optional.includes(name));
  if (yearOfTerm && isEnrolling(inquiry, careers, order, optional, given)) optional.push(regular.pop()!);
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
  const termsInYear = countInYear(regular, yearOfTerm);
  if (termsInYear > MOST_IN_YEAR) return { order, optional, termsInYear: 1, unit: 'term', isOwnCount: false };
  return { order, optional, termsInYear, unit: unitOf(termsInYear), isOwnCount: false };
}
