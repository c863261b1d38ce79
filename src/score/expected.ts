// How many of the students on the real list to expect to be at risk.
import { Z_95, type Estimate } from '../evaluate/estimate';
import { shifted, shiftToward } from '../evaluate/shift';
import { pick, type Rows } from '../numeric/rows';
import { clamp, sum } from '../numeric/summary';
import type { Listed, Orders } from './listing';

const spreadOf = (risks: Float64Array): number => sum(risks.map((risk) => risk * (1 - risk)));

/** No list is truly worse than lots. One that tested so was unlucky, and all the tested students are the better guide. */
function testedLike({ tested, caught }: Orders, size: number): Rows {
  const isWorseThanLots = caught[size] * tested.length < caught[tested.length] * size;
  return isWorseThanLots ? tested : tested.subarray(0, size);
}

/**
 * The listed students' risks, moved by as much as those on the tested list were out. The interval allows for the
 * luck of these students and of the tested ones, and not for a year unlike any before.
 */
export function expectedCaught(
  orders: Orders,
  sizes: Listed['sizes'],
  risks: Float64Array,
  atRisk: Float64Array,
): Estimate {
  const [listed, tested] = [orders.waiting.subarray(0, sizes.waiting), testedLike(orders, sizes.tested)];
  const shift = tested.length ? shiftToward(pick(risks, tested), pick(atRisk, tested)) : 0;
  const [own, past] = [listed, tested].map((rows) => shifted(pick(risks, rows), shift));
  const ofShift = tested.length ? spreadOf(own) ** 2 / spreadOf(past) : spreadOf(own);
  const [estimate, margin] = [sum(own), Z_95 * Math.sqrt(spreadOf(own) + ofShift)];
  return {
    estimate,
    lower: clamp(estimate - margin, 0, listed.length),
    upper: clamp(estimate + margin, 0, listed.length),
  };
}
