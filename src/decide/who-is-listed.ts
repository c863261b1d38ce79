// Who is on a list, by group. It needs no outcome, and so cannot say whether a gap is unfair.
import { shareEstimate, type Estimate } from '../evaluate/estimate';
import type { Rows } from '../numeric/rows';
import { sum } from '../numeric/summary';
import type { Text } from '../text/message';
import { errorsAllowing, FEWEST_OUTCOMES, verdictOn, type Verdict } from './gaps';
import type { Grouping } from './groups';

export interface ListedGroup {
  name: Text;
  students: number;
  listed: number;
  share: Estimate;
}

export interface WhoIsListed {
  label: Text;
  groups: ListedGroup[];
  /** None where fewer than two groups are large enough to compare. */
  gap?: Verdict;
}

function groupsIn({ names, of }: Grouping, rows: Rows, flagged: Uint8Array): ListedGroup[] {
  const counts = names.map((name) => ({ name, students: 0, listed: 0 }));
  for (const row of rows) {
    counts[of[row]].students++;
    counts[of[row]].listed += flagged[row];
  }
  return counts
    .filter(({ students }) => students)
    .map((group) => ({ ...group, share: shareEstimate(group.listed, group.students) }));
}

const isComparable = ({ students }: ListedGroup): boolean => students >= FEWEST_OUTCOMES;

function pairsIn(groups: ListedGroup[]): number {
  const { length } = groups.filter(isComparable);
  return (length * (length - 1)) / 2;
}

/** The gaps' intervals allow for every pair of groups that is compared. */
export function whoIsListed(groupings: Grouping[], rows: Rows, flagged: Uint8Array): WhoIsListed[] {
  const all = groupings.map((grouping) => groupsIn(grouping, rows, flagged));
  const z = errorsAllowing(sum(all.map(pairsIn)));
  return all.map((groups, i) => ({
    label: groupings[i].label,
    groups,
    gap: verdictOn(
      groups.map((group) =>
        isComparable(group) ? shareEstimate(group.listed, group.students, z) : undefined,
      ),
    ),
  }));
}
