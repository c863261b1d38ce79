import { groupingOf, type Grouping } from '../../decide/groups';
import type { Vectors } from '../../numeric/products';
import type { Rows } from '../../numeric/rows';
import { extent } from '../../numeric/summary';
import { named } from '../../roster/columns';
import type { Roster } from '../../roster/roster';
import { roundTo } from '../../numeric/rounding';
import type { FairnessSpec } from './spec';

const FEWEST_IN_GROUP = 10;

/** A grouping in which the students of a small group are in none: their place is −1. */
export interface LargeGroups extends Grouping {
  /** From the largest down. */
  large: number[];
}

/** Bands that were worked out begin at students' own values, so they are moved to round ones. */
function roundedCuts(cuts: number[] | undefined): number[] | undefined {
  if (!cuts) return undefined;
  const [low, high] = extent(cuts);
  const step = 10 ** Math.floor(Math.log10(high - low || Math.abs(high) / 1000 || 1));
  return cuts.map((cut) => roundTo(cut, step));
}

export function largeGroups(roster: Roster, { equalise, cuts }: FairnessSpec, rows: Rows): LargeGroups {
  const variable = named(roster.variables, equalise)!;
  const grouping = groupingOf(variable, cuts?.length ? cuts : roundedCuts(groupingOf(variable).cuts));
  const sizes = grouping.ids.map(() => 0);
  for (const row of rows) sizes[grouping.of[row]]++;
  const large = [...sizes.keys()]
    .filter((group) => sizes[group] >= FEWEST_IN_GROUP)
    .sort((a, b) => sizes[b] - sizes[a]);
  return { ...grouping, large, of: grouping.of.map((group) => (large.includes(group) ? group : -1)) };
}

/** A column of ones and zeros for each large group but the largest. */
export const membershipsOf = ({ large, of }: LargeGroups, rows: Rows): Vectors =>
  large.slice(1).map((group) => Float64Array.from(rows, (row) => Number(of[row] === group)));
