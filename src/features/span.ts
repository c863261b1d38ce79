import type { Snapshot } from '../roster/as-of';
import type { Activity } from '../roster/roster';

/** The days of a stage on which a student could have been active: from `from`, and before `until`. */
export interface Span {
  from: number;
  until: number;
  /** What a count over these days would come to over the whole stage, at the same pace. */
  scale: number;
}

export function spanOf({ endDay, term, termEnds }: Snapshot, { joinedDay }: Activity, student: number): Span {
  const [from, until] = [joinedDay[student], termEnds[term[student]]];
  return { from, until, scale: until > from ? endDay / (until - from) : 1 };
}
