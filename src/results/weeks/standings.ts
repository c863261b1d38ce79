// This week's list beside the one before it.
import type { Fact } from '../../explain/fact';
import { cached } from '../../read/cache';
import { reasonOfPlace } from '../places/counts';
import type { Shortlist } from '../shortlist';
import { improvementTest } from './improvement';
import { listedIn, type Occasion, type Register, type Verdict, type WeekRecord } from './memory';
import { nameIn, type Links } from './register';
import { daysAfter, nameOfList, startOf, weeksFrom, type ListName } from './timing';

export type Standing =
  | { kind: 'new' }
  /** `weeks` counts this one. With no dates, it counts lists. */
  | { kind: 'still'; weeks: number }
  | { kind: 'improved' }
  /** Off the list with nothing to show that they are doing better, or by the user's own act. */
  | { kind: 'gone'; why: 'displaced' | 'byHand' | 'reached' | 'notDrawn' };

/** A student in one recorded list. */
export interface PastWeek extends ListName {
  /** From 1, the most concerning, among `students`. */
  place: number;
  students: number;
  /** Where a model stated one. */
  risk?: number;
  isListed: boolean;
  /** Whether only a rule of the user's listed them. */
  isByRule: boolean;
  byHand?: Verdict;
  facts: Fact[];
}

export interface Changes {
  /** On the list, and off it, those who have left the class included. */
  added: number;
  off: number;
  /** The class. */
  joined: number;
  left: number;
  /** Those whom a log alone cannot show to have joined or left. */
  firstSeen: number;
  uncounted: number;
}

export type Newcomer = 'joined' | 'firstSeen';

export interface Comparison {
  standings: Map<number, Standing>;
  changes: Changes;
  newcomers: Map<number, Newcomer>;
  /** The names, or else the keys, of those who were listed and are no longer in the class. */
  departed: string[];
  /** The last list's week, and the risk that it showed for a row; NaN where it showed none. */
  before?: { week?: number; percentOf: (row: number) => number };
}

const listedOnce = cached(listedIn);

/** Each entry's place in a week's order, from 1; 0 for one who was not in the class. */
const placesIn = cached(({ members }: WeekRecord): Int32Array => {
  const places = new Int32Array(members.reduce((most, entry) => Math.max(most, entry), 0) + 1);
  members.forEach((entry, i) => (places[entry] = i + 1));
  return places;
});

export function historyIn(earlier: WeekRecord[], entry: number, start: number): PastWeek[] {
  return earlier.flatMap((record, i) => {
    const place = placesIn(record)[entry];
    if (!place) return [];
    const score = record.scores[place - 1];
    const isOwn = ({ student }: { student: number }): boolean => student === entry;
    return {
      ...nameOfList(start, record, i),
      place,
      students: record.members.length,
      risk: record.by === 'model' && !Number.isNaN(score) ? score : undefined,
      isListed: listedOnce(record).has(entry),
      isByRule: place <= record.chosen && place > record.chosen - record.byRule,
      byHand: record.byHand.find(isOwn),
      facts: record.facts.find(isOwn)?.facts ?? [],
    };
  });
}

/** Two lists of one week count once, and a week with no list does not count. */
function weeksListed(earlier: WeekRecord[], now: Occasion, entry: number): number {
  const run = earlier.slice(earlier.findLastIndex((record) => !listedOnce(record).has(entry)) + 1);
  if (!now.week) return run.length + 1;
  const weeks = [...run, now].map((each) => weeksFrom(startOf(now), each));
  return new Set(weeks.filter(Number.isFinite)).size + weeks.filter(Number.isNaN).length;
}

const hasRoster = ({ exports }: Occasion): boolean => exports.some(({ kind }) => kind === 'class');

/** A log lacks those who have yet to visit, so after one only the day of their enrolment shows that they are new. */
function newcomerKind({ study }: Shortlist, now: Occasion, last: WeekRecord, row: number): Newcomer {
  if (hasRoster(last) && hasRoster(now)) return 'joined';
  const joinedDay = study.roster.activity?.joinedDay[row];
  // The last exports may have had only the morning of their last day.
  const lastDay = (now.days ?? NaN) - daysAfter(now, last) - 1;
  return joinedDay && joinedDay >= lastDay ? 'joined' : 'firstSeen';
}

export interface Lists {
  /** The order's own choice, and the same after changes by hand. */
  order: Shortlist;
  shown: Shortlist;
}

export function compare(
  { order, shown }: Lists,
  now: Occasion,
  earlier: WeekRecord[],
  register: Register,
  { entryOf, rowOf }: Links,
): Comparison {
  const last = earlier.at(-1)!;
  const [wasListed, places, hasImproved] = [
    listedOnce(last),
    placesIn(last),
    improvementTest(order, now, last),
  ];

  function standingOf(row: number): Standing | undefined {
    const entry = entryOf[row];
    if (!wasListed.has(entry)) return shown.flagged[row] ? { kind: 'new' } : undefined;
    if (shown.flagged[row]) return { kind: 'still', weeks: weeksListed(earlier, now, entry) };
    if (order.flagged[row] || places[entry] > last.chosen) return { kind: 'gone', why: 'byHand' };
    const why = reasonOfPlace(order, row);
    if (why === 'reached' || why === 'notDrawn') return { kind: 'gone', why };
    return hasImproved(row, places[entry] - 1) ? { kind: 'improved' } : { kind: 'gone', why: 'displaced' };
  }

  const standings = new Map<number, Standing>();
  for (const row of shown.rows) {
    const standing = standingOf(row);
    if (standing) standings.set(row, standing);
  }
  const countOf = (wanted: Standing['kind']): number =>
    [...standings.values()].filter(({ kind }) => kind === wanted).length;
  const newcomers = new Map<number, Newcomer>();
  for (const row of shown.rows)
    if (!places[entryOf[row]]) newcomers.set(row, newcomerKind(order, now, last, row));
  const joined = [...newcomers.values()].filter((kind) => kind === 'joined').length;
  const missing = last.members.length - (shown.rows.length - newcomers.size);
  const left = hasRoster(last) && hasRoster(now) ? missing : 0;
  const isInClass = new Uint8Array(entryOf.length);
  for (const row of shown.rows) isInClass[row] = 1;
  const departed = [...wasListed].filter((entry) => !isInClass[rowOf[entry]]);
  return {
    standings,
    newcomers,
    before: {
      week: nameOfList(startOf(now), last, earlier.length - 1).week,
      percentOf: (row) => last.percents?.[places[entryOf[row]] - 1] ?? NaN,
    },
    departed: departed.map((entry) => nameIn(register, entry) || register.keys[entry]),
    changes: {
      added: countOf('new'),
      off: wasListed.size - countOf('still'),
      joined,
      left,
      firstSeen: newcomers.size - joined,
      uncounted: missing - left,
    },
  };
}
