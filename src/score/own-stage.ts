// One list for students who are at different stages.
import { blanks, rowsWhere, type Rows } from '../numeric/rows';
import { sum } from '../numeric/summary';
import { cached } from '../read/cache';
import { isPresent } from '../roster/as-of';
import { append, best } from '../roster/columns';
import type { Roster, Stage } from '../roster/roster';
import { currentRows, FEWEST_CURRENT, hasOutcome } from './rows';

/** The stages that current students have reached, earliest first, with how many have. */
export const stagesReachedNow = cached((roster: Roster): { stage: Stage; students: number }[] => {
  const { progress, stages, ids } = roster;
  const countAt = (stage: Stage): number =>
    rowsWhere(
      ids.length,
      (row) =>
        progress!.stage[row] === stage.number && !hasOutcome(roster, row) && isPresent(roster, stage, row),
    ).length;
  const counted = progress ? stages.map((stage) => ({ stage, students: countAt(stage) })) : [];
  return counted.filter(({ students }) => students);
});

export const commonestStage = (roster: Roster): Stage | undefined =>
  best(stagesReachedNow(roster), ({ students }) => students)?.stage;

/** Where current students have every semester's results, as past ones do, they have all completed the last. */
export const lastSemesterOfAll = cached((roster: Roster): Stage | undefined => {
  const last = roster.stages.at(-1)!;
  if (last.kind !== 'semester' || roster.progress || roster.activity || roster.marks) return undefined;
  return currentRows(roster, last).length >= FEWEST_CURRENT ? last : undefined;
});

/** The chance of leaving yet, for one who has stayed through a share of the time in which leavers go. */
export function allowingForStay({ progress }: Roster, risks: Float64Array): Float64Array {
  if (!progress) return risks;
  return risks.map(
    (risk, row) => (risk * (1 - progress.outlasted[row])) / (1 - risk * progress.outlasted[row]),
  );
}

/** A risk as it may be shown: none where the records give only a place in the order. */
export const statedRisk = ({ progress }: Roster, risks: Float64Array, row: number): number =>
  progress?.isOrderOnly[row] ? NaN : risks[row];

const FEWEST_LEAVERS = 30;

/**
 * Of the tested stays, those of the latest list that could have been drawn up at this time of year and checked.
 * Where that has few leavers, the years before it are added.
 */
export function likeTheListNow(roster: Roster, tested: Rows, atRisk: Float64Array): Rows {
  const { termsAgo, termsInYear } = roster.progress!.byTerm!;
  const byYear = new Map<number, number[]>();
  for (const row of tested) if (termsAgo[row] % termsInYear === 0) append(byYear, termsAgo[row], row);
  let taken: number[] = [];
  for (const [, rows] of [...byYear].sort(([a], [b]) => a - b)) {
    taken = taken.concat(rows);
    if (sum(taken.map((row) => atRisk[row])) >= FEWEST_LEAVERS) return Int32Array.from(taken);
  }
  return tested;
}

/**
 * Fair scores of different stages are on different scales. Each set of like students keeps the risks that it had,
 * dealt out again in its fair order.
 */
export function onScaleOfRisks(
  roster: Roster,
  stageOf: Int32Array,
  scores: Float64Array,
  risks: Float64Array,
): Float64Array {
  const alike = new Map<string, number[]>();
  risks.forEach((risk, row) => {
    if (Number.isNaN(risk)) return;
    append(alike, [stageOf[row], hasOutcome(roster, row), roster.progress!.outlasted[row]].join(), row);
  });
  const dealt = blanks(risks.length);
  for (const rows of alike.values()) {
    const ordered = Float64Array.from(rows, (row) => risks[row]).sort();
    rows.sort((a, b) => scores[a] - scores[b] || risks[a] - risks[b]);
    rows.forEach((row, place) => (dealt[row] = ordered[place]));
  }
  return dealt;
}
