import { zeroVectors } from '../numeric/products';
import type { Random } from '../numeric/random';
import { rowsWhere, type Rows } from '../numeric/rows';
import { extent } from '../numeric/summary';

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
  const [low, high] = extent(groups);
  const [sizeOf, totalOf] = zeroVectors(2, Math.max(0, high - low + 1));
  for (let row = 0; row < groups.length; row++) {
    sizeOf[groups[row] - low]++;
    totalOf[groups[row] - low] += strata?.[row] ?? 0;
  }
  const shuffled = random.shuffle(rowsWhere(sizeOf.length, (group) => sizeOf[group] > 0));
  const dealt = strata ? shuffled.sort((a, b) => totalOf[a] / sizeOf[a] - totalOf[b] / sizeOf[b]) : shuffled;
  const sizes = new Int32Array(Math.min(count, dealt.length));
  const foldOf = new Int32Array(sizeOf.length);
  for (let i = 0; i < dealt.length; i++) {
    // The smallest fold, looked for from a random start so that no fold always gets the lowest of a round.
    const first = random.integer(sizes.length);
    let smallest = first;
    for (let step = 1; step < sizes.length; step++) {
      const fold = (first + step) % sizes.length;
      if (sizes[fold] < sizes[smallest]) smallest = fold;
    }
    foldOf[dealt[i]] = smallest;
    sizes[smallest] += sizeOf[dealt[i]];
  }
  const folds = new Int32Array(groups.length);
  for (let row = 0; row < folds.length; row++) folds[row] = foldOf[groups[row] - low];
  return folds;
}

/** One split for each fold that has rows. A row in a fold below 0 is in no split. */
export function splitsOfFolds(folds: Int32Array): Split[] {
  return Array.from({ length: Math.max(0, extent(folds)[1] + 1) }, (_, fold) => fold)
    .filter((fold) => folds.includes(fold))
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
