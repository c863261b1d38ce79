import type { Curvature, Penalty } from '../../numeric/newton';
import { addCombination, dot, type Vectors } from '../../numeric/products';

const MOST_SWEEPS = 10_000;

/** Coordinate descent among the chosen columns alone, whose curvatures are `block`. Updates values and slopes. */
function descend(
  block: Vectors,
  values: Float64Array,
  slopes: Float64Array,
  lasso: number,
  ridge: number,
  tolerance: number,
): void {
  const size = values.length;
  for (let sweep = 0, largest = Infinity; largest > tolerance && sweep < MOST_SWEEPS; sweep++) {
    largest = 0;
    for (let j = 0; j < size; j++) {
      const row = block[j];
      const pull = slopes[j] + row[j] * values[j];
      const excess = Math.abs(pull) - lasso;
      const value = excess > 0 ? (pull > 0 ? excess : -excess) / (row[j] + ridge) : 0;
      const step = value - values[j];
      if (step === 0) continue;
      values[j] = value;
      largest = Math.max(largest, row[j] * step * step);
      for (let k = 0; k < size; k++) slopes[k] -= step * row[k];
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
  const coefficients = new Float64Array(columnCount);
  let buffer = new Float64Array();

  function solveAmong(
    active: number[],
    curvature: Curvature,
    slopes: Float64Array,
    lasso: number,
    ridge: number,
  ): void {
    const size = active.length;
    if (buffer.length < size * (size + 2)) buffer = new Float64Array(2 * size * (size + 2));
    const vector = (slot: number, source: Float64Array): Float64Array => {
      const part = buffer.subarray(slot * size, (slot + 1) * size);
      for (let k = 0; k < size; k++) part[k] = source[active[k]];
      return part;
    };
    const rows = active.map((j) => curvature.row(j));
    const values = vector(size, coefficients);
    descend(
      rows.map((row, slot) => vector(slot, row)),
      values,
      vector(size + 1, slopes),
      lasso,
      ridge,
      tolerance,
    );
    addCombination(
      slopes,
      rows,
      active.map((j, k) => coefficients[j] - values[k]),
    );
    active.forEach((j, k) => (coefficients[j] = values[k]));
  }

  return (lasso, ridge) => ({
    value: (values) =>
      lasso * values.reduce((total, value) => total + Math.abs(value), 0) + (ridge * dot(values, values)) / 2,
    minimise(curvature, slope, from) {
      const moved: number[] = [];
      for (let j = 0; j < columnCount; j++) if (coefficients[j] !== from[j]) moved.push(j);
      const slopes = addCombination(
        slope.slice(),
        moved.map((j) => curvature.row(j)),
        moved.map((j) => from[j] - coefficients[j]),
      );
      const isActive = new Uint8Array(columnCount);
      for (let isFirst = true; ; isFirst = false) {
        const active: number[] = [];
        let hasGrown = isFirst;
        for (let j = 0; j < columnCount; j++) {
          if (!isActive[j] && (coefficients[j] !== 0 || Math.abs(slopes[j]) > lasso * (1 + 1e-9))) {
            isActive[j] = 1;
            hasGrown = true;
          }
          if (isActive[j]) active.push(j);
        }
        if (!hasGrown) return coefficients.slice();
        solveAmong(active, curvature, slopes, lasso, ridge);
      }
    },
  });
}
