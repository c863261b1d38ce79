// What a student did after a contact, from their own rows. It describes, and is no estimate of an effect.
import { dayOf, isoDate } from '../../read/dates';
import { periodOf, rowOfContact, type Enrolled } from '../../results/contacts';
import type { Contact, Seen } from '../../results/weeks/contact';
import { seenAt, workOf, type OwnMark } from '../../results/weeks/seen';
import type { Activity } from '../../roster/roster';

/** A count of active days, or of actions where the counts came by the week, in so many days. */
export interface Stretch {
  count: number;
  days: number;
}

export interface Activeness {
  isByDay: boolean;
  /** The first day of term with any activity after it, and that day's date where the term has dates. */
  back?: { day: number; date?: string };
  after: Stretch;
  /** None where the student had not yet begun. */
  before?: Stretch;
}

export interface Since {
  /** Set where the contact's date is beyond the exports, so that they are counted from those that it was made with. */
  fromExports?: Pick<Seen, 'until'>;
  /** None where there is no log. */
  activity?: Activeness | 'unknown' | 'notYet';
  /** None where the exports have no marks. */
  marks?: OwnMark[] | 'unknown' | 'notYet';
  /** Work handed in that has no mark yet. */
  handedIn: OwnMark[];
}

const WEEK = 7;
const MOST_DAYS_COMPARED = 28;

function entriesIn({ start, day }: Activity, row: number, from: number, until: number): number[] {
  const entries: number[] = [];
  for (let entry = start[row]; entry < start[row + 1]; entry++)
    if (day[entry] >= from && day[entry] < until) entries.push(entry);
  return entries;
}

function stretchOf(activity: Activity, row: number, from: number, until: number): Stretch {
  const entries = entriesIn(activity, row, from, until);
  const count = activity.byDay
    ? new Set(entries.map((entry) => activity.day[entry])).size
    : entries.reduce((total, entry) => total + activity.count[entry], 0);
  return { count, days: until - from };
}

/** Days of term: those below `before` came before the contact, and those from `after` up to `covered` after it. */
interface Split {
  before: number;
  after: number;
  covered: number;
  startDay: number;
}

function activenessOf(activity: Activity, row: number, split: Split): Since['activity'] {
  const { covered, startDay } = split;
  // A week's count cannot be parted at the contact, so that week is on neither side.
  const step = activity.byDay ? 1 : WEEK;
  const [before, after] = [step * Math.floor(split.before / step), step * Math.ceil(split.after / step)];
  const days = step * Math.floor(Math.min(covered - after, MOST_DAYS_COMPARED) / step);
  if (days <= 0) return 'notYet';
  if (activity.unknown[row]) return 'unknown';
  const day = activity.day[entriesIn(activity, row, after, covered)[0]] as number | undefined;
  const first = Math.max(before - days, activity.joinedDay[row], 0);
  return {
    isByDay: activity.byDay,
    back: day === undefined ? undefined : { day, date: startDay ? isoDate(startDay + day) : undefined },
    after: stretchOf(activity, row, after, after + days),
    before: first < before ? stretchOf(activity, row, first, before) : undefined,
  };
}

/** Work that has gone by name is taken to be renamed if a new one has its mark. Otherwise nobody can tell what is new. */
function newMarks(marked: OwnMark[], { marks }: Seen): OwnMark[] | 'unknown' {
  const [was, names] = [new Map(marks), new Set(marked.map(({ name }) => name))];
  const fresh = marked.filter(({ name, mark }) => !was.has(name) || (was.get(name) === 0 && mark !== 0));
  for (const [name, mark] of marks) {
    if (names.has(name) || !fresh.length) continue;
    const renamed = fresh.findIndex((each) => each.mark === mark && !was.has(each.name));
    if (renamed < 0) return 'unknown';
    fresh.splice(renamed, 1);
  }
  return fresh;
}

function marksSince(marked: OwnMark[], then: Seen, now: Seen, split: Split): Since['marks'] {
  if (!now.classMarks) return undefined;
  const fresh = newMarks(marked, then);
  // An entry that was made late has already seen some of what came after the contact.
  const isLate = split.after < daysSeen(then, split.startDay);
  if (fresh === 'unknown' || isLate) {
    const known = marked.filter(
      (each) => each.day >= split.after || (fresh !== 'unknown' && fresh.includes(each)),
    );
    return known.length ? known : 'unknown';
  }
  return fresh.length || now.classMarks !== then.classMarks ? fresh : 'notYet';
}

/** By its date where it has one, since the term's first day may have moved. */
const daysSeen = ({ until, days = NaN }: Seen, startDay: number): number =>
  dayOf(until ?? '') - startDay + 1 || days;

function splitOf(
  { date }: Contact,
  then: Seen,
  covered: number,
  startDay: number,
): Split & { isDated: boolean } {
  const day = dayOf(date) - startDay;
  // What was done on the day itself may have come before the contact or after it.
  if (day < covered) return { before: day, after: day + 1, covered, startDay, isDated: true };
  const seen = daysSeen(then, startDay);
  // Those exports may have had only the morning of their last day.
  return { before: seen - 1, after: seen, covered, startDay, isDated: false };
}

const NOTHING_SEEN: Seen = { marks: [], classMarks: 0 };

/** `notYet` where the exports reach no further than the contact. None where they hold no weeks or marks of its term. */
export function sinceContact(study: Enrolled, contact: Contact): Since | 'notYet' | undefined {
  const { roster, recipe } = study;
  const row = rowOfContact(study, contact);
  const now = row === undefined ? undefined : seenAt(study, row);
  if (!now) return contact.period && contact.period === periodOf(study) ? 'notYet' : undefined;
  const { id, start = '' } = recipe.terms[roster.term[row!]];
  const isOfOtherTerm = id !== contact.term && !(start && (contact.seen?.until ?? '') >= start);
  if (isOfOtherTerm) return undefined;
  const then = contact.seen ?? NOTHING_SEEN;
  const split = splitOf(contact, then, now.days ?? NaN, dayOf(start));
  const work = workOf(study, row!);
  const marked = work.filter(({ mark }) => !Number.isNaN(mark));
  const hasLog = !!roster.activity && !!now.days;
  let activity: Since['activity'];
  if (hasLog) activity = Number.isNaN(split.after) ? 'unknown' : activenessOf(roster.activity!, row!, split);
  const marks = contact.seen ? marksSince(marked, then, now, split) : 'unknown';
  const handedIn = work.filter(({ mark, day }) => Number.isNaN(mark) && day >= split.after);
  if (!handedIn.length && [activity, marks].every((part) => !part || part === 'notYet')) return 'notYet';
  return { fromExports: split.isDated ? undefined : { until: then.until }, activity, marks, handedIn };
}
