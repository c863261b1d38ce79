// How far each cohort has come, where a student has one row and a final status.
import { rowsWhere, type Rows } from '../../numeric/rows';
import { mean } from '../../numeric/summary';
import { isEmptyText } from '../../read/numbers';
import { byRow, numbersOf } from '../../roster/cells';
import type { DataSettings } from '../../roster/resolved';
import type { Roster } from '../../roster/roster';
import { own } from '../../roster/settings';
import { useOf } from '../../roster/use';
import type { Population } from '../population';

type Cohorts = NonNullable<Roster['cohorts']>;

/** A cohort is unripe with this much more of it unsettled than the ripest has. */
const UNSETTLED_MARGIN = 0.1;
/** A result has come once a cohort has this share of the usual number of them. */
const ARRIVED_SHARE = 0.3;
/** Rarer results, such as a resit's, say nothing of how far a cohort has come. */
const USUAL_RESULT_SHARE = 0.5;

export function membersOf({ names, of }: Cohorts, keep: (row: number) => boolean = () => true): Rows[] {
  const members = names.map((): number[] => []);
  of.forEach((cohort, row) => keep(row) && members[cohort]?.push(row));
  return members.map((rows) => Int32Array.from(rows));
}

export const shareOf = (rows: Rows, holds: (row: number) => boolean): number =>
  mean(Float64Array.from(rows, (row) => Number(holds(row))));

/** The first of the latest cohorts in which so many are unsettled that those with an outcome are no fair sample. */
export function firstUnripe(members: Rows[], outcome: Float64Array): number {
  const open = members.map((rows) => shareOf(rows, (row) => Number.isNaN(outcome[row])));
  const least = Math.min(...open.filter(Number.isFinite));
  return open.findLastIndex((share) => share <= least + UNSETTLED_MARGIN) + 1;
}

export type ResultParts = Pick<DataSettings, 'columns' | 'predictWithProtected'>;

/** A column that predicts from a later stage. */
export interface LaterResult {
  stage: number;
  /** 1 for a student who has something but zero in it. */
  has: Float64Array;
}

export function laterResults({ columns }: Population, settings: ResultParts): LaterResult[] {
  return columns.flatMap((column) => {
    const entry = own(settings.columns, column.name);
    if (!entry?.knownFrom || useOf(entry, settings.predictWithProtected) !== 'predictor') return [];
    const has = column.values.map((text, code) =>
      Number(!isEmptyText(text) && numbersOf(column)[code] !== 0),
    );
    return [{ stage: entry.knownFrom, has: byRow(column, has) }];
  });
}

/** For each student, the last stage before one whose results their cohort still lacks; Infinity if it lacks none. */
export function stagesWithResults(
  population: Population,
  settings: ResultParts,
  cohorts: Cohorts,
): Float64Array {
  const reached = new Float64Array(cohorts.of.length).fill(Infinity);
  const members = membersOf(cohorts);
  for (const { stage, has } of laterResults(population, settings)) {
    const shares = members.map((rows) => shareOf(rows, (row) => has[row] > 0) || 0);
    const usual = Math.max(...shares);
    if (usual < USUAL_RESULT_SHARE) continue;
    const latestWith = shares.findLastIndex((share) => share >= ARRIVED_SHARE * usual);
    for (const row of rowsWhere(reached.length, (each) => cohorts.of[each] > latestWith))
      reached[row] = Math.min(reached[row], stage - 1);
  }
  return reached;
}
