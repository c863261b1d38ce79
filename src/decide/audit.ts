import { estimateOfShare, Z_95, type Estimate } from '../evaluate/estimate';
import { rowsByGroup } from '../evaluate/folds';
import type { Random } from '../numeric/random';
import { sum } from '../numeric/summary';
import type { Text } from '../text/message';
import {
  errorsAllowing,
  FEWEST_OUTCOMES,
  gapBetween,
  largerGap,
  shareRatio,
  verdictOn,
  type Compared,
  type Gap,
  type Pair,
  type Verdict,
} from './gaps';
import type { Grouping } from './groups';
import type { Prices } from './list';
import {
  everyone,
  holdingAtZero,
  isAtRisk,
  isOn,
  minus,
  over,
  resampleGroups,
  summarise,
  summariseRate,
  summariseShift,
  total,
  type Draws,
  type GroupDraws,
  type Rate,
  type Tested,
} from './resample';

type Maybe = Estimate | undefined;

export interface GroupFigures {
  name: Text;
  students: number;
  atRisk: number;
  /** The number of independent students that would tell as much about recall; 0 if too few to compare. */
  effectiveAtRisk: number;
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

export interface ListAudit {
  groups: GroupFigures[];
  /** Their intervals allow for the audit's comparisons, as the verdicts do. */
  gaps: Record<'recall' | 'falsePositiveRate' | 'precision' | 'flagRate', Gap | undefined>;
  /** The recall gap with a 95% interval that allows for no other comparison. */
  loneGap: Maybe;
  oddsGap: Maybe;
  /** The lower flag rate of `gaps.flagRate`, as a share of the higher. */
  impactRatio: Maybe;
  /** The gap in flag rates less that in outcomes. There is none unless two groups' outcomes clearly differ. */
  widening: Gap | undefined;
  verdicts: Record<'recall' | 'falsePositiveRate', Verdict | undefined>;
  overall: Record<'recall' | 'precision', Maybe>;
  /** This list's figure less the first list's, which is as long. `gap` follows the first list's two groups. */
  change: Record<'gap' | 'recall' | 'precision' | 'value', Maybe>;
}

export interface Audit extends Pick<Grouping, 'label' | 'cuts' | 'crossing'> {
  /** Pairs of groups compared on an error rate: those of every single column, and a crossed pair's own. */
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

const isComparable = ({ share }: Rate): boolean => share.people >= FEWEST_OUTCOMES;

const compared = (groups: Rates[], name: keyof Rates, z: number): Compared =>
  groups.map((own) => (isComparable(own[name]) ? estimateOfShare(own[name].share, z) : undefined));

function gapDraws(groups: Rates[], name: keyof Rates, { high, low }: Pair): Draws {
  const [a, b] = [groups[high][name], groups[low][name]];
  return minus(over(a.hits, a.count), over(b.hits, b.count));
}

const totalOf = (groups: Rates[], name: keyof Rates, part: 'hits' | 'count'): Draws =>
  total(groups.map((own) => own[name][part]));

function groupFigures(name: Text, { risks }: GroupDraws, rates: Rates): GroupFigures {
  const { outcomeRate, precision, recall } = rates;
  const [atRisk, students] = [outcomeRate.hits, outcomeRate.count];
  return {
    name,
    students: students[0],
    atRisk: atRisk[0],
    effectiveAtRisk: isComparable(recall) ? Math.round(recall.share.effective) : 0,
    flagged: precision.count[0],
    caught: precision.hits[0],
    outcomeRate: summariseRate(outcomeRate),
    flagRate: summariseRate(rates.flagRate),
    recall: summariseRate(recall),
    falsePositiveRate: summariseRate(rates.falsePositiveRate),
    precision: summariseRate(precision),
    meanRisk: risks[0] / students[0],
    calibration: summarise(over(minus(risks, atRisk), students)),
  };
}

/** Two groups picked for their unlike outcomes seem more alike on anything else, so that gap must be clear first. */
function wideningOf(groups: Rates[], z: number): Gap | undefined {
  const pair = verdictOn(compared(groups, 'outcomeRate', z));
  if (!pair?.isClear) return undefined;
  const { high, low } = pair;
  const beyond = minus(gapDraws(groups, 'flagRate', pair), gapDraws(groups, 'outcomeRate', pair));
  const steps = [high, low].map((group) => 1 / groups[group].flagRate.count[0]);
  return { high, low, ...summariseShift(beyond, steps, z) };
}

/** The lists are of one length, so recall, precision and value all move with the number caught. */
function changeFrom(
  first: Rates[],
  groups: Rates[],
  pair: Pair | undefined,
  prices: Prices,
): ListAudit['change'] {
  const added = (part: 'hits' | 'count'): Draws =>
    minus(totalOf(groups, 'precision', part), totalOf(first, 'precision', part));
  const more = summariseShift(holdingAtZero(added('hits'), added('count')), [1]);
  const times = (factor: number): Maybe =>
    Number.isFinite(factor)
      ? { estimate: factor * more.estimate, lower: factor * more.lower, upper: factor * more.upper }
      : undefined;
  return {
    gap:
      pair &&
      summariseShift(
        minus(gapDraws(groups, 'recall', pair), gapDraws(first, 'recall', pair)),
        [pair.high, pair.low].map((group) => 1 / groups[group].recall.count[0]),
      ),
    recall: times(1 / totalOf(groups, 'recall', 'count')[0]),
    precision: times(1 / totalOf(groups, 'precision', 'count')[0]),
    value: times(prices.successRate * prices.benefit),
  };
}

function auditList(groups: Rates[], first: Rates[], z: number, prices: Prices): Omit<ListAudit, 'groups'> {
  const [recalls, flagRates] = [compared(groups, 'recall', z), compared(groups, 'flagRate', z)];
  const verdicts = {
    recall: verdictOn(recalls),
    falsePositiveRate: verdictOn(compared(groups, 'falsePositiveRate', z)),
  };
  const firstPair = verdictOn(compared(first, 'recall', z));
  // Two groups keep the first list's order, so that a remedy that overshoots shows a gap below zero.
  const pair = recalls.filter(Boolean).length === 2 ? firstPair : verdicts.recall;
  const recall = pair && gapBetween(recalls, pair);
  const { falsePositiveRate } = verdicts;
  const flagRate = verdictOn(flagRates);
  const overall = (name: keyof Rates): Maybe =>
    summarise(over(totalOf(groups, name, 'hits'), totalOf(groups, name, 'count')));
  return {
    gaps: { recall, falsePositiveRate, precision: verdictOn(compared(groups, 'precision', z)), flagRate },
    loneGap: pair && gapBetween(compared(groups, 'recall', Z_95), pair),
    oddsGap: recall && falsePositiveRate && largerGap([recall, falsePositiveRate]),
    impactRatio: flagRate && shareRatio(flagRates[flagRate.low]!, flagRates[flagRate.high]!),
    widening: wideningOf(groups, z),
    verdicts,
    overall: { recall: overall('recall'), precision: overall('precision') },
    change: changeFrom(first, groups, firstPair, prices),
  };
}

function comparisonsIn(groups: Rates[]): number {
  const pairsOn = (name: keyof Rates): number => {
    const { length } = groups.filter((own) => isComparable(own[name]));
    return (length * (length - 1)) / 2;
  };
  return pairsOn('recall') + pairsOn('falsePositiveRate');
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
  const counts = rates.map(([first]) => comparisonsIn(first));
  // Crossing two columns must not change the verdict on any single one.
  const ofSingles = sum(counts.filter((_, i) => !groupings[i].crossing));
  return groupings.map(({ label, names, cuts, crossing }, i) => {
    const comparisons = ofSingles + (crossing ? counts[i] : 0);
    const lists = rates[i].map((groups) => ({
      groups: groups.map((own, group) => groupFigures(names[group], resampled[i][group], own)),
      ...auditList(groups, rates[i][0], errorsAllowing(comparisons), prices),
    }));
    return { label, cuts, crossing, comparisons, lists };
  });
}

/** Of the audits by single columns, the one with the surest clear gap in recall, or failing that the first with a verdict. */
export function worstAudit(audits: Audit[]): Audit {
  const size = ({ lists: [{ verdicts }] }: Audit): number => {
    if (!verdicts.recall) return 0;
    return verdicts.recall.isClear ? 2 + verdicts.recall.lower : 1;
  };
  return audits.filter(({ crossing }) => !crossing).reduce((a, b) => (size(b) > size(a) ? b : a));
}
