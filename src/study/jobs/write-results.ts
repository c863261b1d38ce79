import { weekOf } from '../../features/resources';
import { extent } from '../../numeric/summary';
import type { Activity, Roster } from '../../roster/roster';

function weeklyActivity({ start, day, count, unknown }: Activity): number[][] {
  const weeks = day.length ? weekOf(extent(day)[1]) : 0;
  return Array.from({ length: start.length - 1 }, (_, student) => {
    const counts = new Array<number>(weeks).fill(unknown[student] ? NaN : 0);
    for (let entry = start[student]; entry < start[student + 1]; entry++) {
      if (day[entry] >= 0) counts[weekOf(day[entry]) - 1] += count[entry];
    }
    return counts;
  });
}

/** The results file: the roster's own lists, then the parts given. JSON writes NaN as null. */
export function writeResults(roster: Roster, parts: object): Blob {
  const results = {
    students: roster.ids,
    outcome: roster.outcome.values,
    weeklyActivity: roster.activity && weeklyActivity(roster.activity),
    ...parts,
  };
  const text = JSON.stringify(results, (_, value) =>
    value instanceof Float64Array ? Array.from(value) : value,
  );
  return new Blob([text], { type: 'application/json' });
}
