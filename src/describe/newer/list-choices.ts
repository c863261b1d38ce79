// The answers by which the user says which of some lists is the newer, where the files do not prove it.
import { naturally } from '../../roster/cells';
import { titleOf } from '../../roster/columns';
import { message, quotedList } from '../../text/message';
import type { Entry } from '../entry';
import { shareOnList } from '../in-common';
import type { Inquiry } from '../inquiry';
import type { Choice } from '../question';
import type { Takeover } from './carried';
import { takingOver } from './describe';
import { timeBetween, type Export } from './export';
import { carriedBetween, compared, growthOf } from './lists';
import { exportsIn, successionOf } from './takeovers';

const MOST_NAMED = 6;

/** A list as its file has it, with any dated columns. */
const exportOf = ({ tables, draft }: Inquiry, position: number, { place }: Entry): Export | undefined =>
  exportsIn(tables, draft.terms[position]).find((each) => each.place === place);

/** Whether two lists are exports of one thing, which their headers alone may not show. */
export function areOfOneThing(inquiry: Inquiry, position: number, lists: [Entry, Entry]): boolean {
  const [a, b] = lists.map((list) => exportOf(inquiry, position, list));
  return !!a && !!b && !!(successionOf(a, b) ?? successionOf(b, a));
}

const shareStudents = ({ table: a }: Export, { table: b }: Export): boolean =>
  Math.max(shareOnList(a, b), shareOnList(b, a)) > 0.5;

function takeover(older: Export, newer: Export): Takeover {
  const both = compared(older.table, newer.table);
  return { ...(both ? carriedBetween(both) : { items: [], resources: [], lacking: [] }), older, newer };
}

/** Each list in turn takes over from those before it that have its students. */
function inTurn(lists: Export[]): Takeover[] {
  const takeovers: Takeover[] = [];
  lists.forEach((newer, i) => {
    const standing = lists.slice(0, i).filter((list) => !takeovers.some(({ older }) => older === list));
    for (const older of standing) if (shareStudents(older, newer)) takeovers.push(takeover(older, newer));
  });
  return takeovers;
}

function seemsNewer({ older, newer }: Takeover): boolean {
  const both = compared(older.table, newer.table);
  const { gained = 0, added = 0, lost = 0, dropped = 0 } = both ? growthOf(both) : {};
  return (timeBetween(older.table, newer.table) || gained + added - lost - dropped) >= 0;
}

/** That the fresh lists are newer than the settled ones, or older. A list of other students is offered as neither. */
export function asNewerOrOlder(
  inquiry: Inquiry,
  position: number,
  settled: Entry[],
  fresh: Entry[],
): Choice[] {
  const exportsOf = (lists: Entry[]): Export[] =>
    lists.flatMap((list) => exportOf(inquiry, position, list) ?? []);
  const open = exportsOf(settled);
  const added = exportsOf(fresh).sort((a, b) => naturally(titleOf(a.table), titleOf(b.table)));
  const isOfFresh = ({ older, newer }: Takeover): boolean => added.includes(older) || added.includes(newer);
  const forwards = inTurn([...open, ...added]).filter(isOfFresh);
  if (!forwards.length) return [];
  const gone = forwards.map(({ older }) => older).sort((a, b) => a.place - b.place);
  const asNewer: Choice = {
    label: message('ask.listIsNewer', {
      count: added.filter((list) => !gone.includes(list)).length,
      older: quotedList(
        gone.map(({ table }) => titleOf(table)),
        MOST_NAMED,
      ),
    }),
    changes: takingOver(inquiry, position, forwards),
  };
  const backwards = inTurn([...added, ...open]).filter(isOfFresh);
  if (!backwards.every(({ older }) => added.includes(older))) return [asNewer];
  const asOlder: Choice = {
    label: message('newer.listIsOlder', { count: backwards.length }),
    // The open lists' items keep their names and scales.
    changes: takingOver(
      inquiry,
      position,
      backwards.map((each) => ({ ...each, items: [], lacking: [] })),
    ),
  };
  return forwards.every(seemsNewer) ? [asNewer, asOlder] : [asOlder, asNewer];
}
