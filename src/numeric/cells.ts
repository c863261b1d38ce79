import { sortedQuantile } from './summary';

/** A column in a few cells: its levels, or runs of its numbers. Blanks are cell 0. */
export interface Cells {
  of: Int32Array;
  count: number;
  /** Whether each cell is one value, rather than a run. */
  isExact: boolean;
}

const SAMPLE = 2000;

/** Cut points that part numbers into about equal runs. A value at a cut is in the run above it. */
export function quantileCuts(values: Float64Array, runs: number): { cuts: number[]; isExact: boolean } {
  let known = 0;
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) known++;
  const every = Math.ceil(known / SAMPLE) || 1;
  const sorted = new Float64Array(Math.ceil(known / every));
  for (let row = 0, seen = 0; row < values.length; row++)
    if (!Number.isNaN(values[row]) && seen++ % every === 0) sorted[(seen - 1) / every] = values[row];
  sorted.sort();
  const distinct: number[] = [];
  for (let i = 0; i < sorted.length; i++) if (!i || sorted[i] !== sorted[i - 1]) distinct.push(sorted[i]);
  // A sample can miss a rare value, so a column that looks like a few values is read whole.
  const all =
    every > 1 && distinct.length <= runs
      ? [...new Set(values)].filter(Number.isFinite).sort((a, b) => a - b)
      : distinct;
  if (all.length <= runs) return { cuts: all.slice(1), isExact: true };
  const cuts: number[] = [];
  for (let run = 1, above = 0; run < runs; run++) {
    const at = sortedQuantile(sorted, run / runs);
    while (above + 1 < distinct.length && distinct[above] <= at) above++;
    if (distinct[above] !== cuts.at(-1)) cuts.push(distinct[above]);
  }
  return { cuts, isExact: false };
}

export function cellsOf(
  { values, levels }: { values: Float64Array; levels?: string[] },
  runs: number,
): Cells {
  const { cuts, isExact } = levels ? { cuts: [], isExact: true } : quantileCuts(values, runs);
  const of = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    let cell = levels ? value + 1 : 1;
    for (let k = 0; k < cuts.length; k++) cell += Number(value >= cuts[k]);
    of[row] = cell;
  }
  return { of, count: 1 + (levels?.length ?? cuts.length + 1), isExact };
}

/** The number of rows in each cell, and the sum of their outcomes. */
export function cellTotals(
  { of, count }: Pick<Cells, 'of' | 'count'>,
  outcomes: Float64Array,
): { sizes: Float64Array; totals: Float64Array } {
  const [sizes, totals] = [new Float64Array(count), new Float64Array(count)];
  for (let row = 0; row < of.length; row++) {
    sizes[of[row]]++;
    totals[of[row]] += outcomes[row];
  }
  return { sizes, totals };
}
