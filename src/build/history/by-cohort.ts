// The current students of a table with a final status, each at the stage that their cohort has reached.
import type { Rows } from '../../numeric/rows';
import type { Progress, Roster, Stage } from '../../roster/roster';
import { membersOf, shareOf } from './ripeness';

/** Those who have stayed long can still leave. */
const MOST_OUTLASTED = 0.9;
/** Once this share of a cohort's leavers has gone, a risk as at its stage is no longer theirs. */
const PAST_THE_STAGE = 0.15;

export const latestStage = (stages: Stage[], completed: number): Stage | undefined =>
  stages.findLast(({ number }) => number <= completed);

interface Cohorted {
  cohorts: NonNullable<Roster['cohorts']>;
  /** With the outcomes of unripe cohorts still in it. */
  outcome: Float64Array;
  leftDay: Float64Array;
  firstUnripe: number;
  reached: Float64Array;
}

/** The share of each cohort that has left, against that of the ripe ones, shows how much of the danger is past. */
export function progressByCohort(
  { cohorts, outcome, leftDay, firstUnripe, reached }: Cohorted,
  stages: Stage[],
): Progress {
  const stage = Int32Array.from(reached, (completed) => latestStage(stages, completed)?.number ?? -1);
  const outlasted = new Float64Array(stage.length);
  const members = membersOf(cohorts);
  const ripe = Int32Array.from(members.slice(0, firstUnripe).flatMap((rows) => [...rows]));
  const leftAmong = (rows: Rows, { endDay }: Stage): number =>
    shareOf(
      rows.filter((row) => !(leftDay[row] < endDay)),
      (row) => outcome[row] === 1,
    );
  let gone = 0;
  for (const [cohort, rows] of [...members.entries()].reverse()) {
    const own = stages.find(({ number }) => number === stage[rows[0]]);
    if (!own) continue;
    const share = cohort < firstUnripe ? 1 : leftAmong(rows, own) / leftAmong(ripe, own);
    gone = Math.min(MOST_OUTLASTED, Math.max(gone, share || 0));
    for (const row of rows) if (Number.isNaN(outcome[row])) outlasted[row] = gone;
  }
  const isOrderOnly = Uint8Array.from(outlasted, (share) => Number(share > PAST_THE_STAGE));
  return { stage, outlasted, isOrderOnly, retention: [], students: stage.length };
}
