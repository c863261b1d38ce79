import { combinations, type Discrete } from './network';

/** A table with more cells than this is not tried: no data could fill it. */
export const MOST_CELLS = 200_000;

/** Counts complete rows. The combination of the conditions is kept, since the next count often shares it. */
export class Counter {
  private readonly places: Int32Array;
  private readonly counts = new Int32Array(MOST_CELLS);
  private given: number[] = [];

  constructor(readonly data: Discrete) {
    this.places = new Int32Array(data.size);
  }

  private condition(on: number[]): void {
    const { places, given } = this;
    const isExtension = given.length <= on.length && given.every((variable, i) => on[i] === variable);
    if (!isExtension) places.fill(0);
    for (const variable of on.slice(isExtension ? given.length : 0)) {
      const [column, levels] = [this.data.columns[variable], this.data.levelCounts[variable]];
      for (let row = 0; row < places.length; row++) places[row] = places[row] * levels + column[row];
    }
    this.given = on.slice();
  }

  /** Counts by the conditions, then `outer` if given, then `inner`. The array is reused. Undefined past the limit. */
  count(on: number[], outer: number | undefined, inner: number): Int32Array | undefined {
    const { columns, levelCounts } = this.data;
    const innerLevels = levelCounts[inner], both = innerLevels * (outer === undefined ? 1 : levelCounts[outer]); // prettier-ignore
    const cells = combinations(levelCounts, on) * both;
    if (cells > MOST_CELLS) return undefined;
    this.condition(on);
    const { places, counts } = this;
    const [x, y, step] = [columns[outer ?? inner], columns[inner], outer === undefined ? 0 : innerLevels];
    // Most rows fall in a few cells. With four tallies, an increment need not wait for the one before.
    const apart = 4 * cells < Math.min(MOST_CELLS, places.length / 4) ? cells : 0;
    counts.fill(0, 0, cells + 3 * apart);
    let row = 0;
    for (; row + 3 < places.length; row += 4) {
      counts[(Math.imul(places[row], both) + Math.imul(x[row], step) + y[row]) | 0]++;
      counts[(Math.imul(places[row + 1], both) + Math.imul(x[row + 1], step) + y[row + 1] + apart) | 0]++;
      counts[(Math.imul(places[row + 2], both) + Math.imul(x[row + 2], step) + y[row + 2] + 2 * apart) | 0]++;
      counts[(Math.imul(places[row + 3], both) + Math.imul(x[row + 3], step) + y[row + 3] + 3 * apart) | 0]++;
    }
    for (; row < places.length; row++) counts[places[row] * both + x[row] * step + y[row]]++;
    for (let cell = 0; cell < apart; cell++)
      counts[cell] += counts[cell + apart] + counts[cell + 2 * apart] + counts[cell + 3 * apart];
    return counts.subarray(0, cells);
  }

  /** The likelihood-ratio statistic G² for two variables being independent given others. NaN past the limit. */
  dependence(a: number, b: number, given: number[]): number {
    const counts = this.count(given, a, b);
    if (!counts) return NaN;
    const [rows, columns] = [this.data.levelCounts[a], this.data.levelCounts[b]];
    const margins = new Float64Array(rows + columns);
    let statistic = 0;
    for (let first = 0; first < counts.length; first += rows * columns) {
      let all = 0;
      for (let cell = 0; cell < rows * columns; cell++) {
        const count = counts[first + cell];
        if (!count) continue;
        all += count;
        margins[(cell / columns) | 0] += count;
        margins[rows + (cell % columns)] += count;
        statistic += count * Math.log(count);
      }
      if (!all) continue;
      statistic += all * Math.log(all);
      for (let k = 0; k < margins.length; k++) statistic -= margins[k] && margins[k] * Math.log(margins[k]);
      margins.fill(0);
    }
    return Math.max(0, 2 * statistic);
  }
}
