import { mean } from '../numeric/summary';
import type { Aim } from './settings';

/** Training students, each with a risk from a fit that left them out. */
export interface Trainees {
  risks: Float64Array;
  atRisk: Float64Array;
  groups: Int32Array;
  groupIds: string[];
}

/** For each group by id, then for any other, a standing from 0 to 1 at each of `knots`. */
export interface GroupCutoffs {
  knots: number[];
  standings: [group: string, values: number[]][];
  usual: number[];
}

const MOST_KNOTS = 40;
/** A knot is the mean of at least this many risks, so that none is a student's own. */
const STUDENTS_IN_KNOT = 5;
/** Each group's curve is pulled toward everyone's by this many outcomes, which steadies a small group. */
const PULL = 3;

/**
 * A cutoff for each group (Hardt, Price and Srebro, 2016), for every length of list at once. A student's
 * standing is the share of their group's at-risk students with a lower risk, so any cutoff on it gives equal
 * recall. For equalised odds it is averaged with that share among the others: with no random draw the two
 * rates cannot both be made equal, and this splits the difference.
 */
export function fitGroupCutoffs({ risks, atRisk, groups, groupIds }: Trainees, aim: Aim): GroupCutoffs {
  const sorted = risks.toSorted();
  const count = Math.max(1, Math.min(MOST_KNOTS, Math.floor(sorted.length / STUDENTS_IN_KNOT)));
  const edge = (k: number): number => Math.floor((k * sorted.length) / count);
  const knots = [
    ...new Set([
      0,
      ...Array.from({ length: count }, (_, k) => mean(sorted.subarray(edge(k), edge(k + 1)))),
      1,
    ]),
  ];
  const outcomes = aim === 'recall' ? [1] : [1, 0];
  const below = (outcome: number, group?: number): number[] => {
    const own = risks.filter((_, i) => atRisk[i] === outcome && (group ?? groups[i]) === groups[i]);
    return knots.map((knot) => own.reduce((total, risk) => total + Number(risk < knot || knot === 1), 0));
  };
  const everyone = outcomes
    .map((outcome) => below(outcome))
    .map((counts) => counts.map((each, k) => (each + knots[k]) / (counts.at(-1)! + 1)));
  const averaged = (curves: number[][]): number[] =>
    knots.map((_, k) => mean(curves.map((curve) => curve[k])));
  const standing = (group: number): number[] =>
    averaged(
      outcomes
        .map((outcome) => below(outcome, group))
        .map((counts, i) =>
          counts.map((each, k) => (each + PULL * everyone[i][k]) / (counts.at(-1)! + PULL)),
        ),
    );
  const isLarge = (group: number): boolean => below(1, group).at(-1)! >= STUDENTS_IN_KNOT;
  return {
    knots,
    usual: averaged(everyone),
    standings: groupIds.flatMap((id, group): GroupCutoffs['standings'] =>
      isLarge(group) ? [[id, standing(group)]] : [],
    ),
  };
}

export function standingsOf(
  { knots, standings, usual }: GroupCutoffs,
  risks: Float64Array,
  groups: ArrayLike<number>,
  groupIds: string[],
): Float64Array {
  const byId = new Map(standings);
  const curves = groupIds.map((id) => byId.get(id) ?? usual);
  return risks.map((risk, i) => {
    const above = Math.max(
      1,
      knots.findIndex((knot) => knot >= risk),
    );
    const [curve, along] = [curves[groups[i]], (risk - knots[above - 1]) / (knots[above] - knots[above - 1])];
    return curve[above - 1] + along * (curve[above] - curve[above - 1]);
  });
}
