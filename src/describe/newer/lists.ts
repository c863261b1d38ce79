// Whether one gradebook, roster or register is a newer export of another.
import type { Key } from '../../build/keys';
import { extent, sum } from '../../numeric/summary';
import { cached } from '../../read/cache';
import { timeInHeader } from '../../read/dated-headers';
import { DAY_MILLISECONDS } from '../../read/dates';
import { outOf } from '../../read/out-of';
import type { Column, Table } from '../../read/table';
import { readTimes } from '../../read/times';
import { holdsDates } from '../../roster/cells';
import { named, namesOf } from '../../roster/columns';
import * as words from '../../text/words';
import { rosterKey } from '../choose-key';
import { identityOf, keysOf } from '../identity';
import { hasLikeHeaders } from '../in-common';
import { isWork, itemNumber } from '../items/names';
import { agreementOf, agrees, disagrees, filledAmong, type PairedRows } from './agreement';
import { pairColumns, type ColumnPair } from './columns';
import { timeBetween, type ItemPair, type Proof, type Succession } from './export';
import { headcount, inCommon, type Common } from './people';
import { keepsClass } from './same-class';

/** Two lists side by side. */
export interface Compared {
  older: Table;
  newer: Table;
  people: Common;
  rows: PairedRows;
  pairs: ColumnPair[];
  /** The columns with values that have no counterpart. */
  lacking: Column[];
  added: Column[];
}

const FEWEST_GAINED = 3;
/** A list with no marks to compare that is this much later may be another term's. */
const MOST_DAYS_APART = 120;
const LEAST_DISTINCT = 0.9;

export const isMeasured = (column: Column): boolean => isWork(column) || !!timeInHeader(column.name);
const isOfWork = ({ older, newer }: ColumnPair): boolean => isMeasured(older) || isMeasured(newer);

/** Totals and stamps change from week to week. */
const isSteady = (column: Column): boolean =>
  column.meaning
    ? isWork(column) || column.meaning === 'background'
    : !identityOf(column) && !words.isLastSeen(column.name);

/** A total or a count grows all term, which is neither a disagreement nor a change of scale. */
export const addsUp = ({ older: { name, meaning } }: ColumnPair): boolean =>
  !meaning && (words.isTally(name) || words.namesAbsence(name) || words.isCumulative(name));

const runsOn = (pair: ColumnPair): boolean =>
  addsUp(pair) || (!pair.older.meaning && words.isTotal(pair.older.name));

function keysOfList(table: Table): Key[] {
  const own = rosterKey(table);
  return keysOf(table).includes(own) || !keysOf(table).length ? keysOf(table) : [own];
}

/** None unless each has a row for each student, and the two name students in a like way. */
export const studentsInCommon = cached((older: Table, newer: Table): Common | undefined => {
  const people = inCommon(older, keysOfList(older), newer, keysOfList(newer));
  const isList = people && headcount(people.older) >= LEAST_DISTINCT * older.rowCount - 1;
  return isList ? people : undefined;
}, 24);

function pairedRows({ older, newer, counterpart }: Common): PairedRows {
  const both = [...older.numbers].filter(([spelt, person]) => spelt && counterpart[person] >= 0);
  return {
    older: both.map(([, person]) => older.firstRow[person]),
    newer: both.map(([, person]) => newer.firstRow[counterpart[person]]),
  };
}

export const compared = cached((older: Table, newer: Table): Compared | undefined => {
  const people = older.layout?.id === newer.layout?.id && studentsInCommon(older, newer);
  if (!people || !people.count) return undefined;
  const rows = pairedRows(people);
  const [ours, theirs] = [older.columns.filter(isSteady), newer.columns.filter(isSteady)];
  const pairs = pairColumns(ours, theirs, rows);
  const unpaired = (columns: Column[], side: 'older' | 'newer'): Column[] =>
    columns.filter(
      (column) => !pairs.some((pair) => pair[side] === column) && filledAmong(column, rows[side]),
    );
  return {
    older,
    newer,
    people,
    rows,
    pairs,
    lacking: unpaired(ours, 'older'),
    added: unpaired(theirs, 'newer'),
  };
}, 24);

