import { extent } from '../../numeric/summary';

export const MOST_BINS = 256;

/** A column as bin numbers in rising order of value. Up to 256 distinct values each get a bin of their own. */
export interface BinnedColumn {
  bins: Uint8Array;
  /** The least and greatest training value in each bin. */
  lows: Float64Array;
  highs: Float64Array;
  /** The bin with most rows (the zeros, in a sparse column), and how many rows are outside it. */
  commonest: number;
  uncommonRows: number;
}

/** Distinct values in rising order, with the number of rows that have each. */
interface Tally {
  values: Float64Array;
  counts: Int32Array;
  length: number;
}

function tallyWholeNumbers(column: Float64Array, low: number, span: number): Tally {
  const values = new Float64Array(span);
  const counts = new Int32Array(span);
  for (let row = 0; row < column.length; row++) counts[(column[row] - low) | 0]++;
  let length = 0;
  for (let step = 0; step < span; step++) {
    if (!counts[step]) continue;
    values[length] = low + step;
    counts[length++] = counts[step];
  }
  return { values, counts, length };
}

function tallyBySorting(column: Float64Array): Tally {
  const values = column.slice().sort();
  const counts = new Int32Array(values.length);
  let last = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] !== values[last]) values[++last] = values[i];
    counts[last]++;
  }
  return { values, counts, length: last + 1 };
}

/** Joins neighbouring values into bins of about equal count. One very common value does not starve the rest. */
function groupValues({ values, counts, length }: Tally, rowCount: number): Omit<BinnedColumn, 'bins'> {
  const lows = new Float64Array(Math.min(length, MOST_BINS));
  const highs = new Float64Array(lows.length);
  let rowsLeft = rowCount;
  let commonest = 0;
  let mostRows = 0;
  for (let bin = 0, next = 0; bin < lows.length; bin++) {
    const binsLeft = lows.length - bin;
    const share = rowsLeft / binsLeft;
    lows[bin] = values[next];
    let rows = counts[next++];
    while (length - next >= binsLeft && rows + counts[next] / 2 <= share) rows += counts[next++];
    highs[bin] = values[next - 1];
    rowsLeft -= rows;
    if (rows <= mostRows) continue;
    commonest = bin;
    mostRows = rows;
  }
  return { lows, highs, commonest, uncommonRows: rowCount - mostRows };
}

function searchBins(column: Float64Array, lows: Float64Array): Uint8Array {
  const bins = new Uint8Array(column.length);
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    let bin = 0;
    for (let width = lows.length; width > 1; width -= width >> 1) {
      bin += (width >> 1) & -Number(lows[bin + (width >> 1)] <= value);
    }
    bins[row] = bin;
  }
  return bins;
}

function lookUpBins(column: Float64Array, lows: Float64Array, span: number): Uint8Array {
  const low = lows[0];
  const table = new Uint8Array(span);
  for (let step = 0, bin = 0; step < span; step++) {
    if (bin + 1 < lows.length && lows[bin + 1] <= low + step) bin++;
    table[step] = bin;
  }
  const bins = new Uint8Array(column.length);
  for (let row = 0; row < column.length; row++) bins[row] = table[(column[row] - low) | 0];
  return bins;
}

function allWhole(column: Float64Array): boolean {
  for (let row = 0; row < column.length; row++) if ((column[row] | 0) !== column[row]) return false;
  return true;
}

/** Columns are never written to, so every fit on the same rows shares their bins. */
const cache = new WeakMap<Float64Array, BinnedColumn>();

export function binColumn(column: Float64Array): BinnedColumn {
  let binned = cache.get(column);
  if (binned) return binned;
  const [low, high] = extent(column);
  const span = high - low + 1;
  // Counts and 0/1 columns, which are most of the columns here, need no sorting.
  const countable = span <= 8 * column.length && allWhole(column);
  const tally = countable ? tallyWholeNumbers(column, low, span) : tallyBySorting(column);
  const { lows, highs, commonest, uncommonRows } = groupValues(tally, column.length);
  const bins = countable ? lookUpBins(column, lows, span) : searchBins(column, lows);
  binned = { bins, lows, highs, commonest, uncommonRows };
  cache.set(column, binned);
  return binned;
}

/** The threshold between two bins: at least every value of the lower, and below every value of the upper. */
export function midway({ lows, highs }: BinnedColumn, lower: number, upper: number): number {
  const middle = highs[lower] / 2 + lows[upper] / 2;
  return middle < lows[upper] ? middle : highs[lower];
}
