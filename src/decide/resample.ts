import { shareEstimate, type Estimate } from '../evaluate/estimate';
import type { Random } from '../numeric/random';
import type { Rows } from '../numeric/rows';
import { sortedQuantile } from '../numeric/summary';
import type { Grouping } from './groups';

export const RESAMPLES = 2000;

/** A figure in the data, then in each resample. Figures of one audit share their resamples, so they pair. */
export type Draws = Float64Array;

export interface GroupDraws {
  students: Draws;
  atRisk: Draws;
  risks: Draws;
  /** One for each list. */
  lists: { flagged: Draws; caught: Draws }[];
}

export interface Tested {
  rows: Rows;
  atRisk: Float64Array;
  risks: Float64Array;
  /** For each list, 1 where a student is on it. */
  lists: Uint8Array[];
}

const noDraws = (): Draws => new Float64Array(RESAMPLES + 1);

/**
 * The Bayesian bootstrap (Rubin 1981) of each group's counts. Students who are alike in group, outcome and
 * lists share one draw, so a resample costs the same for any number of students.
 */
export function resampleGroups(
  { rows, atRisk, risks, lists }: Tested,
  { names, of }: Grouping,
  random: Random,
): GroupDraws[] {
  const kinds = 2 << lists.length;
  const [counts, totals, squares] = [0, 1, 2].map(() => new Float64Array(names.length * kinds));
  for (const row of rows) {
    let cell = of[row] * kinds + atRisk[row];
    for (let list = 0; list < lists.length; list++) cell += lists[list][row] * (2 << list);
    counts[cell]++;
    totals[cell] += risks[row];
    squares[cell] += risks[row] ** 2;
  }
  return names.map((name, group) => {
    const draws: GroupDraws = {
      students: noDraws(),
      atRisk: noDraws(),
      risks: noDraws(),
      lists: lists.map(() => ({ flagged: noDraws(), caught: noDraws() })),
    };
    const stream = random.branch(name);
    for (let kind = 0, cell = group * kinds; kind < kinds; kind++, cell++) {
      if (!counts[cell]) continue;
      const onLists = draws.lists.filter((_, list) => kind & (2 << list));
      const targets = [
        draws.students,
        ...onLists.map(({ flagged }) => flagged),
        ...(kind & 1 ? [draws.atRisk, ...onLists.map(({ caught }) => caught)] : []),
      ];
      const average = totals[cell] / counts[cell];
      const spread = Math.sqrt(Math.max(0, squares[cell] - totals[cell] * average));
      for (let draw = 0; draw <= RESAMPLES; draw++) {
        const weight = draw ? stream.gamma(counts[cell]) : counts[cell];
        for (let k = 0; k < targets.length; k++) targets[k][draw] += weight;
        draws.risks[draw] += weight * average + (draw && spread * stream.normal());
      }
    }
    return draws;
  });
}

export function combine(a: Draws, b: Draws, by: (x: number, y: number) => number): Draws {
  const draws = noDraws();
  for (let draw = 0; draw <= RESAMPLES; draw++) draws[draw] = by(a[draw], b[draw]);
  return draws;
}

export const minus = (a: Draws, b: Draws): Draws => combine(a, b, (x, y) => x - y);
export const over = (a: Draws, b: Draws): Draws => combine(a, b, (x, y) => x / y);
export const total = (all: Draws[]): Draws => all.reduce((a, b) => combine(a, b, (x, y) => x + y), noDraws());

/** Undefined where the figure has no value, such as the precision of an empty list. */
export function summarise(draws: Draws | undefined): Estimate | undefined {
  if (!draws || !Number.isFinite(draws[0])) return undefined;
  const sorted = draws.slice(1).sort();
  return { estimate: draws[0], lower: sortedQuantile(sorted, 0.025), upper: sortedQuantile(sorted, 0.975) };
}

/** Every resample of none or all is none or all, which would claim a certainty that the data lack. */
export function summariseShare(hits: Draws, count: Draws): Estimate | undefined {
  return count[0] && (hits[0] === 0 || hits[0] === count[0])
    ? shareEstimate(hits[0], count[0])
    : summarise(over(hits, count));
}
