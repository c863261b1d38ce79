// A list keeps its date, and its week is counted from the term's first day as that now stands.
import { dayOf, isoDate } from '../../read/dates';
import type { Marking } from '../../roster/resolved';
import type { Timing } from './memory';

/** The first day of term that something was timed by, since 1970; NaN where it has no date. */
export const startOf = ({ until = '', days = NaN }: Timing): number => dayOf(until) - days + 1;

/** The last full week, counted from a first day. It is 0 or less before the end of week 1, and NaN with no dates. */
export function weeksFrom(start: number, timing: Timing): number {
  const { week, days = NaN } = timing;
  // A week counts as full where nothing more was expected in it.
  const covered = Math.max(days, 7 * (week ?? 0));
  return Math.floor((covered + (startOf(timing) - start || 0)) / 7);
}

export function weekFrom(start: number, timing: Timing): number | undefined {
  const week = weeksFrom(start, timing);
  return week > 0 ? week : undefined;
}

/** How many days further one reaches than another; NaN where either is undated. */
export function daysAfter(later: Timing, earlier: Timing): number {
  if (later.until && earlier.until) return dayOf(later.until) - dayOf(earlier.until);
  return (later.days ?? NaN) - (earlier.days ?? NaN);
}

/** What a recorded list is called. */
export interface ListName {
  week?: number;
  /** The last day that its exports show, as YYYY-MM-DD. */
  date?: string;
  /** Which of the term's lists it was, from 1. */
  list: number;
}

export function nameOfList(start: number, record: Timing & Marking, place: number): ListName {
  const days = [record.until, record.downloaded].filter((date) => date !== undefined).map(dayOf);
  const date = days.length ? isoDate(Math.max(...days)) : undefined;
  return { week: weekFrom(start, record), date, list: place + 1 };
}
