// A good list contacts very few without need. Its length is known, so exact recalls would add up to that small count.
// A report then gives figures worked out from each group's numbers listed and at risk alone, which are the same
// whatever the small count is and wherever it falls.
import type { Audit, GroupFigures, ListAudit } from '../decide/audit';
import { errorsAllowing, gapBetween, verdictOn, type Compared, type Gap } from '../decide/gaps';
import { shareEstimate, Z_95, type Estimate } from '../evaluate/estimate';
import { clamp, sum } from '../numeric/summary';
import { isSmall } from './small-counts';

export type ApproximateAudit = ListAudit & { isApproximate?: boolean };

/** A figure with no interval, which is shown as "about". */
const about = (estimate: number): Estimate => ({ estimate, lower: NaN, upper: NaN });

const totalOf = ({ groups }: ListAudit, count: 'students' | 'atRisk' | 'flagged' | 'caught'): number =>
  sum(groups.map((group) => group[count]));

/** Whether the number contacted without need is small, while the other three counts are large whatever it is. */
export function hasFewNeedless(
  { students, atRisk, flagged, caught }: Record<'students' | 'atRisk' | 'flagged' | 'caught', number>,
  minimum: number,
): boolean {
  const smallestOther = Math.min(
    flagged - minimum + 1,
    atRisk - flagged + 1,
    students - atRisk - minimum + 1,
  );
  return minimum > 2 && isSmall(minimum, flagged - caught) && smallestOther >= minimum;
}

/** On a list this long, the precision taken is within 5 points. A shorter list's figures are hidden. */
const SHORTEST_IN_MINIMUMS = 10;

function approximateList(list: ListAudit, comparisons: number, minimum: number): ApproximateAudit {
  const [students, atRisk, flagged, caught] = (['students', 'atRisk', 'flagged', 'caught'] as const).map(
    (count) => totalOf(list, count),
  );
  const isLong = flagged >= SHORTEST_IN_MINIMUMS * minimum;
  if (!isLong || !hasFewNeedless({ students, atRisk, flagged, caught }, minimum)) return list;
  const precision = 1 - minimum / 2 / flagged;

  /** The interval takes in every number caught that the group could have. */
  function recallOf(group: GroupFigures, z: number): Estimate | undefined {
    const { effectiveAtRisk: effective } = group;
    if (!effective) return undefined;
    const share = (count: number): number => clamp(count / group.atRisk, 0, 1);
    return {
      estimate: share(precision * group.flagged),
      lower: shareEstimate(effective * share(group.flagged - minimum + 1), effective, z).lower,
      upper: shareEstimate(effective * share(group.flagged), effective, z).upper,
    };
  }

  const recalls: Compared = list.groups.map((group) => recallOf(group, errorsAllowing(comparisons)));
  const verdict = list.verdicts.recall;

  /** The wider interval may hold zero where the verdict is clear, and is then left out. */
  function gapOf(exact: Gap): Gap {
    const gap = gapBetween(recalls, exact);
    return verdict!.isClear && gap.lower <= 0 && gap.upper >= 0 ? { ...gap, ...about(gap.estimate) } : gap;
  }

  return {
    ...list,
    isApproximate: true,
    groups: list.groups.map((group) => ({ ...group, recall: recallOf(group, Z_95) })),
    gaps: { ...list.gaps, recall: list.gaps.recall && gapOf(list.gaps.recall) },
    verdicts: {
      ...list.verdicts,
      recall: verdict && {
        ...gapOf(verdict),
        isClear: verdict.isClear,
        largest: verdictOn(recalls)!.largest,
      },
    },
    overall: { recall: about((precision * flagged) / atRisk), precision: about(precision) },
  };
}

/** An exact change from an exact figure would give the approximate one away. */
function changeFrom(first: ListAudit, list: ListAudit): ListAudit['change'] {
  const pair = first.gaps.recall;
  const gapIn = ({ groups }: ListAudit): number =>
    groups[pair!.high].recall!.estimate - groups[pair!.low].recall!.estimate;
  const change = (rate: 'recall' | 'precision'): Estimate =>
    about(list.overall[rate]!.estimate - first.overall[rate]!.estimate);
  return {
    gap: pair && about(gapIn(list) - gapIn(first)),
    recall: change('recall'),
    precision: change('precision'),
    value: undefined,
  };
}

export function approximated(audit: Audit, minimum: number): Audit {
  const lists = audit.lists.map((list) => approximateList(list, audit.comparisons, minimum));
  const [first] = lists;
  return {
    ...audit,
    lists: lists.map((list) =>
      first.isApproximate || list.isApproximate ? { ...list, change: changeFrom(first, list) } : list,
    ),
  };
}

export const isApproximate = (list: ApproximateAudit): boolean => !!list.isApproximate;
