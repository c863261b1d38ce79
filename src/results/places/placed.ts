// A model's orders after the split, the lottery and those passed over, so that every figure is of that list.
import type { Allotment, Plan } from '../../decide/allot';
import { caughtBySize } from '../../decide/list';
import { flagsOf, listSizes, type Listed, type Orders } from '../../score/listing';
import { FEWEST_CURRENT } from '../../score/rows';
import type { Enrolled } from '../contacts';
import type { DecisionSettings } from '../decision';
import type { Risks } from '../risks';
import { allotted, followsOrder, isAllotted, planAlike, planOf } from './plan';

export interface Placed extends Orders, Listed {
  /** None for a plain list. */
  allotments?: Record<keyof Listed['sizes'], Allotment>;
}

type Base = Pick<Risks, 'tested' | 'waiting' | 'caught' | 'risks' | 'atRisk'>;

function plansOf(
  study: Enrolled,
  settings: DecisionSettings,
  base: Base,
  orders: Orders,
): Record<keyof Listed['sizes'], Plan> {
  const { roster } = study;
  const sizes = listSizes(base, base.risks, settings);
  const isOneOrder = followsOrder(roster, settings);
  // A remedy moves no place from one part to another, so that the list is as long under each.
  const planFor = (set: keyof Listed['sizes']): Plan => ({
    ...planOf(roster, settings, (isOneOrder ? orders : base)[set], sizes[set]),
    order: orders[set],
  });
  const waiting = planFor('waiting');
  const followsReal = !isOneOrder && waiting.order.length >= FEWEST_CURRENT;
  return { waiting, tested: followsReal ? planAlike(study, orders.tested, waiting) : planFor('tested') };
}

/** Who is on the list. Its length rests on the base risks, so it is the same in any order. */
export function placed(
  study: Enrolled,
  settings: DecisionSettings,
  base: Base,
  orders: Orders = base,
): Placed {
  const { tested, waiting, caught } = orders;
  if (!isAllotted(settings)) {
    const sizes = listSizes(base, base.risks, settings);
    return { tested, waiting, caught, sizes, flagged: flagsOf(orders, sizes, base.risks.length) };
  }
  const plans = plansOf(study, settings, base, orders);
  // Past students are listed as in a term's first week, with nobody reached or drawn.
  const past = allotted(study, { ...settings, soFar: undefined }, plans.tested);
  const current = allotted(study, settings, plans.waiting);
  const own = { tested: past.allotted, waiting: current.allotted };
  const sizes = { tested: past.size, waiting: current.size };
  return {
    ...own,
    caught: caughtBySize(past.allotted, base.atRisk),
    sizes,
    flagged: flagsOf(own, sizes, base.risks.length),
    allotments: { tested: past, waiting: current },
  };
}
