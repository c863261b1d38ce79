import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { estimateOfShare, shareDifference, type Estimate } from '../evaluate/estimate';
import { rowsByGroup } from '../evaluate/folds';
import type { Random } from '../numeric/random';
import { sum } from '../numeric/summary';
import type { Text } from '../text/message';
import type { Grouping } from './groups';
import { valueOf, type Prices } from './list';
import {
  combine,
  everyone,
  isAtRisk,
  isOn,
  minus,
  over,
  resampleGroups,
  summarise,
  summariseRate,
  total,
  type Draws,
  type GroupDraws,
  type Rate,
  type Tested,
} from './resample';

/** Resting on fewer people than this, a group's error rate is too uncertain to compare. */
export const FEWEST_OUTCOMES = 10;

type Maybe = Estimate | undefined;

export interface GroupFigures {
  name: Text;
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
  label: Text;
  cuts?: number[];
  /** Pairs of groups compared on an error rate, over the whole audit. */
  comparisons: number;
  lists: ListAudit[];
}

type Rates = Record<keyof ListAudit['gaps'] | 'outcomeRate', Rate>;

const ratesOf = ({ rate }: GroupDraws, list: number): Rates => ({
  outcomeRate: rate(isAtRisk, everyone),
  flagRate: rate(isOn(list), everyone),
  recall: rate(isOn(list), isAtRisk),
  falsePositiveRate: rate(isOn(list), (kind) => !isAtRisk(kind)),
  precision: rate(isAtRisk, isOn(list)),
});

const comparable = (rates: Rate[]): number[] =>
  [...rates.keys()].filter((group) => rates[group].share.people >= FEWEST_OUTCOMES);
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
  const share = (group: number): Estimate => estimateOfShare(rates[group].share, z);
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
  byList: Rates[][],
  names: Text[],
  comparisons: number,
  prices: Prices,
): ListAudit[] {
  let first:
    { pair: Pair | undefined; draws: Record<keyof ListAudit['change'], Draws | undefined> } | undefined;
  return byList.map((rates): ListAudit => {
    const those = (name: keyof Rates): Rate[] => rates.map((each) => each[name]);
    const plainGap = (name: keyof ListAudit['gaps']): Gap | undefined =>
      gapOf(gapDraws(those(name), furthestApart(those(name))), furthestApart(those(name)));
    // Two groups keep the first list's order, so that a remedy that overshoots shows a gap below zero.
    const pair =
      first && comparable(those('recall')).length === 2 ? first.pair : furthestApart(those('recall'));
    const gap = gapDraws(those('recall'), pair);
    const falseGap = gapDraws(those('falsePositiveRate'), furthestApart(those('falsePositiveRate')));
    const [byFlags, byOutcomes] = [furthestApart(those('flagRate')), furthestApart(those('outcomeRate'))];
    const [flagged, caught] = [
      total(rates.map(({ precision }) => precision.count)),
      total(rates.map(({ precision }) => precision.hits)),
    ];
    const own = {
      gap,
      recall: over(caught, total(rates.map(({ recall }) => recall.count))),
      precision: over(caught, flagged),
      value: combine(caught, flagged, (a, b) => valueOf(a, b, prices)),
    };
    const base = (first ??= { pair, draws: own }).draws;
    const change = (name: keyof typeof own): Maybe =>
      summarise(own[name] && base[name] && minus(own[name], base[name]));
    return {
      groups: draws.map(({ risks }, group) => {
        const { outcomeRate, precision } = rates[group];
        const [atRisk, students] = [outcomeRate.hits, outcomeRate.count];
        const share = (name: keyof Rates): Maybe => summariseRate(rates[group][name]);
        return {
          name: names[group],
          students: students[0],
          atRisk: atRisk[0],
          flagged: precision.count[0],
          caught: precision.hits[0],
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

/** Audits each list by each grouping. Rows with the same number in `personOf` are resampled together. */
export function audit(
  tested: Tested,
  personOf: Int32Array,
  groupings: Grouping[],
  prices: Prices,
  random: Random,
): Audit[] {
  const people = rowsByGroup(tested.rows, personOf);
  const resampled = groupings.map((grouping) =>
    resampleGroups(tested, people, grouping, random.branch(grouping.stream)),
  );
  const rates = resampled.map((draws) =>
    tested.lists.map((_, list) => draws.map((group) => ratesOf(group, list))),
  );
  const pairsOn = (groups: Rates[], name: keyof Rates): number => {
    const { length } = comparable(groups.map((each) => each[name]));
    return (length * (length - 1)) / 2;
  };
  const comparisons = sum(
    rates.map(([first]) => pairsOn(first, 'recall') + pairsOn(first, 'falsePositiveRate')),
  );
  return groupings.map(({ label, names, cuts }, i) => ({
    label,
    cuts,
    comparisons,
    lists: auditGrouping(resampled[i], rates[i], names, comparisons, prices),
  }));
}
