import type { Outcome } from '../../numeric/outcome';
import type { Rows } from '../../numeric/rows';
import type { DatedMarks } from '../../roster/roster';
import { closeness, followsOutcome } from '../../variables/near-perfect';

/** The squared correlation. Even where a fiftieth are at risk, a nearly perfect ranking has more. */
const WORTH_A_LOOK = 0.1;
/** Of many honest pieces of work, one would often rank fewer students at risk than this perfectly by luck. */
const LEAST_EVIDENCE = 20;

/**
 * The pieces of work whose marks all but give the outcome away, as a final exam's do. Those of one name count as
 * one. Work that is missing is not judged, since that is an honest warning.
 */
export function leakingItems(marks: DatedMarks, rows: Rows, { kind, values }: Outcome): string[] {
  const byName = new Map(
    marks.items.map(({ name }) => [name, { name, scores: [] as number[], outcomes: [] as number[] }]),
  );
  const byItem = marks.items.map(({ name }) => byName.get(name)!);
  rows.forEach((row, place) => {
    for (let entry = marks.start[row]; entry < marks.start[row + 1]; entry++) {
      const { scores, outcomes } = byItem[marks.item[entry]];
      scores.push(marks.score[entry]);
      outcomes.push(values[place]);
    }
  });
  const leaking = [...byName.values()].filter(({ scores, outcomes }) => {
    const [own, actual] = [new Float64Array(scores), new Float64Array(outcomes)];
    return (
      closeness(own, actual) >= WORTH_A_LOOK && followsOutcome(own, { kind, values: actual }, LEAST_EVIDENCE)
    );
  });
  return leaking.map(({ name }) => name);
}
