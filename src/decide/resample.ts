import {
  estimateOfShare,
  shareOf,
  showsItsSpread,
  Z_95,
  type Estimate,
  type Share,
} from '../evaluate/estimate';
import type { Random } from '../numeric/random';
import type { Rows } from '../numeric/rows';
import { sortedQuantile, standardDeviation, sum } from '../numeric/summary';
import type { Grouping } from './groups';

const RESAMPLES = 2000;

/** A figure in the data, then in each resample. Figures of one audit share their resamples, so they pair. */
export type Draws = Float64Array;

export interface Tested {
  rows: Rows;
  atRisk: Float64Array;
  risks: Float64Array;
  /** For each list, 1 where a student is on it. */
  lists: Uint8Array[];
}

/** Picks out rows by their kind, whose bits say whether they were at risk and which lists they are on. */
export type Which = (kind: number) => boolean;

export const everyone: Which = () => true;
export const isAtRisk: Which = (kind) => !!(kind & 1);
export const isOn =
  (list: number): Which =>
  (kind) =>
    !!(kind & (2 << list));

export interface Rate {
  hits: Draws;
  count: Draws;
  share: Share;
}

export interface GroupDraws {
  /** The sum of the risks. */
  risks: Draws;
  /** Among some of the group's rows, the share that are hits. */
  rate(isHit: Which, among: Which): Rate;
}

/** People whose rows are alike in their groups and kinds. */
interface Pattern {
  people: number;
  /** For each group that they have rows in: those rows' kinds, and moments of one person's summed risks. */
  parts: { group: number; kinds: number[]; total: number; squares: number }[];
}

function patternsOf({ atRisk, risks, lists }: Tested, people: number[][], of: Int32Array): Pattern[] {
  const kindCount = 2 << lists.length;
  const kindOf = (row: number): number =>
    lists.reduce((kind, flagged, list) => kind + flagged[row] * (2 << list), atRisk[row]);
  const patterns = new Map<string, Pattern>();
  for (const rows of people) {
    const cells = rows.map((row) => of[row] * kindCount + kindOf(row)).sort((a, b) => a - b);
    const key = cells.join();
    if (!patterns.has(key)) {
      const parts = [...new Set(rows.map((row) => of[row]))].sort().map((group) => ({
        group,
        kinds: rows.filter((row) => of[row] === group).map(kindOf),
        total: 0,
        squares: 0,
      }));
      patterns.set(key, { people: 0, parts });
    }
    const pattern = patterns.get(key)!;
    pattern.people++;
    for (const part of pattern.parts) {
      let own = 0;
      for (const row of rows) if (of[row] === part.group) own += risks[row];
      part.total += own;
      part.squares += own ** 2;
    }
  }
  return [...patterns.keys()].sort().map((key) => patterns.get(key)!);
}

const noDraws = (): Draws => new Float64Array(RESAMPLES + 1);

function addTo(target: Draws, draws: Draws, factor = 1): void {
  for (let draw = 0; draw <= RESAMPLES; draw++) target[draw] += factor * draws[draw];
}

/**
 * The Bayesian bootstrap (Rubin 1981) of people, each of whom brings all their rows. People of one pattern share
 * one draw, the sum of their weights, so the cost grows with the patterns and not with the people.
 */
export function resampleGroups(
  tested: Tested,
  people: number[][],
  { names, of }: Grouping,
  random: Random,
): GroupDraws[] {
  const groups = names.map(() => ({
    byKind: [] as Draws[],
    risks: noDraws(),
    scatter: 0,
    members: [] as { people: number; kinds: number[] }[],
  }));
  const weights = noDraws();
  for (const { people: count, parts } of patternsOf(tested, people, of)) {
    weights[0] = count;
    for (let draw = 1; draw <= RESAMPLES; draw++)
      weights[draw] = count > 1 ? random.gamma(count) : -Math.log(random.uniform());
    for (const { group, kinds, total, squares } of parts) {
      const own = groups[group];
      for (const kind of kinds) addTo((own.byKind[kind] ??= noDraws()), weights);
      addTo(own.risks, weights, total / count);
      own.scatter += Math.max(0, squares - total ** 2 / count);
      own.members.push({ people: count, kinds });
    }
  }
  return groups.map(({ byKind, risks, scatter, members }) => {
    // Risks differ within a pattern, which its one draw does not show.
    for (let draw = 1; draw <= RESAMPLES; draw++) risks[draw] += Math.sqrt(scatter) * random.normal();
    const drawsOf = (which: Which): Draws => total(byKind.filter((_, kind) => which(kind)));
    return {
      risks,
      rate(isHit, among) {
        const both: Which = (kind) => among(kind) && isHit(kind);
        const tallies = members.map(({ people, kinds }) => ({
          people,
          hits: kinds.filter(both).length,
          count: kinds.filter(among).length,
        }));
        return { hits: drawsOf(both), count: drawsOf(among), share: shareOf(tallies) };
      },
    };
  });
}

function combine(a: Draws, b: Draws, by: (x: number, y: number) => number): Draws {
  const draws = noDraws();
  for (let draw = 0; draw <= RESAMPLES; draw++) draws[draw] = by(a[draw], b[draw]);
  return draws;
}

export const minus = (a: Draws, b: Draws): Draws => combine(a, b, (x, y) => x - y);
export const over = (a: Draws, b: Draws): Draws => combine(a, b, (x, y) => x / y);

export function total(all: Draws[]): Draws {
  const draws = noDraws();
  for (const each of all) addTo(draws, each);
  return draws;
}

/** A figure less what it owes to another that is really zero, and only varies by the resampling. */
export function holdingAtZero(draws: Draws, other: Draws): Draws {
  const spread = sum(other.map((value) => value ** 2));
  const slope = spread && sum(other.map((value, draw) => value * (draws[draw] - draws[0]))) / spread;
  return combine(draws, other, (value, held) => value - slope * held);
}

/** Undefined where the figure has no value, such as the precision of an empty list. */
export function summarise(draws: Draws | undefined): Estimate | undefined {
  if (!draws || !Number.isFinite(draws[0])) return undefined;
  const sorted = draws.slice(1).sort();
  return { estimate: draws[0], lower: sortedQuantile(sorted, 0.025), upper: sortedQuantile(sorted, 0.975) };
}

/**
 * For a figure that rests on the few students who moved one way or the other. If all moved the same way, every
 * resample agrees, so the spread allows for one more student moving each way in each group.
 * @param steps What one student adds to the figure, in each group.
 */
export function summariseShift(draws: Draws, steps: number[], z = Z_95): Estimate {
  const variance = standardDeviation(draws.subarray(1)) ** 2 + 2 * sum(steps.map((step) => step ** 2));
  const margin = z * Math.sqrt(variance);
  return { estimate: draws[0], lower: draws[0] - margin, upper: draws[0] + margin };
}

/** Resamples of a few people, or of none or all, barely vary, which would claim a certainty that the data lack. */
export function summariseRate({ hits, count, share }: Rate): Estimate | undefined {
  return share.count && !showsItsSpread(share) ? estimateOfShare(share) : summarise(over(hits, count));
}
