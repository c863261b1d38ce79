import { withEntriesMoved } from '../places/draws';
import type { Memory, WeekRecord } from './memory';

/** The term's next list went by the forgotten one's draws, if it had the same students, and so it keeps them. */
function weeksLeft({ weeks }: Memory, forgotten: WeekRecord): WeekRecord[] {
  const { term, lottery } = forgotten;
  const next = weeks.slice(weeks.indexOf(forgotten) + 1).find((week) => week.term === term);
  const left = weeks.filter((week) => week !== forgotten);
  if (!lottery || !next || (next.lottery && next.lottery.period !== lottery.period)) return left;
  const members = new Set(next.members);
  const carried = lottery.draws
    .filter(({ pool }) => pool.some((entry) => members.has(entry)))
    .map(({ pool, drawn, scores }) => ({ pool, drawn, scores, isCarried: true }));
  if (!carried.length) return left;
  const kept = { ...(next.lottery ?? lottery), draws: [...carried, ...(next.lottery?.draws ?? [])] };
  return left.map((week) => (week === next ? { ...week, lottery: kept } : week));
}

/** Forgets a list, such as one from the wrong file, and everyone who was in no other. */
export function withoutWeek(memory: Memory, forgotten: WeekRecord): Memory {
  const weeks = weeksLeft(memory, forgotten);
  const { keys, identity, term, classes } = memory.students;
  const isKept = new Uint8Array(keys.length);
  for (const { members } of weeks) for (const entry of members) isKept[entry] = 1;
  for (const { pool } of weeks.flatMap(({ lottery }) => lottery?.draws ?? []))
    for (const entry of pool) isKept[entry] = 1;
  const kept = (_: unknown, entry: number): boolean => isKept[entry] === 1;
  let count = 0;
  const placeOf = Int32Array.from(isKept, (flag) => (flag ? count++ : -1));
  const moved = <Own extends { student: number }>(own: Own): Own => ({
    ...own,
    student: placeOf[own.student],
  });
  return {
    ...memory,
    ...(memory.apart && {
      apart: memory.apart.filter((pair) =>
        pair.every((key) => keys.some((each, entry) => each === key && isKept[entry])),
      ),
    }),
    students: {
      keys: keys.filter(kept),
      identity: identity.map((naming) => ({ ...naming, values: naming.values.filter(kept) })),
      term: term.filter(kept),
      classes: classes.filter(kept),
    },
    weeks: weeks.map((week) => ({
      ...week,
      members: week.members.map((entry) => placeOf[entry]),
      byHand: week.byHand.map(moved),
      facts: week.facts.map(moved),
      lottery: week.lottery && withEntriesMoved(week.lottery, (entry) => placeOf[entry]),
    })),
  };
}
