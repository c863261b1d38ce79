import type { Symmetric } from '../../numeric/curvature';
import type { Penalty } from '../../numeric/newton';
import { dot, zeroVectors } from '../../numeric/products';

const MOST_SWEEPS = 10_000;
const FIRST_ROOM = 48;

/** The columns that have ever had a coefficient, with their curvatures side by side for quick sweeps. */
class ActiveSet {
  readonly columns: number[] = [];
  readonly values: Float64Array;
  readonly slopes: Float64Array;
  readonly has: Uint8Array;
  private block = new Float64Array();
  private room = 0;
  private gathered = 0;
  private curvature?: Symmetric;

  constructor(columnCount: number) {
    this.values = new Float64Array(columnCount);
    this.slopes = new Float64Array(columnCount);
    this.has = new Uint8Array(columnCount);
  }

  add(column: number): void {
    this.has[column] = 1;
    this.columns.push(column);
  }

  /** Copies in the curvatures of new columns, or of all where the curvature is another. */
  gather(curvature: Symmetric): void {
    const { columns } = this;
    if (columns.length > this.room) {
      this.room = Math.min(this.has.length, Math.max(FIRST_ROOM, 2 * columns.length));
      this.block = new Float64Array(this.room ** 2);
      this.gathered = 0;
    }
    const { block, room } = this;
    for (let j = curvature === this.curvature ? this.gathered : 0; j < columns.length; j++) {
      const row = curvature.entries(columns[j], columns.slice(0, j + 1));
      for (let k = 0; k <= j; k++) block[j * room + k] = block[k * room + j] = row[k];
    }
    this.curvature = curvature;
    this.gathered = columns.length;
  }

  descend(lasso: number, ridge: number, tolerance: number): void {
    const { block, room, values, slopes } = this;
    const size = this.columns.length;
    for (let sweep = 0, largest = Infinity; largest > tolerance && sweep < MOST_SWEEPS; sweep++) {
      largest = 0;
      for (let j = 0; j < size; j++) {
        const first = j * room, own = block[first + j]; // prettier-ignore
        const pull = slopes[j] + own * values[j];
        const excess = Math.abs(pull) - lasso;
        const value = excess > 0 ? (pull > 0 ? excess : -excess) / (own + ridge) : 0;
        const step = value - values[j];
        if (step === 0) continue;
        values[j] = value;
        largest = Math.max(largest, own * step * step);
        for (let k = 0; k < size; k++) slopes[k] -= step * block[first + k];
      }
    }
  }
}

/**
 * Penalties lasso × Σ|b| + ½ ridge × Σb², minimised by coordinate descent with covariance updates and an
 * active set (Friedman, Hastie and Tibshirani, 2010). Each starts from the last one's solution.
 */
export function elasticNet(
  columnCount: number,
  tolerance: number,
): (lasso: number, ridge: number) => Penalty {
  const active = new ActiveSet(columnCount);
  const [coefficients, slopes, falls] = zeroVectors(3, columnCount);
  /** What `slopes` was worked out from. Least squares keeps the same all along a path. */
  let known: unknown[] = [];

  function reset(curvature: Symmetric, slope: Float64Array, from: Float64Array): void {
    slopes.set(slope);
    curvature.addProduct(
      slopes,
      from.map((value, j) => value - coefficients[j]),
    );
  }

  function solveAmongActive(curvature: Symmetric, lasso: number, ridge: number): void {
    const { columns, values } = active;
    active.gather(curvature);
    for (let k = 0; k < columns.length; k++) active.slopes[k] = slopes[columns[k]];
    active.descend(lasso, ridge, tolerance);
    if (columns.length < columnCount) {
      falls.fill(0);
      columns.forEach((j, k) => (falls[j] = coefficients[j] - values[k]));
      curvature.addProduct(slopes, falls);
    }
    for (let k = 0; k < columns.length; k++) {
      coefficients[columns[k]] = values[k];
      slopes[columns[k]] = active.slopes[k];
    }
  }

  return (lasso, ridge) => ({
    value: (values) =>
      lasso * values.reduce((total, value) => total + Math.abs(value), 0) + (ridge * dot(values, values)) / 2,
    minimise(...given) {
      if (given.some((each, i) => each !== known[i])) reset(...given);
      known = given;
      for (let isFirst = true; ; isFirst = false) {
        const before = active.columns.length;
        for (let j = 0; j < columnCount; j++)
          if (!active.has[j] && Math.abs(slopes[j]) > lasso * (1 + 1e-9)) active.add(j);
        if (!isFirst && active.columns.length === before) return coefficients.slice();
        solveAmongActive(given[0], lasso, ridge);
      }
    },
  });
}
