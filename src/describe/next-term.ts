// Which term some dropped exports belong to, by whom they are about and when.
import { cached } from '../read/cache';
import { DAY_MILLISECONDS } from '../read/dates';
import type { Table } from '../read/table';
import { readTimes } from '../read/times';
import type { Change } from '../recipe/paths';
import { tally } from '../roster/columns';
import { isRunning, type TermDraft } from '../roster/settings';
import { message, type Message } from '../text/message';
import { keysOf } from './identity';
import { hasLikeHeaders, shareInCommon } from './in-common';
import type { Inquiry } from './inquiry';
import { tableLikeness } from './outcome-words';
import type { Choice } from './question';
import { candidates, roleOf } from './roles';
import { asWrongFiles } from './wrong-file';

/** Exports of one term come further apart than these only after a long absence. */
const DAYS_APART = { ofOthers: 14, ofSame: 28 };
/** A log has a few events from long before its term, and from long after. */
const STRAY_SHARE = 0.05;

/** The days between which nearly all of a table's events lie. */
const bulkOf = cached((table: Table): [number, number] | undefined => {
  const [column] = roleOf(table) === 'students' ? [] : candidates(table, 'time');
  const times = column && readTimes(column, undefined, NaN);
  if (!times || times.isRelative || times.doubt || times.lacksYear) return undefined;
  const events = new Map<number, number>();
  let all = 0;
  tally(column).forEach((count, code) => {
    if (Number.isNaN(times.days[code])) return;
    events.set(times.days[code], (events.get(times.days[code]) ?? 0) + count);
    all += count;
  });
  const dayAt = (share: number): number => {
    let passed = 0;
    for (const [day, count] of [...events].sort(([a], [b]) => a - b)) {
      passed += count;
      if (passed >= share * all) return day;
    }
    return NaN;
  };
  return all ? [dayAt(STRAY_SHARE), dayAt(1 - STRAY_SHARE)] : undefined;
});

/** Each is NaN where the files do not say. */
function datesOf(tables: Table[]): { firstEvent: number; lastEvent: number; reach: number } {
  const ends = tables.flatMap((table) => bulkOf(table) ?? []);
  const downloads = tables.flatMap(({ downloadedDay }) => downloadedDay ?? []);
  const latest = (days: number[]): number => (days.length ? Math.max(...days) : NaN);
  return {
    firstEvent: ends.length ? Math.min(...ends) : NaN,
    lastEvent: latest(ends),
    reach: latest([...ends, ...downloads]),
  };
}

/** A file that would have replaced an earlier term's has that term's name put before its own. */
const hasSameName = ({ file }: Table, other: Table): boolean =>
  other.file === file || other.file.endsWith(`, ${file}`) || file.endsWith(`, ${other.file}`);

const isKin = (table: Table, other: Table): boolean =>
  hasSameName(table, other) ||
  (table.layout ? table.layout.id === other.layout?.id : hasLikeHeaders(table, other));

/** The tables that best say who is in the class. A college's whole list, or a reused course's log, has other terms' too. */
function listsAmong(tables: Table[]): Table[] {
  const lists = tables.filter((table) => roleOf(table) === 'students');
  const likeliest = Math.max(...lists.map(tableLikeness));
  return lists.length ? lists.filter((list) => tableLikeness(list) === likeliest) : tables;
}

interface Likeness {
  /** Left out where either side names nobody. */
  students?: 'same' | 'other';
  /** Whether any of the fresh tables is the same kind of export as one of the term's, and whether it has its name. */
  hasKin: boolean;
  hasNamesake: boolean;
  /** Days from the term's last events to the first fresh ones, and from how far it reaches to how far they do. */
  gap: number;
  later: number;
  reach: number;
}

function likenessOf(fresh: Table[], known: Table[]): Likeness {
  const namesPeople = (table: Table): boolean => keysOf(table).length > 0;
  const kin = fresh.filter((table) => known.some((other) => isKin(table, other)));
  const ours = listsAmong((kin.length ? kin : fresh).filter(namesPeople));
  const like = known.filter((other) => ours.some((table) => isKin(table, other)));
  const theirs = like.length ? listsAmong(like.filter(namesPeople)) : known.filter(namesPeople);
  const isShared = (a: Table, b: Table): boolean => shareInCommon(a, b) > 0.5;
  const areSame = ours.some((a) => theirs.some((b) => isShared(a, b) || isShared(b, a)));
  const [now, before] = [datesOf(fresh), datesOf(known)];
  const students = areSame ? 'same' : 'other';
  return {
    students: ours.length && theirs.length ? students : undefined,
    hasKin: kin.length > 0,
    hasNamesake: ours.some((table) => known.some((other) => hasSameName(table, other))),
    gap: now.firstEvent - before.lastEvent,
    later: now.reach - before.reach,
    reach: now.reach,
  };
}

function isProvedNew({ students, gap, later }: Likeness, term: TermDraft): boolean {
  return students === 'other' && (gap > 0 || (!isRunning(term) && later >= DAYS_APART.ofSame));
}

