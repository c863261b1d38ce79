import type { Memory, WeekRecord } from './memory';

/** Forgets a list, such as one from the wrong file, and everyone who was in no other. */
export function withoutWeek(memory: Memory, forgotten: WeekRecord): Memory {
  const weeks = memory.weeks.filter((week) => week !== forgotten);
  const { keys, identity, term, classes } = memory.students;
  const isKept = new Uint8Array(keys.length);
  for (const { members } of weeks) for (const entry of members) isKept[entry] = 1;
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
    })),
  };
}
