import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { shareDifference, shareEstimate, type Estimate } from '../evaluate/estimate';
import type { Random } from '../numeric/random';
import { sum } from '../numeric/summary';
import type { Grouping } from './groups';
import { valueOf, type Prices } from './list';
import {
  combine,
  minus,
  over,
  resampleGroups,
  summarise,
  summariseShare,
  total,
  type Draws,
  type GroupDraws,
  type Tested,
} from './resample';

/** With fewer outcomes than this, a group's error rate is too uncertain to compare. */
export const FEWEST_OUTCOMES = 10;

type Maybe = Estimate | undefined;

export interface GroupFigures {
  name: string;
  students: number;
  atRisk: number;
  flagged: number;
  caught: number;
  outcomeRate: Maybe;
  flagRate: Maybe;
  recall: Maybe;
  falsePositiveRate: Maybe;
  precision: Maybe;
  meanRisk: number;
  /** The mean risk given, less the outcome rate. */
  calibration: Maybe;
}

/** The two groups furthest apart on a rate, by position, and how far. */
export interface Gap extends Estimate {
  high: number;
  low: number;
}

/** A gap that stands, or does not, once the number of comparisons is allowed for. */
export interface Verdict extends Gap {
  isClear: boolean;
  /** The largest gap between any two groups that the data still allow. */
  largest: number;
}

export interface ListAudit {
  groups: GroupFigures[];
  gaps: Record<'recall' | 'falsePositiveRate' | 'precision' | 'flagRate', Gap | undefined>;
  oddsGap: Maybe;
  /** The lowest flag rate as a share of the highest. */
  impactRatio: Maybe;
  /** The gap in flag rates less that in outcomes, between the groups furthest apart in outcomes. */
  widening: Gap | undefined;
  verdicts: Record<'recall' | 'falsePositiveRate', Verdict | undefined>;
  overall: Record<'recall' | 'precision' | 'value', Maybe>;
  /** Paired with the first list: this one's figure less that one's. */
  change: Record<'gap' | 'recall' | 'precision' | 'value', Maybe>;
}

export interface Audit {
  label: string;
  cuts?: number[];
  /** Pairs of groups compared on an error rate, over the whole audit. */
  comparisons: number;
  lists: ListAudit[];
}

type Rate = { hits: Draws; count: Draws };

function ratesOf(
  { students, atRisk, lists }: GroupDraws,
  list: number,
): Record<keyof ListAudit['gaps'] | 'outcomeRate', Rate> {
  const { flagged, caught } = lists[list];
  return {
    outcomeRate: { hits: atRisk, count: students },
    flagRate: { hits: flagged, count: students },
    recall: { hits: caught, count: atRisk },
    falsePositiveRate: { hits: minus(flagged, caught), count: minus(students, atRisk) },
    precision: { hits: caught, count: flagged },
  };
}

const comparable = (rates: Rate[]): number[] =>
  [...rates.keys()].filter((group) => rates[group].count[0] >= FEWEST_OUTCOMES);
const drawsOf = ({ hits, count }: Rate): Draws => over(hits, count);

type Pair = { high: number; low: number };

function furthestApart(rates: Rate[]): Pair | undefined {
  const order = comparable(rates).sort(
    (a, b) => rates[b].hits[0] / rates[b].count[0] - rates[a].hits[0] / rates[a].count[0],
  );
  return order.length > 1 ? { high: order[0], low: order.at(-1)! } : undefined;
}

const gapDraws = (rates: Rate[], pair: Pair | undefined): Draws | undefined =>
  pair && minus(drawsOf(rates[pair.high]), drawsOf(rates[pair.low]));
const gapOf = (draws: Draws | undefined, pair: Pair | undefined): Gap | undefined =>
  pair && { ...pair, ...summarise(draws)! };

/** Bonferroni's allowance, on score intervals: the bootstrap's far tails are too rough for it. */
function verdictOn(rates: Rate[], comparisons: number): Verdict | undefined {
  const z = normalQuantile(1 - 0.025 / Math.max(1, comparisons), 0, 1);
  const groups = comparable(rates);
  const share = (group: number): Estimate => shareEstimate(rates[group].hits[0], rates[group].count[0], z);
  const gaps = groups.flatMap((high) =>
    groups
      .filter((low) => low !== high)
      .map((low): Gap => ({ high, low, ...shareDifference(share(high), share(low)) })),
  );
  if (!gaps.length) return undefined;
  const clear = gaps.filter(({ lower }) => lower > 0);
  const widest = (clear.length ? clear : gaps).reduce((a, b) => (b.estimate > a.estimate ? b : a));
  return { ...widest, isClear: clear.length > 0, largest: Math.max(...gaps.map(({ upper }) => upper)) };
}

