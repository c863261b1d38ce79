import { extent } from './summary';

/** Row numbers. Folds, resamples and subsets are all lists of these. */
export type Rows = Int32Array;

export function allRows(count: number): Rows {
  const rows = new Int32Array(count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

export function rowsWhere(count: number, keep: (row: number) => boolean): Rows {
  const rows = new Int32Array(count);
  let kept = 0;
  for (let row = 0; row < count; row++) if (keep(row)) rows[kept++] = row;
  return rows.slice(0, kept);
}

/** The values at the given rows. */
export function pick(
  values: ArrayLike<number>,
  rows: Rows,
  picked: Float64Array = new Float64Array(rows.length),
): Float64Array {
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
  return picked;
}

/** The reverse of `pick`: writes each value to its row of the target. */
export function place(values: ArrayLike<number>, rows: Rows, target: Float64Array): Float64Array {
  for (let i = 0; i < rows.length; i++) target[rows[i]] = values[i];
  return target;
}

/** NaN stands for "no value" throughout the numerical code. */
export const blanks = (count: number): Float64Array => new Float64Array(count).fill(NaN);

export const ones = (count: number): Float64Array => new Float64Array(count).fill(1);

/** A stable counting sort of every row by a whole-number key. */
export function sortedBy(
  order: Rows,
  keys: ArrayLike<number>,
  into: Rows = new Int32Array(order.length),
): Rows {
  if (!order.length) return into;
  const [low, high] = extent(keys);
  const next = new Int32Array(high - low + 2);
  for (let i = 0; i < order.length; i++) next[keys[i] - low + 1]++;
  for (let key = 1; key < next.length; key++) next[key] += next[key - 1];
  for (let i = 0; i < order.length; i++) into[next[keys[order[i]] - low]++] = order[i];
  return into;
}

/** How many different whole numbers there are. */
export function countDistinct(keys: ArrayLike<number>): number {
  const [low, high] = extent(keys);
  const seen = new Uint8Array(Math.max(0, high - low + 1));
  let count = 0;
  for (let i = 0; i < keys.length; i++) {
    count += 1 - seen[keys[i] - low];
    seen[keys[i] - low] = 1;
  }
  return count;
}
