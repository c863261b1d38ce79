import type { Random } from '../../numeric/random';
import type { Rows } from '../../numeric/rows';
import { midway, MOST_BINS, type BinnedColumn } from './bins';

/** Scores this close are tied, so that the order of additions never picks the column. */
const TIE = 1e-12;

/** The loaded column. Trying it clears both. */
const sums = new Float64Array(2 * MOST_BINS);
const occupied = new Int32Array(MOST_BINS / 32);
const counts = new Int32Array(MOST_BINS);

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/**
 * Finds a node's best split by the gain of Chen and Guestrin (2016, equation 7), which with no penalty is
 * the fall in squared error, or in Gini impurity for a 0/1 outcome. Load a column, then try it. A bit for
 * each occupied bin means that a small node neither scans nor clears the empty ones.
 */
export class SplitSearch {
  /** The best so far: rows in bins up to `lowerBin` go left. `column` is -1 until one is found. */
  column = -1;
  lowerBin = 0;
  leftGradient = 0.5;
  leftHessian = 0.5;
  private upperBin = 0;
  /** The left side must reach the first of these bins, and the right side the second. */
  private leftReach = 0;
  private rightReach = MOST_BINS;
  private drawn = NaN;
  private score = 0.5;
  private gradient = 0.5;
  private hessian = 0.5;
  private readonly penalty: number;
  private readonly leafWeight: number;

  constructor(penalty: number, leafWeight: number) {
    this.penalty = penalty;
    this.leafWeight = Math.max(leafWeight, Number.MIN_VALUE);
  }

  begin(gradient: number, hessian: number): void {
    this.column = -1;
    this.drawn = NaN;
    this.leftReach = 0;
    this.rightReach = MOST_BINS;
    this.gradient = gradient;
    this.hessian = hessian;
    this.score = ((gradient * gradient) / (hessian + this.penalty)) * (1 - TIE) - Number.MIN_VALUE;
  }

  /** Allows only those splits of the next column tried that leave at least `fewest` rows on each side. */
  keepRows({ bins, lows }: BinnedColumn, rows: Rows, start: number, end: number, fewest: number): void {
    counts.fill(0, 0, lows.length);
    for (let i = start; i < end; i++) counts[bins[rows[i]]]++;
    let first = 0, last = lows.length - 1; // prettier-ignore
    for (let seen = counts[first]; seen < fewest; seen += counts[first]) first++;
    for (let seen = counts[last]; seen < fewest; seen += counts[last]) last--;
    this.leftReach = first;
    this.rightReach = last;
  }

  loadRows(column: BinnedColumn, rows: Rows, start: number, end: number, derivatives: Float64Array): void {
    const { bins } = column;
    const binCount = column.lows.length;
    if (binCount === 2) {
      let gradient = 0;
      let hessian = 0;
      for (let i = start; i < end; i++) {
        const row = rows[i];
        gradient += bins[row] * derivatives[2 * row];
        hessian += bins[row] * derivatives[2 * row + 1];
      }
      this.put(0, this.gradient - gradient, this.hessian - hessian);
      this.put(1, gradient, hessian);
      return;
    }
    let firstWord = 0;
    for (let i = start; i < end; i++) {
      const row = rows[i];
      const bin = bins[row];
      sums[2 * bin] += derivatives[2 * row];
      sums[2 * bin + 1] += derivatives[2 * row + 1];
      if (binCount <= 32) firstWord |= 1 << bin;
      else occupied[bin >> 5] |= 1 << bin;
    }
    occupied[0] |= firstWord;
  }

  /** As `tryEvery`, for a column whose sums are already in a histogram. */
  tryHistogram(index: number, column: BinnedColumn, histogram: Float64Array, offset: number): boolean {
    let gradient = 0;
    let hessian = 0;
    let previous = -1;
    let varies = false;
    for (let bin = 0, count = column.lows.length, at = offset; bin < count; bin++, at += 2) {
      const weight = histogram[at + 1];
      if (weight === 0) continue;
      varies = previous >= 0;
      this.consider(index, previous, bin, gradient, hessian);
      gradient += histogram[at];
      hessian += weight;
      previous = bin;
    }
    return varies;
  }

  /** Tries every gap between occupied bins, and says whether there was one. */
  tryEvery(index: number, column: BinnedColumn): boolean {
    let gradient = 0;
    let hessian = 0;
    let previous = -1;
    let varies = false;
    for (let word = 0; 32 * word < column.lows.length; word++) {
      for (let bits = occupied[word]; bits; bits &= bits - 1) {
        const bin = 32 * word + lowestBit(bits);
        varies = previous >= 0;
        this.consider(index, previous, bin, gradient, hessian);
        gradient += sums[2 * bin];
        hessian += sums[2 * bin + 1];
        sums[2 * bin] = sums[2 * bin + 1] = 0;
        previous = bin;
      }
      occupied[word] = 0;
    }
    return varies;
  }

  /** Tries one threshold, uniform over the node's range (Geurts, Ernst and Wehenkel, 2006). */
  tryRandom(index: number, column: BinnedColumn, random: Random): boolean {
    const { lows, highs } = column;
    let firstWord = 0;
    let lastWord = (lows.length - 1) >> 5;
    while (!occupied[firstWord]) firstWord++;
    while (!occupied[lastWord]) lastWord--;
    const first = 32 * firstWord + lowestBit(occupied[firstWord]);
    const last = 32 * lastWord + 31 - Math.clz32(occupied[lastWord]);
    const drawn = highs[first] + random.uniform() * (lows[last] - highs[first]);
    let gradient = 0;
    let hessian = 0;
    let lower = first;
    let upper = last;
    for (let word = firstWord; word <= lastWord; word++) {
      for (let bits = occupied[word]; bits; bits &= bits - 1) {
        const bin = 32 * word + lowestBit(bits);
        if (bin < last && highs[bin] <= drawn) {
          gradient += sums[2 * bin];
          hessian += sums[2 * bin + 1];
          lower = bin;
        } else if (bin < upper) upper = bin;
        sums[2 * bin] = sums[2 * bin + 1] = 0;
      }
      occupied[word] = 0;
    }
    if (this.consider(index, lower, upper, gradient, hessian)) this.drawn = drawn;
    return first < last;
  }

  /** A drawn threshold is kept unless it cuts through a bin. */
  threshold(column: BinnedColumn): number {
    return this.drawn < column.lows[this.upperBin]
      ? this.drawn
      : midway(column, this.lowerBin, this.upperBin);
  }

  private put(bin: number, gradient: number, hessian: number): void {
    if (hessian === 0) return;
    sums[2 * bin] = gradient;
    sums[2 * bin + 1] = hessian;
    occupied[bin >> 5] |= 1 << bin;
  }

  private consider(column: number, lower: number, upper: number, gradient: number, hessian: number): boolean {
    const rightGradient = this.gradient - gradient;
    const rightHessian = this.hessian - hessian;
    const left = hessian + this.penalty;
    const right = rightHessian + this.penalty;
    // Cross-multiplied, so that only a new best costs a division.
    const scaled = gradient * gradient * right + rightGradient * rightGradient * left;
    if (scaled < this.score * left * right) return false;
    if (hessian < this.leafWeight || rightHessian < this.leafWeight) return false;
    if (lower < this.leftReach || upper > this.rightReach) return false;
    this.score = (scaled / (left * right)) * (1 + TIE);
    this.column = column;
    this.lowerBin = lower;
    this.upperBin = upper;
    this.leftGradient = gradient;
    this.leftHessian = hessian;
    return true;
  }
}
