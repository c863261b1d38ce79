import { allRows, blanks, pick, sortedBy, type Rows } from './rows';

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

/**
 * Each value's expected place, from 0 to 100, going by the other members of its group: (below + 1) / (others + 2),
 * with ties as halves. So the best of three is at 75, not 100. It is blank where there is no other.
 * @param groups Numbered from 0.
 */
export function placesAmong(values: Float64Array, groups: Int32Array, members: Rows): Float64Array {
  const isMember = new Uint8Array(values.length);
  const byGroup: number[][] = [];
  for (const row of members) {
    if (Number.isNaN(values[row])) continue;
    isMember[row] = 1;
    (byGroup[groups[row]] ??= []).push(values[row]);
  }
  const sorted = byGroup.map((own) => Float64Array.from(own).sort());
  return values.map((value, row) => {
    const own = sorted[groups[row]];
    const others = (own?.length ?? 0) - isMember[row];
    if (Number.isNaN(value) || !others) return NaN;
    const below = (countBelow(own, value, false) + countBelow(own, value, true) - isMember[row]) / 2;
    return (100 * (below + 1)) / (others + 2);
  });
}