function auditGrouping(
  draws: GroupDraws[],
  names: string[],
  comparisons: number,
  prices: Prices,
): ListAudit[] {
  let first:
    { pair: Pair | undefined; draws: Record<keyof ListAudit['change'], Draws | undefined> } | undefined;
  return draws[0].lists.map((_, list): ListAudit => {
    const rates = draws.map((group) => ratesOf(group, list));
    const those = (name: keyof (typeof rates)[0]): Rate[] => rates.map((each) => each[name]);
    const plainGap = (name: keyof ListAudit['gaps']): Gap | undefined =>
      gapOf(gapDraws(those(name), furthestApart(those(name))), furthestApart(those(name)));
    // Two groups keep the first list's order, so that a remedy that overshoots shows a gap below zero.
    const pair =
      first && comparable(those('recall')).length === 2 ? first.pair : furthestApart(those('recall'));
    const gap = gapDraws(those('recall'), pair);
    const falseGap = gapDraws(those('falsePositiveRate'), furthestApart(those('falsePositiveRate')));
    const [byFlags, byOutcomes] = [furthestApart(those('flagRate')), furthestApart(those('outcomeRate'))];
    const [flagged, caught] = [
      total(draws.map(({ lists }) => lists[list].flagged)),
      total(draws.map(({ lists }) => lists[list].caught)),
    ];
    const own = {
      gap,
      recall: over(caught, total(draws.map(({ atRisk }) => atRisk))),
      precision: over(caught, flagged),
      value: combine(caught, flagged, (a, b) => valueOf(a, b, prices)),
    };
    const base = (first ??= { pair, draws: own }).draws;
    const change = (name: keyof typeof own): Maybe =>
      summarise(own[name] && base[name] && minus(own[name], base[name]));
    return {
      groups: draws.map(({ students, atRisk, risks, lists }, group) => {
        const share = (name: keyof (typeof rates)[0]): Maybe =>
          summariseShare(rates[group][name].hits, rates[group][name].count);
        return {
          name: names[group],
          students: students[0],
          atRisk: atRisk[0],
          flagged: lists[list].flagged[0],
          caught: lists[list].caught[0],
          outcomeRate: share('outcomeRate'),
          flagRate: share('flagRate'),
          recall: share('recall'),
          falsePositiveRate: share('falsePositiveRate'),
          precision: share('precision'),
          meanRisk: risks[0] / students[0],
          calibration: summarise(over(minus(risks, atRisk), students)),
        };
      }),
      gaps: {
        recall: gapOf(gap, pair),
        falsePositiveRate: plainGap('falsePositiveRate'),
        precision: plainGap('precision'),
        flagRate: plainGap('flagRate'),
      },
      oddsGap: summarise(
        gap && falseGap && combine(gap, falseGap, (a, b) => Math.max(Math.abs(a), Math.abs(b))),
      ),
      impactRatio: summarise(
        byFlags && over(drawsOf(rates[byFlags.low].flagRate), drawsOf(rates[byFlags.high].flagRate)),
      ),
      widening:
        byOutcomes &&
        gapOf(
          minus(gapDraws(those('flagRate'), byOutcomes)!, gapDraws(those('outcomeRate'), byOutcomes)!),
          byOutcomes,
        ),
      verdicts: {
        recall: verdictOn(those('recall'), comparisons),
        falsePositiveRate: verdictOn(those('falsePositiveRate'), comparisons),
      },
      overall: {
        recall: summarise(own.recall),
        precision: summarise(own.precision),
        value: summarise(own.value),
      },
      change: {
        gap: change('gap'),
        recall: change('recall'),
        precision: change('precision'),
        value: change('value'),
      },
    };
  });
}

/** Audits each list by each grouping. */
export function audit(tested: Tested, groupings: Grouping[], prices: Prices, random: Random): Audit[] {
  const resampled = groupings.map((grouping) =>
    resampleGroups(tested, grouping, random.branch(grouping.label)),
  );
  const pairsOn = (draws: GroupDraws[], name: 'recall' | 'falsePositiveRate'): number => {
    const { length } = comparable(draws.map((group) => ratesOf(group, 0)[name]));
    return (length * (length - 1)) / 2;
  };
  const comparisons = sum(
    resampled.map((draws) => pairsOn(draws, 'recall') + pairsOn(draws, 'falsePositiveRate')),
  );
  return groupings.map(({ label, names, cuts }, i) => ({
    label,
    cuts,
    comparisons,
    lists: auditGrouping(resampled[i], names, comparisons, prices),
  }));
}
