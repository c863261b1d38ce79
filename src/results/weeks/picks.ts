import { personAt, rowsOfPerson } from '../../roster/person';
import { withFlags, type Shortlist } from '../shortlist';
import type { HandPick, Memory, Timing, Verdict } from './memory';
import { enrolledIn, rowInClass } from './register';
import { weekFrom } from './timing';

/** The row that a pick is about, if its student is among the list's. */
function rowOfPick({ study, rows }: Shortlist, { term, person, inClass }: HandPick): number | undefined {
  const now = enrolledIn(study);
  const own = rowsOfPerson(study.roster, person).filter(
    (row) => now.term[row] === term && rows.includes(row),
  );
  return rowInClass(study.roster, now, own, inClass);
}

/** The picks in force, by row. One whose student is away waits for them. */
export function picksByRow(list: Shortlist, { picks }: Memory, start: number): Map<number, HandPick> {
  const byRow = new Map<number, HandPick>();
  for (const pick of picks) {
    const row = rowOfPick(list, pick);
    if (row !== undefined) byRow.set(row, { ...pick, week: weekFrom(start, pick) });
  }
  return byRow;
}

/** Puts a student on the list or takes them off, for the rest of the term. With no verdict, the order decides again. */
export function withPick<Inputs extends { memory: Memory }>(
  inputs: Inputs,
  list: Shortlist & { place?: { now: Timing } },
  row: number,
  verdict?: Verdict,
): Inputs {
  const picks = inputs.memory.picks.filter((pick) => rowOfPick(list, pick) !== row);
  if (verdict) {
    const { term, classes } = enrolledIn(list.study);
    const person = personAt(list.study.roster, row);
    const { isListed, reason } = verdict;
    const { week, days, until } = list.place?.now ?? {};
    picks.push({ term: term[row], person, inClass: classes[row], isListed, reason, week, days, until });
  }
  return { ...inputs, memory: { ...inputs.memory, picks } };
}

/** Nobody else moves on or off: a place that is freed by hand is not filled. */
export function pickedFrom(order: Shortlist, picks: Map<number, HandPick>): Shortlist {
  if (!picks.size) return order;
  const flagged = order.flagged.slice();
  for (const [row, { isListed }] of picks) flagged[row] = Number(isListed);
  return withFlags(order, flagged);
}
