import type { Audit, GroupFigures, ListAudit } from '../decide/audit';
import { sum } from '../numeric/summary';
import type { Text } from '../text/message';
import { worded } from '../text/say';
import { isApproximate } from './approximate';
import { hiddenGroups, isSmall } from './small-counts';

type Hidden = Record<'recall' | 'others', boolean[]>;

type ShownAudit = ListAudit & {
  /** The audits of the other lists that one report shows for the same groups. */
  shownWith?: ListAudit[];
  /** For a crossed pair, each column's own audit, and where each group falls in it. */
  margins?: { audit: ShownAudit; places: number[] }[];
};

/** Group sizes are the same for every list, so a report must hide the same groups in all of its audits. */
export function shownTogether(audits: Audit[], all: Audit[]): Audit[] {
  const listsBy = (column: Text): ListAudit[] =>
    all.filter(({ label }) => worded(label) === worded(column)).flatMap(({ lists }) => lists);
  return audits.map((audit) => {
    const { label, crossing, lists } = audit;
    const margins = crossing?.labels.map((column, side) => ({
      audit: { ...listsBy(column)[0], shownWith: listsBy(column) },
      places: crossing.places.map((pair) => pair[side]),
    }));
    return {
      ...audit,
      lists: lists.map((own): ShownAudit => ({ ...own, shownWith: listsBy(label), margins })),
    };
  });
}

/** Caught, missed, contacted without need, and rightly left alone. */
const allCounts = ({ students, atRisk, flagged, caught }: GroupFigures): number[] => [
  caught,
  atRisk - caught,
  flagged - caught,
  students - atRisk - flagged + caught,
];

/** For each group, the counts that its recall gives away. */
function countsBehindRecall(list: ListAudit, minimum: number): number[][] {
  const { groups } = list;
  // With as many listed as at risk, or more, few can have been missed.
  if (isApproximate(list))
    return groups.map(({ students, atRisk, flagged }) => [
      flagged,
      Math.max(atRisk - flagged, Math.sign(atRisk)),
      students - atRisk,
    ]);
  const counts = groups.map(allCounts);
  // With the list's length, every group's exact recall would give these totals.
  const totals = [2, 3].map((cell) => sum(counts.map((own) => own[cell])));
  if (isSmall(minimum, ...totals)) return counts;
  return counts.map(([caught, missed, needless, cleared]) => [caught, missed, needless + cleared]);
}

/**
 * A crossed group could be had by subtraction along either column, whose own audits are shown. So whole levels of one
 * column are hidden, which leaves only their sum to be had.
 */
function hiddenAcross(
  counts: number[][],
  places: number[],
  across: number[],
  already: boolean[],
  minimum: number,
): boolean[] {
  const none = counts[0].map(() => 0);
  const grid = already.map(() => Array.from({ length: Math.max(...across) + 1 }, () => none));
  counts.forEach((own, group) => (grid[places[group]][across[group]] = own));
  const hidden = hiddenGroups(
    grid.map((level) => level.flat()),
    minimum,
    already,
  );
  return places.map((place) => hidden[place]);
}

/**
 * The groups whose recall must be hidden, and those whose other rates must be. A good list contacts few
 * without need, so that count is often the only small one, and recall does not give it away.
 */
export function hiddenIn(audit: ShownAudit, minimum: number): Hidden {
  const { groups, margins, shownWith = [] } = audit;
  const size = (hidden: boolean[]): number =>
    sum(groups.map(({ students }, i) => (hidden[i] ? students : 0)));

  function hiddenBy(rates: keyof Hidden, countsOf: (list: ListAudit) => number[][]): boolean[] {
    const byList = [audit, ...shownWith].map(countsOf);
    const counts = groups.map((_, group) => byList.flatMap((own) => own[group]));
    if (!margins) return hiddenGroups(counts, minimum);
    const [byFirst, bySecond] = margins.map(({ audit: own, places }, side) =>
      hiddenAcross(counts, places, margins[1 - side].places, hiddenIn(own, minimum)[rates], minimum),
    );
    return size(byFirst) <= size(bySecond) ? byFirst : bySecond;
  }

  const recall = hiddenBy('recall', (list) => countsBehindRecall(list, minimum));
  const any = hiddenBy('others', (list) => list.groups.map(allCounts));
  return { recall, others: any.map((isHidden, group) => isHidden || recall[group]) };
}