/** @param isKept Whether the term has been followed week by week, so that a further list is seldom a section. */
function mayBeNew(likeness: Likeness, term: TermDraft, isKept: boolean): boolean {
  const { students, hasKin, hasNamesake, gap, later } = likeness;
  if (students !== 'other')
    return gap >= DAYS_APART.ofSame || (isKept && hasKin && !isRunning(term) && later >= DAYS_APART.ofSame);
  if (gap > 0 || (hasKin && later >= DAYS_APART.ofOthers)) return true;
  const isUndated = Number.isNaN(later);
  return isKept && hasKin && (isUndated || (hasNamesake && !isRunning(term)));
}

const tablesOf = (all: Table[], { tables }: TermDraft): Table[] =>
  all.filter((table) => tables.some(({ file }) => file === table.file));

/** Where dropped files go: to the term at a position, or to one after them all. */
export interface Belonging {
  position: number | 'next';
  /** Whether they are about the latest term's students, and not known to be older than its own files. */
  carriesOn?: boolean;
}

/** @param kept The positions of the terms that have recorded lists. */
export function belongingOf(fresh: Table[], open: Table[], terms: TermDraft[], kept: number[]): Belonging {
  const likenessTo = cached((term: TermDraft): Likeness => likenessOf(fresh, tablesOf(open, term)));
  const isNewAfter = (t: number): boolean => mayBeNew(likenessTo(terms[t]), terms[t], kept.includes(t));
  const last = terms.length - 1;
  const { students, later } = likenessTo(terms[last]);
  // A term's final marks may come after the next one has begun.
  const own = students === 'other' ? terms.findLastIndex((term) => likenessTo(term).students === 'same') : -1;
  if (own >= 0 && (terms[own].leftOut || !isNewAfter(own))) return { position: own };
  if (isNewAfter(last)) return { position: 'next' };
  return { position: last, carriesOn: students === 'same' && !(later <= 0) };
}

function evidenceOf({ students, later, reach }: Likeness, term: string): Message[] {
  const evidence = students ? [message(`weeks.next.students.${students}`, { term })] : [];
  if (Number.isNaN(later)) return [...evidence, message('weeks.next.undated')];
  if (later <= 0) return evidence;
  return [...evidence, message('weeks.next.later', { date: reach * DAY_MILLISECONDS, days: later, term })];
}

/** Only one term can be the running one, so an earlier one either has its final marks or waits for them. */
function choicesForNew(
  before: TermDraft,
  position: number,
  confirming: Change,
  needsPast: boolean,
): Choice[] {
  if (!needsPast || !isRunning(before) || before.leftOut)
    return [{ label: message('weeks.next.isNew'), changes: [confirming] }];
  const term = before.name;
  return [
    {
      label: message('weeks.next.afterFinished', { term }),
      changes: [confirming, [['terms', position, 'asOf'], undefined]],
    },
    {
      label: message('weeks.next.afterUnfinished', { term }),
      changes: [confirming, [['terms', position, 'leftOut'], true]],
    },
  ];
}

/** Asks about a term that dropped files began, unless they prove it to be new and the one before is over. */
function askIfNew(inquiry: Inquiry): void {
  const { opened, draft, model } = inquiry;
  const position = draft.terms.length - 1;
  const [before, term] = [draft.terms[position - 1], draft.terms[position]];
  if (!before || !term.follows || !term.tables.length) return;
  const likeness = likenessOf(tablesOf(opened, term), tablesOf(opened, before));
  const ofNew = choicesForNew(before, position - 1, [['terms', position, 'follows'], 'confirmed'], !model);
  const isProved = term.follows === 'confirmed' || isProvedNew(likeness, before);
  if (isProved && ofNew.length === 1) return;
  const ofSame: Choice = {
    label: message('weeks.next.isSame', { term: before.name }),
    changes: [
      [
        ['terms', position - 1, 'tables'],
        [...before.tables, ...term.tables],
      ],
      [['terms', position], undefined],
    ],
  };
  const seemsSame = !isProved && likeness.students === 'same' && isRunning(before);
  const choices = seemsSame ? [ofSame, ...ofNew] : [...ofNew, ofSame];
  inquiry.ask({
    kind: 'nextTerm',
    text: message(isProved ? 'weeks.next.askIfOver' : 'weeks.next.ask', { term: before.name }),
    evidence: evidenceOf(likeness, before.name),
    choices: [...choices, asWrongFiles(inquiry, position, term.tables)],
    holdsUp: true,
  });
}

/** A term that is left out has no card, so this is the way back to it. */
function offerLeftOut(inquiry: Inquiry): void {
  inquiry.draft.terms.forEach(({ name, leftOut }, position) => {
    if (!leftOut || inquiry.model) return;
    const changes = ['leftOut', 'asOf'].map((key): Change => [['terms', position, key], undefined]);
    inquiry.ask({
      kind: 'leftOut',
      text: message('weeks.next.leftOut', { term: name }),
      choices: [{ label: message('weeks.next.useAsItIs'), changes }],
      holdsUp: false,
    });
  });
}

export function describeSuccession(inquiry: Inquiry): void {
  offerLeftOut(inquiry);
  askIfNew(inquiry);
}