/** The same students may have another course, or the same one again, with items of the same names. */
function isSameThing({ older, newer, pairs, lacking }: Compared): boolean {
  const marked = pairs.filter(({ both, lost }) => both + lost > 0);
  const work = marked.filter(isOfWork);
  // An export of some items alone stands in for no whole one.
  if (lacking.length > Math.max(1, marked.length / 2)) return false;
  if (pairs.some(({ isNumbered }) => isNumbered)) return true;
  if (older.columns.some(itemNumber)) return false;
  if (lacking.some(isMeasured) && !work.length) return false;
  const against = (older.layout ? work : marked).filter((pair) => disagrees(pair) && !runsOn(pair));
  if (2 * against.length > work.filter(agrees).length) return false;
  return !!older.layout || work.some(agrees) || hasLikeHeaders(older, newer);
}

function lastVisit({ columns }: Table): number {
  const column = columns.find((each) => words.isLastSeen(each.name) && holdsDates(each));
  const times = column && readTimes(column, undefined, NaN);
  return times && !times.doubt ? extent(times.days.filter(Number.isFinite))[1] : NaN;
}

function holdsTheSame({ older, newer, people, rows }: Compared): boolean {
  const counts = [older.rowCount, newer.rowCount, people.count];
  if (new Set(counts).size > 1 || older.columns.length !== newer.columns.length) return false;
  return older.columns.every((column) => {
    const other = named(newer.columns, column.name);
    if (!other || outOf(other) !== outOf(column)) return false;
    const { gained, lost, differing, times } = agreementOf(column, other, rows);
    return gained + lost + differing === 0 && times === 1;
  });
}

/** How many marks the newer has that the older lacks, and the reverse. Whole columns are counted apart. */
export function growthOf({
  pairs,
  added,
  lacking,
  rows,
}: Compared): Record<'gained' | 'lost' | 'added' | 'dropped', number> {
  const work = pairs.filter(isOfWork);
  return {
    gained: sum(work.map(({ gained }) => gained)),
    lost: sum(work.map(({ lost }) => lost)),
    added: sum(added.filter(isMeasured).map((column) => filledAmong(column, rows.newer))),
    dropped: sum(lacking.filter(isMeasured).map((column) => filledAmong(column, rows.older))),
  };
}

function proofIn(both: Compared): Proof | undefined {
  const { older, newer, pairs } = both;
  const { gained, lost, added, dropped } = growthOf(both);
  const isBorneOut = pairs.some((pair) => pair.isNumbered || (isOfWork(pair) && agrees(pair)));
  const days = timeBetween(older, newer) / DAY_MILLISECONDS;
  if (days < 0 || (days > MOST_DAYS_APART && !isBorneOut)) return undefined;
  if (days > 0) return lost < FEWEST_GAINED || lost < gained + added ? 'downloaded' : undefined;
  if (lastVisit(newer) < lastVisit(older)) return undefined;
  const outweighs = (count: number): boolean => count >= FEWEST_GAINED && count >= 10 * (lost + dropped);
  if (outweighs(gained)) return 'marks';
  if (outweighs(gained + added) && (older.layout || isBorneOut)) return 'columns';
  if (lastVisit(newer) > lastVisit(older) && lost < FEWEST_GAINED) return 'visits';
  return holdsTheSame(both) ? 'same' : undefined;
}

/** The choice of outcome follows a platform's total, whose header may hold the points so far. */
function totalsOf({ older, newer }: Compared): ItemPair[] {
  const [ours, theirs] = [older, newer].map(({ columns }) =>
    columns.find(({ meaning }) => meaning === 'outcome'),
  );
  if (!ours || !theirs || named(newer.columns, ours.name) || outOf(ours) !== outOf(theirs)) return [];
  return [{ older: ours.name, newer: theirs.name, times: 1 }];
}

/** What would carry over from one list to another, whether or not they are exports of one thing. */
export function carriedBetween(both: Compared): Succession {
  const items = both.pairs.map((pair): ItemPair => {
    const { older, newer, both: marks } = pair;
    const times = addsUp(pair) ? 1 : pair.times;
    const byPoints = (outOf(newer) ?? NaN) / (outOf(older) ?? NaN) || 1;
    return { older: older.name, newer: newer.name, times: marks ? times : byPoints, outOf: outOf(newer) };
  });
  return { items: [...items, ...totalsOf(both)], resources: [], lacking: namesOf(both.lacking) };
}

export const listSuccession = cached((older: Table, newer: Table): Succession | undefined => {
  const both = compared(older, newer);
  if (!both || !isSameThing(both)) return undefined;
  return { ...carriedBetween(both), proof: keepsClass(older, both.people) ? proofIn(both) : undefined };
}, 24);
