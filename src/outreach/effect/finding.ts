// What a design shows. It serves a lottery and a cutoff alike.
import type { Estimate } from '../../evaluate/estimate';
import { chanceOfZero, intervalOf, less, ratioOf } from '../../evaluate/figure';
import type { Comparer, Sides } from '../../evaluate/two-sides';
import { clamp, sum } from '../../numeric/summary';
import type { Outcomes } from './cases';

export type CheckName =
  | 'enough'
  | 'balance'
  | 'outcomes'
  | 'lostAlike'
  | 'heaping'
  | 'sorting'
  | 'facts'
  | 'placebo'
  | 'bandwidths'
  | 'contact';

export interface Check {
  name: CheckName;
  /** Unknown where there was nothing to check it by. */
  holds?: boolean;
  /** Set where its failing is only told, and withholds nothing. */
  isAdvice?: boolean;
}

export interface Arm {
  students: number;
  atRisk: number;
  /** Those of them who have no outcome. */
  lost: number;
  contacted?: number;
}

export interface Effect {
  /** In the chance of the bad outcome, from being drawn or listed. */
  change: Estimate;
  /** That chance on each side, at the same prior risk. */
  rates: Record<'on' | 'off', Estimate>;
  mark?: Estimate;
  /** The change from being contacted, among those who were contacted only because they were drawn or listed. */
  ofContact?: Estimate;
  /** Of those who would have had the bad outcome, the share who were spared it. Below zero is harm. */
  successRate?: Estimate;
}

export interface Finding {
  /** A lottery in an office's columns, one that was drawn here, or a recorded cutoff. */
  design: 'office' | 'lottery' | 'cutoff';
  /** How many terms or intakes are pooled. */
  periods: number;
  on: Arm;
  off: Arm;
  /** They stop where the rest could not be made. */
  checks: Check[];
  /** None unless the checks hold. */
  effect?: Effect;
  /** Where missing outcomes alone stand in the way: the change in the chance of the bad outcome, or of having none. */
  orLost?: Estimate;
  /** For a cutoff: the share with the bad outcome by distance from it. */
  bins?: Bin[];
}

export interface Bin {
  distance: number;
  isOn: boolean;
  students: number;
  rate: Estimate;
}

export const failuresIn = (checks: Check[]): CheckName[] =>
  checks.filter(({ holds, isAdvice }) => holds === false && !isAdvice).map(({ name }) => name);

const lostIn = ({ atRisk }: Outcomes): Float64Array => atRisk.map((value) => Number(Number.isNaN(value)));

/** Those on each side who have a part in the comparison, or would have with an outcome. */
export function armsOf(outcomes: Outcomes, isCompared: (i: number) => boolean): Record<'on' | 'off', Arm> {
  const { isOn, atRisk, contacted } = outcomes;
  const [on, off] = [1, 0].map((side): Arm => {
    const count = (values: Float64Array): number =>
      sum(values.filter((value, i) => value && isOn[i] === side && isCompared(i)));
    return {
      students: count(atRisk.map(() => 1)),
      atRisk: count(atRisk),
      lost: count(lostIn(outcomes)),
      contacted: contacted && count(contacted),
    };
  });
  return { on, off };
}

const MOST_LOST = 0.3;

function checksOfLost({ on, off }: Finding, outcomes: Outcomes, compare: Comparer): Check[] {
  const lost = on.lost + off.lost;
  return [
    { name: 'outcomes', holds: lost <= MOST_LOST * (on.students + off.students) },
    { name: 'lostAlike', holds: !lost || chanceOfZero(compare(lostIn(outcomes)).gap) > 0.05 },
  ];
}

const filled = (values: Float64Array, blank: number): Float64Array =>
  values.map((value) => (Number.isNaN(value) ? blank : value));

const within = ({ estimate, lower, upper }: Estimate, least: number, most: number): Estimate => ({
  estimate: clamp(estimate, least, most),
  lower: clamp(lower, least, most),
  upper: clamp(upper, least, most),
});

/** The first, with an interval that takes in all of theirs. */
function spanning(all: (Estimate | undefined)[], least: number, most: number): Estimate | undefined {
  if (!all.every((each) => each !== undefined)) return undefined;
  const lower = Math.min(...all.map((each) => each.lower));
  const upper = Math.max(...all.map((each) => each.upper));
  return within({ estimate: all[0].estimate, lower, upper }, least, most);
}

/** Below this, dividing by the gap in contact gives an interval that says nothing. */
const LEAST_UPTAKE = 0.1;

function ofContact(
  { gap, weights }: Sides,
  contacted: Float64Array,
  compare: Comparer,
): Estimate | undefined {
  const uptake = compare(contacted.map((value, i) => (weights[i] ? value : NaN))).gap;
  return intervalOf(uptake).lower > LEAST_UPTAKE ? ratioOf(gap, uptake) : undefined;
}

/** Nobody goes missing at random, so each interval also holds with all of those counted as failing, and as passing. */
function effectOf({ atRisk, marks, contacted }: Outcomes, compare: Comparer): Effect {
  const readings = [atRisk, ...(atRisk.includes(NaN) ? [filled(atRisk, 1), filled(atRisk, 0)] : [])].map(
    compare,
  );
  const [{ on, off }] = readings;
  return {
    change: spanning(
      readings.map(({ gap }) => intervalOf(gap)),
      -1,
      1,
    )!,
    rates: { on: within(intervalOf(on), 0, 1), off: within(intervalOf(off), 0, 1) },
    mark: marks && intervalOf(compare(marks).gap),
    ofContact:
      contacted &&
      spanning(
        readings.map((sides) => ofContact(sides, contacted, compare)),
        -1,
        1,
      ),
    successRate: spanning(
      readings.map((sides) => ratioOf(less(sides.off, sides.on), sides.off)),
      -Infinity,
      1,
    ),
  };
}

/** Adds the checks on missing outcomes to a design's own, and the effect if they all hold. */
export function concluded(finding: Finding, outcomes: Outcomes, compare: Comparer): Finding {
  const checked = { ...finding, checks: [...finding.checks, ...checksOfLost(finding, outcomes, compare)] };
  if (failuresIn(finding.checks).length) return checked;
  if (!failuresIn(checked.checks).length) return { ...checked, effect: effectOf(outcomes, compare) };
  return { ...checked, orLost: within(intervalOf(compare(filled(outcomes.atRisk, 1)).gap), -1, 1) };
}
