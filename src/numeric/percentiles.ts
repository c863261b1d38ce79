import { allRows, blanks, pick, sortedBy } from './rows';

/** How many of the sorted values are below the given one or, with `orEqual`, at most it. */
function countBelow(sorted: Float64Array, value: number, orEqual: boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value || (orEqual && sorted[middle] === value)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Each value's place among those of its group, from 0 to 100. Ties share the middle, and blanks stay blank. */
export function percentiles(values: ArrayLike<number>, groups: ArrayLike<number>): Float64Array {
  const places = blanks(values.length);
  const order = sortedBy(allRows(values.length), groups).filter((row) => !Number.isNaN(values[row]));
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (end < order.length && groups[order[end]] === groups[order[start]]) end++;
    const rows = order.subarray(start, end);
    const sorted = pick(values, rows).sort();
    for (const row of rows)
      places[row] =
        (50 * (countBelow(sorted, values[row], false) + countBelow(sorted, values[row], true))) / rows.length;
  }
  return places;
}
