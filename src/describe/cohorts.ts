import { ENTRY_COLUMN, termColumnOf } from '../build/history/reshape';
import { PERIOD_COLUMN } from '../build/history/stays';
import type { Population } from '../build/population';
import { TERM_COLUMN, type RosterColumn } from '../build/stack';
import { whyNoCohort } from '../recipe/cohort-names';
import type { Path } from '../recipe/paths';
import { levelKey, levelsOf, naturally } from '../roster/cells';
import { best, distinctCount, filledCount, named, namesOf } from '../roster/columns';
import type { History } from '../roster/history-settings';
import type { DataSettings } from '../roster/resolved';
import { message, quotedList } from '../text/message';
import * as words from '../text/words';
import { isNameOfTerm, isOrderPlain, orderFollowing, possibleOrders, yearOf } from './cohort-order';
import type { Inquiry } from './inquiry';
import type { Choice, ItemGroup } from './question';

export const MOST_COHORTS = 60;

const NOT_COHORTS = [words.isProtected, words.isLeaving, words.isGoodNews, words.isLatest];

/** Whether a column names years or runs: "2013J", "2021/22", "202310". A year of study does not. */
export function namesCohorts(column: RosterColumn): boolean {
  const count = distinctCount(column);
  const isFull = filledCount(column) >= 0.95 * column.codes.length;
  if (!isFull || count < 2 || count > MOST_COHORTS || NOT_COHORTS.some((test) => test(column.name)))
    return false;
  const { levels } = levelsOf(column);
  if (!words.isCohort(column.name)) return levels.every(isNameOfTerm);
  return levels.every((level) => /\d{4}|\d\d[-/]\d\d/.test(level) || isNameOfTerm(level));
}

const isListOfTerms = ({ name, files }: RosterColumn): boolean => name === TERM_COLUMN && !files.length;

export const placesIn = (order: string[], path: Path): ItemGroup => ({
  reason: message('ask.eachPlace'),
  items: order.map((_, place) => ({
    label: message('ask.place', { place: place + 1 }),
    options: order.map((name) => ({ label: name, changes: [[[...path, '-'], name]] })),
    chosen: place,
  })),
});

function askForOrder(inquiry: Inquiry, column: RosterColumn): string[] {
  const orders = possibleOrders(column);
  const setting = (order: string[] | null): Choice['changes'] => [
    [['cohorts'], { column: column.name, order }],
  ];
  const choices = orders.map((order): Choice => ({
    label: message('ask.order', { order: quotedList(order, 12) }),
    changes: setting(order),
  }));
  inquiry.ask({
    kind: 'cohortOrder',
    text: message('ask.cohortOrder', { column: column.name }),
    choices: [...choices, { label: message('ask.noOrder'), changes: setting(null) }],
    form:
      orders[0].length > 2
        ? { changes: setting([]), groups: [placesIn(orders[0], ['cohorts', 'order'])] }
        : undefined,
    holdsUp: true,
  });
  return orders[0];
}

function cohortsBy(inquiry: Inquiry, column: RosterColumn): DataSettings['cohorts'] {
  const { cohorts } = inquiry.draft;
  const given = cohorts?.column === column.name ? cohorts.order : undefined;
  const { levels } = levelsOf(column);
  if (given === null) return { column: column.name, order: levels.toSorted(naturally), isInTime: false };
  const followed = given && orderFollowing(column, given);
  if (followed) return { column: column.name, order: followed, isInTime: true };
  // Groups that are only held out for testing, such as tutorials, need have no order.
  const isInTime = cohorts?.column === column.name || levels.every(yearOf);
  if (isInTime && !inquiry.takesProposals && !inquiry.model && !isOrderPlain(levels))
    return { column: column.name, order: askForOrder(inquiry, column), isInTime: true };
  const [order] = possibleOrders(column);
  inquiry.propose(
    ['cohorts'],
    message('proposed.cohorts', { column: column.name, order: quotedList(order, 8) }),
  );
  return { column: column.name, order, isInTime };
}

/** A history's cohorts are its students' first terms or, where each row has an outcome, the terms themselves. */
function cohortsOfHistory(
  { shape }: History,
  columns: RosterColumn[],
  given?: RosterColumn,
): DataSettings['cohorts'] {
  const column = named(columns, shape.isOfEachRow ? termColumnOf(shape) : ENTRY_COLUMN);
  if (!column || (given && given !== column) || distinctCount(column) < 2) return undefined;
  const { levels } = levelsOf(column);
  const order = shape.order.flatMap((term) => levels.filter((level) => levelKey(level) === levelKey(term)));
  return { column: column.name, order, isInTime: true };
}

/** A column is taken for the cohorts by its name only where columns are not asked about. */
export function describeCohorts(
  inquiry: Inquiry,
  { columns, terms }: Population,
  outcome: string,
): DataSettings['cohorts'] {
  const { validation, cohorts } = inquiry.draft;
  const tested = validation?.cohortColumn === PERIOD_COLUMN ? undefined : validation?.cohortColumn;
  const given =
    inquiry.columnFor('validation', ['validation'], columns, tested) ??
    inquiry.columnFor('cohorts', ['cohorts'], columns, cohorts?.column);
  const ofHistory = inquiry.history && cohortsOfHistory(inquiry.history, columns, given);
  if (ofHistory) return ofHistory;
  const ofDates = inquiry.draft.followUp?.enteredAt && named(columns, ENTRY_COLUMN);
  if (ofDates) return { column: ofDates.name, order: possibleOrders(ofDates)[0], isInTime: true };
  const mayPropose = cohorts !== null && !inquiry.asksAboutColumns;
  const candidates = mayPropose ? columns.filter((each) => each.name !== outcome && namesCohorts(each)) : [];
  const column = given ?? columns.find(isListOfTerms) ?? best(candidates, ({ isKey }) => Number(isKey));
  if (!column || column.name === outcome) return undefined;
  if (!isListOfTerms(column)) return cohortsBy(inquiry, column);
  const { levels } = levelsOf(column);
  return {
    column: column.name,
    order: namesOf(terms).filter((name) => levels.includes(name)),
    isInTime: true,
    areTerms: true,
  };
}

export function describeLocked(inquiry: Inquiry, cohorts: DataSettings['cohorts']): string[] {
  const { locked = [] } = inquiry.draft;
  const cause = whyNoCohort(locked, cohorts?.column, cohorts?.order);
  if (cause) inquiry.setAside('locked', ['locked'], cause);
  return cause ? [] : locked;
}
