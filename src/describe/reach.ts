// How far a running term's files reach. Every day here counts from the start of term, and none comes from a clock.
import { sum } from '../numeric/summary';
import type { Day } from './daily-use';

export interface Reach {
  /** The days covered, the last of them perhaps in part. */
  days: number;
  /** How many of those lie past the files' last, and only complete a week in which nothing more is expected. */
  idle: number;
  /** The days with events that are passed over, since they lie far beyond the rest. */
  strays: Day[];
}

export interface Downloads {
  /** The day on which the dated files themselves were exported, where their names say. */
  own?: number;
  /** The same for the term's other files, such as its gradebook. */
  others?: number;
}

/** Strays are at most this many student-days, or this share of all. */
const FEW = { count: 5, share: 0.01 };
const SHORTEST_GAP_DAYS = 3;
/** A gap is no lull where the class would usually have done this many times as much as follows it. */
const TIMES_AS_MUCH = 10;
/** After so long a gap, a few days are strays however many students they hold. */
const FAR = { gap: 56, days: 3 };
/** A download that comes later than this after the last event was of a chosen span of dates. */
const MOST_QUIET_DAYS = 28;
/** A gradebook and a log are taken to be of one sitting if they are this close. */
export const MOST_DAYS_APART = 3;
/** The rest of a week is not waited for where it usually holds less than this share, or so few student-days. */
const SLIGHT = { share: 0.1, count: 3 };

export const studentDays = (days: Day[]): number => sum(days.map(({ students }) => students));
const isFew = (some: number, all: number): boolean => some <= Math.max(FEW.count, FEW.share * all);

/** The place of the first day that is cut off from the class's work; the length where none is. */
function firstStray(days: Day[]): number {
  const all = studentDays(days);
  let before = 0;
  for (let place = 1; place < days.length; place++) {
    before += days[place - 1].students;
    const gap = days[place].day - days[place - 1].day - 1;
    const [after, daysAfter] = [all - before, days.length - place];
    const usual = before / (days[place - 1].day - Math.max(0, days[0].day) + 1);
    if (days[place - 1].day < 0 && days[place].day < FAR.gap) continue;
    if (gap >= FAR.gap && (isFew(after, all) || (daysAfter <= FAR.days && after < before))) return place;
    if (gap >= SHORTEST_GAP_DAYS && isFew(after, all) && TIMES_AS_MUCH * after < usual * gap) return place;
  }
  return days.length;
}

/** Whether the class has seldom done anything in the days that are left of the last day's week. */
function isWeekSpent(days: Day[], last: number): boolean {
  const weeks = Math.floor(last / 7);
  const earlier = days.filter(({ day }) => day >= 0 && day < 7 * weeks);
  const late = studentDays(earlier.filter(({ day }) => day % 7 > last % 7));
  if (!earlier.length) return false;
  // A small class may be away by chance, but not for most of a week.
  const isChance = late / weeks < SLIGHT.count && late < studentDays(earlier) / 3;
  return isChance || late < SLIGHT.share * studentDays(earlier);
}

/** A file holds nothing from after its download, though time zones can put the two a day apart. */
function byDownload(days: Day[], download: number): Reach | undefined {
  const kept = days.filter(({ day }) => day <= download + 1);
  const strays = days.slice(kept.length);
  const isBelied = !isFew(studentDays(strays), studentDays(days)) && firstStray(days) > kept.length;
  if (!kept.length || isBelied || download - kept.at(-1)!.day > MOST_QUIET_DAYS) return undefined;
  return { days: Math.max(download, kept.at(-1)!.day) + 1, idle: 0, strays };
}

/** @param days Those with any event, earliest first; one at least. */
export function reachOf(days: Day[], { own, others }: Downloads): Reach {
  const stamped = own === undefined ? undefined : byDownload(days, own);
  if (stamped) return stamped;
  const kept = days.slice(0, firstStray(days));
  const strays = days.slice(kept.length);
  const last = kept.at(-1)!.day;
  const isOfSitting = others !== undefined && others >= last && others - last <= MOST_DAYS_APART;
  if (isOfSitting) return { days: others + 1, idle: 0, strays };
  const idle = isWeekSpent(kept, last) ? 6 - (last % 7) : 0;
  return { days: last + 1 + idle, idle, strays };
}
