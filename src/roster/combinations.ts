import { table } from 'arquero';

/** Numbers the combinations of some lists' values, from 0 as they first appear. */
export function combinations(lists: ArrayLike<number>[]): Int32Array {
  const columns = Object.fromEntries(lists.map((list, j) => [`part${j}`, list]));
  return Int32Array.from(table(columns).groupby(Object.keys(columns)).groups().keys);
}
