// This week's list beside the one before it.
import type { Fact } from '../../explain/fact';
import { cached } from '../../read/cache';
import type { Shortlist } from '../shortlist';
import { listedIn, type Occasion, type Register, type Verdict, type WeekRecord } from './memory';
import { daysAfter } from './occasion';
import { isDoingBetter, workShares } from './own-progress';
import { nameIn, type Links } from './register';

export type Standing =
  | { kind: 'new' }
  /** `weeks` counts this one. With no dates, it counts lists. */
  | { kind: 'still'; weeks: number }
  | { kind: 'improved' }
  /** Off the list with nothing to show that they are doing better, or by the user's own act. */
  | { kind: 'gone'; why: 'displaced' | 'byHand' };

/** A student in one recorded list. */
export interface PastWeek {
  week?: number;
  /** Which of the term's lists it was, from 1. */
  list: number;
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
}

export interface Comparison {
  standings: Map<number, Standing>;
  changes: Changes;
  joiners: Set<number>;
  /** The names, or else the keys, of those who were listed and are no longer in the class. */
  departed: string[];
}

const listedOnce = cached(listedIn);

/** Each entry's place in a week's order, from 1; 0 for one who was not in the class. */
const placesIn = cached(({ members }: WeekRecord): Int32Array => {
  const places = new Int32Array(members.reduce((most, entry) => Math.max(most, entry), 0) + 1);
  members.forEach((entry, i) => (places[entry] = i + 1));
  return places;
});

export function historyIn(earlier: WeekRecord[], entry: number): PastWeek[] {
  return earlier.flatMap((record, i) => {
    const place = placesIn(record)[entry];
    if (!place) return [];
    const score = record.scores[place - 1];
    const isOwn = ({ student }: { student: number }): boolean => student === entry;
    return {
      week: record.week,
      list: i + 1,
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
  return new Set([...run, now].map((each) => each.week ?? each)).size;
}

/** A risk has clearly fallen when it is down by this share of itself. */
const LEAST_FALL = 0.2;

/** Whether a student whom the order no longer lists has earned that. A shorter list, or others' falls, earn nothing. */
function improvementTest(
  order: Shortlist,
  now: Occasion,
  last: WeekRecord,
): (row: number, was: number) => boolean {
  const { study, rows, listing } = order;
  const places = last.chosen - last.byRule;
  const byRule = new Set(order.byRuleAlone);
  const wouldBeListed = new Set(rows.filter((row) => !byRule.has(row)).subarray(0, places));
  const hasRisks = !!listing && !listing.isBySigns && last.by === 'model';
  const stated = last.scores.subarray(0, places).filter(Number.isFinite);
  const cutoff = stated.reduce((least, risk) => Math.min(least, risk), 1);
  const until = now.days ?? NaN;
  const from = until - daysAfter(now, last);
  return (row, was) => {
    if (wouldBeListed.has(row)) return false;
    // One whom only a rule listed was below the cutoff all along.
    if (hasRisks && was < places)
      return listing.risks[row] < Math.min(cutoff, (1 - LEAST_FALL) * last.scores[was]);
    const workRise = workShares(study.roster, rows)[row] - last.work[was];
    return isDoingBetter(study.roster, row, { workRise, from, until });
  };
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
    return hasImproved(row, places[entry] - 1) ? { kind: 'improved' } : { kind: 'gone', why: 'displaced' };
  }

  const standings = new Map<number, Standing>();
  for (const row of shown.rows) {
    const standing = standingOf(row);
    if (standing) standings.set(row, standing);
  }
  const countOf = (wanted: Standing['kind']): number =>
    [...standings.values()].filter(({ kind }) => kind === wanted).length;
  const joiners = new Set(shown.rows.filter((row) => !places[entryOf[row]]));
  const isInClass = new Uint8Array(entryOf.length);
  for (const row of shown.rows) isInClass[row] = 1;
  const departed = [...wasListed].filter((entry) => !isInClass[rowOf[entry]]);
  return {
    standings,
    joiners,
    departed: departed.map((entry) => nameIn(register, entry) || register.keys[entry]),
    changes: {
      added: countOf('new'),
      off: wasListed.size - countOf('still'),
      joined: joiners.size,
      left: last.members.length - (shown.rows.length - joiners.size),
    },
  };
}
