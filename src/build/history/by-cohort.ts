// The current students of a table with a final status, each at the stage that they have reached.
import { rowsWhere, type Rows } from '../../numeric/rows';
import type { ResultsToCome } from '../../roster/resolved';
import type { Progress, Roster, Stage, Variable } from '../../roster/roster';
import { membersOf, shareOf, type LaterResult } from './ripeness';

/** Those who have stayed long can still leave. */
const MOST_OUTLASTED = 0.9;
/** Once this share of a cohort's leavers has gone, a risk as at its stage is no longer theirs. */
const PAST_THE_STAGE = 0.15;

/** The latest stage that each row has completed; −1 for none. */
export const stagesOfRows = (stages: Stage[], completed: ArrayLike<number>): Int32Array =>
  Int32Array.from(completed, (own) => stages.findLast(({ number }) => number <= own)?.number ?? -1);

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
  const stage = stagesOfRows(stages, reached);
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

/** How much more often than past students the current ones must lack a stage's results for some not to have reached it. */
const EMPTIER_BY = 0.25;

/** With no cohorts, a current student has not reached a stage whose results they lack, if many of them do. */
export function progressByResults(
  results: LaterResult[],
  outcome: Float64Array,
  stages: Stage[],
): Progress | undefined {
  const [current, past] = [true, false].map((is) =>
    rowsWhere(outcome.length, (row) => Number.isNaN(outcome[row]) === is),
  );
  const reached = new Float64Array(outcome.length).fill(Infinity);
  for (const number of new Set(results.map(({ stage }) => stage))) {
    const own = results.filter(({ stage }) => stage === number);
    const lacks = (row: number): boolean => own.every(({ has }) => !has[row]);
    if (!(shareOf(current, lacks) > shareOf(past, lacks) + EMPTIER_BY)) continue;
    for (const row of current.filter(lacks)) reached[row] = Math.min(reached[row], number - 1);
  }
  if (reached.every((stage) => stage === Infinity)) return undefined;
  return progressOf(stagesOfRows(stages, reached));
}

function progressOf(stage: Int32Array): Progress {
  const { length } = stage;
  return {
    stage,
    outlasted: new Float64Array(length),
    isOrderOnly: new Uint8Array(length),
    retention: [],
    students: length,
  };
}

export const hasResult = ({ values, levels }: Variable, row: number): boolean =>
  levels ? !Number.isNaN(values[row]) : !!values[row];

/** The progress with each current student held before any stage whose results they are waiting for. */
export function withResultsToCome(
  progress: Progress | undefined,
  toCome: ResultsToCome[],
  variables: Variable[],
  outcome: Float64Array,
  stages: Stage[],
): Progress | undefined {
  if (!toCome.length) return progress;
  const reached = Float64Array.from(outcome, (_, row) => progress?.stage[row] ?? Infinity);
  for (const { stage, columns } of toCome) {
    const results = variables.filter(({ name }) => columns.includes(name));
    const waits = (row: number): boolean =>
      Number.isNaN(outcome[row]) && !results.some((each) => hasResult(each, row));
    for (const row of rowsWhere(outcome.length, waits)) reached[row] = Math.min(reached[row], stage - 1);
  }
  const stage = stagesOfRows(stages, reached);
  return progress ? { ...progress, stage } : progressOf(stage);
}
