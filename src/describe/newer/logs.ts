// Whether one download of a log holds all of another, or carries on from it.
import { keyText, type Key } from '../../build/keys';
import type { Column, Table } from '../../read/table';
import { named, tally } from '../../roster/columns';
import type { Download } from '../../roster/resolved';
import type { TableDraft } from '../../roster/settings';
import { keyNamed, keysOf } from '../identity';
import { hasSameColumns, listedBy, personKeys } from '../in-common';
import { settingsFor } from './carried';
import { timeBetween, type Export, type Proof, type Succession } from './export';
import { dateOrderIn, readLog, type Log } from './log';
import { overlapOf, peopleBeyond, type Overlap } from './overlap';
import { headcount, inCommon, spelling, type Common } from './people';

interface Downloads {
  older: Log;
  newer: Log;
  people: Common;
  overlap: Overlap;
}

/** A platform's layout shows that two files are of one kind. Other logs must agree more closely. */
const LEAST_MATCHED = { platform: 0.5, other: 0.9 };
const LEAST_MATCHED_IN_REPORT = 0.8;
const MOST_GONE = 0.25;
/** The older one's last day may have been cut short. Many more events than that on its days are another log's. */
const MOST_GROWN = 1.5;

export function isSameKindOfLog({ table }: Export, { table: other }: Export): boolean {
  if (table.layout || other.layout) return table.layout?.id === other.layout?.id;
  return hasSameColumns(table, other);
}

function keysOfLog(table: Table, { id }: TableDraft): Key[] {
  if (id?.length && id.every((name) => named(table.columns, name))) return [keyNamed(table, id)];
  return personKeys(table).length ? personKeys(table) : keysOf(table).slice(0, 1);
}

/** Each is read with the settings of both. None where they share no day, or nobody. */
function downloadsOf(
  older: Export,
  newer: Export,
  isWorthIt: (older: Log, newer: Log) => boolean,
): Downloads | undefined {
  if (!isSameKindOfLog(older, newer)) return undefined;
  const [first, second] = [settingsFor(older, newer.draft), settingsFor(newer, older.draft)];
  const order = dateOrderIn(older.table, first) ?? dateOrderIn(newer.table, second);
  const [ours, theirs] = [readLog(older.table, first, order), readLog(newer.table, second, order)];
  if (!ours || !theirs || ours.last < theirs.first || theirs.last < ours.first) return undefined;
  if (!isWorthIt(ours, theirs)) return undefined;
  const people = inCommon(
    ours.table,
    keysOfLog(ours.table, first),
    theirs.table,
    keysOfLog(theirs.table, second),
  );
  if (!people?.count) return undefined;
  return { older: ours, newer: theirs, people, overlap: overlapOf(ours, theirs, people) };
}

/** Some platforms leave a leaver's past events out of later downloads. Only the class list shows who has left. */
function areLeavers(
  some: number[],
  { older: { table }, people: { older } }: Downloads,
  lists: Table[],
): boolean {
  const gone = some.map((person) => older.firstRow[person]);
  if (!gone.length) return true;
  const listed = lists.flatMap(listedBy);
  const isListed = (row: number): boolean =>
    [older.key, ...keysOf(table)].some((key) => listed.some((all) => all.has(spelling(keyText(key, row)))));
  return !gone.some(isListed) && 2 * older.firstRow.filter(isListed).length > older.firstRow.length;
}

function hasSameTexts(column: Column, other: Column | undefined): boolean {
  const rows = new Map(other?.values.map((text, code) => [text, tally(other)[code]]));
  return column.values.every((text, code) => tally(column)[code] === (rows.get(text) ?? 0));
}

/** Two registers with the same rows may differ in their marks. */
function holdsTheSame({ older, newer, people }: Downloads): boolean {
  const telling = older.table.columns.filter(
    (column) =>
      column !== older.time && !people.older.key.columns.includes(column) && column.meaning !== 'never',
  );
  return telling.every((column) => hasSameTexts(column, named(newer.table.columns, column.name)));
}

function proofIn(both: Downloads): Proof | undefined {
  const { older, newer } = both;
  if (newer.total > older.total || newer.last > older.last) return 'events';
  if (timeBetween(older.table, newer.table) > 0) return 'downloaded';
  return holdsTheSame(both) ? 'same' : undefined;
}

function standsIn(both: Downloads, lists: Table[]): boolean {
  const { older, newer, people, overlap } = both;
  const { layout } = older.table;
  const matched = overlap.matched / overlap.olderEvents;
  if (people.count < (1 - MOST_GONE) * headcount(people.older)) return false;
  // In a report of how things stand, work can be unticked or done again.
  if (layout?.isReport && newer.last > older.last && matched >= LEAST_MATCHED_IN_REPORT) return true;
  if (!overlap.isCovered || !(matched >= LEAST_MATCHED[layout ? 'platform' : 'other'])) return false;
  const gone = [...people.counterpart.keys()].filter((person) => people.counterpart[person] < 0);
  return (
    (!!layout || overlap.newerEvents <= MOST_GROWN * overlap.olderEvents) && areLeavers(gone, both, lists)
  );
}

/** Those that keep a name to themselves. A deleted activity's events go to a name that others share. */
const renamedSingly = ({ older, overlap: { renamed } }: Downloads): [string, string][] =>
  renamed.filter(
    ([, name]) => !older.resources.includes(name) && renamed.filter(([, each]) => each === name).length === 1,
  );

/** @param lists The term's lists of students. */
export function logSuccession(older: Export, newer: Export, lists: Table[]): Succession | undefined {
  const both = downloadsOf(older, newer, (ours, theirs) => theirs.total >= (1 - MOST_GONE) * ours.total);
  if (!both || !standsIn(both, lists)) return undefined;
  return { proof: proofIn(both), items: [], resources: renamedSingly(both), lacking: [] };
}

const agreesClosely = ({ overlap }: Downloads): boolean =>
  !overlap.renamed.length && overlap.matched >= LEAST_MATCHED.other * overlap.olderEvents;

/** Whether the downloads before and after a log have all its events between them. One that shows a renaming stays. */
export function isBridged(earlier: Export, middle: Export, later: Export, lists: Table[]): boolean {
  const [back, forth] = [earlier, later].map((other) => downloadsOf(middle, other, () => true));
  if (!back || !forth || back.newer.last <= forth.newer.first || forth.newer.last <= forth.older.last)
    return false;
  if (!agreesClosely(back) || !agreesClosely(forth)) return false;
  // The later one may begin in the middle of a day.
  const { first } = forth.newer;
  return (
    !peopleBeyond(back.older, back.newer, back.people, -Infinity, first).length &&
    areLeavers(peopleBeyond(forth.older, forth.newer, forth.people, first + 1, Infinity), forth, lists)
  );
}

/** How a log that stays open meets a later one. */
export type Seam = Omit<Download, 'renamed'> & Pick<Overlap, 'renamed'>;

export function seamBetween(older: Export, newer: Export): Seam | undefined {
  const both = downloadsOf(older, newer, () => true);
  if (!both) return undefined;
  const { matched, olderEvents, renamed } = both.overlap;
  const { first, last } = both.newer;
  if (matched >= olderEvents / 2) return { renamed, repeated: [first, last] };
  return { renamed, endsWithin: both.older.isOfMoments && both.older.last === first ? first : undefined };
}
