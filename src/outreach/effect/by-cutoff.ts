// What a recorded cutoff shows, and the checks without which it shows nothing.
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { bestWindow, byCutoff, curvatureOf, FEWEST_ON_SIDE, type Scored } from '../../evaluate/cutoff';
import { shareEstimate } from '../../evaluate/estimate';
import { chanceOfZero, intervalOf, less } from '../../evaluate/figure';
import { dot } from '../../numeric/products';
import { extent, sum } from '../../numeric/summary';
import { append } from '../../roster/columns';
import { periodsIn, type Case, type Outcomes } from './cases';
import { armsOf, concluded, type Bin, type Check, type Finding } from './finding';

export interface Placed extends Case {
  /** How far their score was above the cutoff, on a scale from 0 to 1. */
  distance: number;
}

/** Several checks are made, so each fails a sound design only once in 200. */
const ALARM = 0.005;
const LARGEST_HEAP = 0.25;

const sidesWithin = ({ distance, isOn }: Pick<Scored, 'distance' | 'isOn'>, reach: number): Float64Array[] =>
  [1, 0].map((side) => distance.filter((own, i) => isOn[i] === side && Math.abs(own) < reach));

/** Whether both sides have enough values within a bandwidth. */
function hasEnough({ distance, isOn }: Scored, bandwidth: number, values: Float64Array): boolean {
  const known = distance.map((own, i) => (Number.isNaN(values[i]) ? Infinity : own));
  return sidesWithin({ distance: known, isOn }, bandwidth).every(
    ({ length }) => length >= FEWEST_ON_SIDE / 2,
  );
}

/** Where many share one score, those on either side differ by a whole step and not by a hair. */
function isSpreadOut(scored: Scored, bandwidth: number): boolean {
  return sidesWithin(scored, bandwidth).every((side) => {
    const sorted = side.toSorted();
    const most = Math.floor(LARGEST_HEAP * sorted.length);
    return sorted.every((own, i) => own !== sorted[i + most]);
  });
}

/** The jump in a local linear density, which has the kernel (1 − 2u)(1 − u) at an edge. */
function isEvenlyDense(scored: Scored, bandwidth: number): boolean {
  const [lowest, highest] = extent(scored.distance);
  const reach = Math.min(bandwidth, -lowest, highest);
  const [above, below] = sidesWithin(scored, reach).map((side) =>
    side.map((own) => (1 - (2 * Math.abs(own)) / reach) * (1 - Math.abs(own) / reach)),
  );
  const z = (sum(above) - sum(below)) / Math.sqrt(dot(above, above) + dot(below, below));
  return 2 * normalCdf(-Math.abs(z), 0, 1) > ALARM;
}

const noneIsClear = (chances: number[]): boolean | undefined =>
  chances.length ? chances.every((chance) => chance > ALARM / chances.length) : undefined;

/** In bandwidths above the true cutoff. */
const PLACEBOS = [-1.5, -1, -0.5, 0.5, 1, 1.5];

/** Cutoffs where there was none, each judged among the students on its own side of the true one. */
function atPlacebos(scored: Scored, bandwidth: number, atRisk: Float64Array): number[] {
  return PLACEBOS.flatMap((away) => {
    const distance = scored.distance.map((own) => own - away * bandwidth);
    const moved = { ...scored, distance, isOn: Uint8Array.from(distance, (own) => Number(own >= 0)) };
    const values = atRisk.map((value, i) => (scored.isOn[i] === Number(away > 0) ? value : NaN));
    return hasEnough(moved, bandwidth, values) ? [chanceOfZero(byCutoff(moved, bandwidth)(values).gap)] : [];
  });
}

function atOtherBandwidths(scored: Scored, bandwidth: number, atRisk: Float64Array): number[] {
  const { gap } = byCutoff(scored, bandwidth)(atRisk);
  return [bandwidth / 2, bandwidth * 2]
    .filter((other) => hasEnough(scored, other, atRisk))
    .map((other) => chanceOfZero(less(gap, byCutoff(scored, other)(atRisk).gap)));
}

function checksAt(
  scored: Scored,
  bandwidth: number,
  { atRisk, contacted }: Outcomes,
  facts: Float64Array[],
): Check[] {
  const compare = byCutoff(scored, bandwidth);
  const ofFacts = facts
    .filter((values) => hasEnough(scored, bandwidth, values))
    .map((values) => chanceOfZero(compare(values).gap));
  return [
    { name: 'heaping', holds: isSpreadOut(scored, bandwidth) },
    { name: 'sorting', holds: isEvenlyDense(scored, bandwidth) },
    { name: 'contact', holds: !!contacted && intervalOf(compare(contacted).gap).lower > 0 },
    { name: 'facts', holds: noneIsClear(ofFacts) },
    { name: 'placebo', holds: noneIsClear(atPlacebos(scored, bandwidth, atRisk)) },
    { name: 'bandwidths', holds: noneIsClear(atOtherBandwidths(scored, bandwidth, atRisk)) },
  ];
}

const BINS_IN_BANDWIDTH = 3;
const BINS_ON_SIDE = 6;

function binsOf({ distance, isOn }: Scored, bandwidth: number, atRisk: Float64Array): Bin[] {
  const width = bandwidth / BINS_IN_BANDWIDTH;
  const byMiddle = new Map<number, number[]>();
  atRisk.forEach((value, i) => {
    const bin = Math.floor(Math.abs(distance[i]) / width);
    if (bin < BINS_ON_SIDE && !Number.isNaN(value))
      append(byMiddle, (isOn[i] ? 1 : -1) * (bin + 0.5) * width, value);
  });
  return [...byMiddle]
    .sort(([a], [b]) => a - b)
    .map(([middle, own]) => ({
      distance: middle,
      isOn: middle > 0,
      students: own.length,
      rate: shareEstimate(sum(own), own.length),
    }));
}

/** @param facts What was known of the students before the list, which must not jump at the cutoff. */
export function findingOfCutoff(placed: Placed[], outcomes: Outcomes, facts: Float64Array[]): Finding {
  const { isOn, people, atRisk } = outcomes;
  const distance = Float64Array.from(placed, (each) => each.distance);
  const scored = { isOn, people, distance, curvature: curvatureOf({ distance, isOn }, atRisk) };
  const known = scored.distance.map((own, i) => (Number.isNaN(atRisk[i]) ? Infinity : own));
  const bandwidth = bestWindow({ ...scored, distance: known })?.bandwidth;
  const finding: Finding = {
    design: 'cutoff',
    periods: periodsIn(placed),
    ...armsOf(outcomes, (i) => Math.abs(scored.distance[i]) < (bandwidth ?? Infinity)),
    checks: [{ name: 'enough', holds: !!bandwidth }],
  };
  if (!bandwidth) return finding;
  finding.checks.push(...checksAt(scored, bandwidth, outcomes, facts));
  return concluded(
    { ...finding, bins: binsOf(scored, bandwidth, atRisk) },
    outcomes,
    byCutoff(scored, bandwidth),
  );
}
