import type { Random } from '../numeric/random';
import { rowsWhere, type Rows } from '../numeric/rows';

export interface Split {
  train: Rows;
  test: Rows;
}

/**
 * A fold for each row, from 0. Rows of one group stay together. With `strata`, groups are dealt in order of
 * their mean value, so that every fold gets a like share of each.
 */
export function assignFolds(
  groups: ArrayLike<number>,
  count: number,
  random: Random,
  strata?: ArrayLike<number>,
): Int32Array {
  const byGroup = new Map<number, { group: number; size: number; total: number; fold: number }>();
  for (let row = 0; row < groups.length; row++) {
    const group = groups[row];
    const tally = byGroup.get(group) ?? { group, size: 0, total: 0, fold: 0 };
    tally.size++;
    tally.total += strata?.[row] ?? 0;
    byGroup.set(group, tally);
  }
  const dealt = random
    .shuffle([...byGroup.values()].sort((a, b) => a.group - b.group))
    .sort((a, b) => a.total / a.size - b.total / b.size);
  const sizes = new Int32Array(Math.min(count, dealt.length));
  for (const tally of dealt) {
    // The smallest fold, looked for from a random start so that no fold always gets the lowest of a round.
    const first = random.integer(sizes.length);
    tally.fold = first;
    for (let step = 1; step < sizes.length; step++) {
      const fold = (first + step) % sizes.length;
      if (sizes[fold] < sizes[tally.fold]) tally.fold = fold;
    }
    sizes[tally.fold] += tally.size;
  }
  return Int32Array.from(groups, (group) => byGroup.get(group)!.fold);
}

/** One split for each fold that has rows. A row in a fold below 0 is in no split. */
export function splitsOfFolds(folds: Int32Array): Split[] {
  return [...new Set(folds)]
    .filter((fold) => fold >= 0)
    .sort((a, b) => a - b)
    .map((fold) => ({
      train: rowsWhere(folds.length, (row) => folds[row] >= 0 && folds[row] !== fold),
      test: rowsWhere(folds.length, (row) => folds[row] === fold),
    }));
}

/** The rows of each group, such as each person's. */
export function rowsByGroup(rows: Rows, groups: ArrayLike<number>): number[][] {
  const byGroup: number[][] = [];
  for (const row of rows) (byGroup[groups[row]] ??= []).push(row);
  return byGroup.filter(Boolean);
}
