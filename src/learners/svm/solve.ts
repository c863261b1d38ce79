import type { RadialKernel } from './kernel';

const TOLERANCE = 1e-3;
const LEAST_CURVATURE = 1e-12;

/** Minimise ½b'Kb − targets'b + epsilon Σ|b|, with Σb = 0 and each b between its bounds. */
export interface Dual {
  targets: Float64Array;
  lows: Float64Array;
  highs: Float64Array;
  epsilon: number;
}

/**
 * Sequential minimal optimisation with second-order choice of pairs (Fan, Chen and Lin, 2005). Regression
 * keeps one signed variable for each row, in place of two, and a step stops where one would change sign.
 */
export function solveDual(
  kernel: RadialKernel,
  { targets, lows, highs, epsilon }: Dual,
): { duals: Float64Array; intercept: number } {
  const { size } = kernel;
  const duals = new Float64Array(size);
  const errors = targets.slice();
  // Added to a row's error, these give the gain of raising it and the cost of lowering it.
  const [raising, lowering] = [new Float64Array(size), new Float64Array(size)];
  const settle = (i: number): void => {
    raising[i] = duals[i] < highs[i] ? (duals[i] >= 0 ? -epsilon : epsilon) : -Infinity;
    lowering[i] = duals[i] > lows[i] ? (duals[i] > 0 ? -epsilon : epsilon) : Infinity;
  };
  let [up, most, least] = [0, -Infinity, Infinity];
  for (let i = 0; i < size; i++) {
    settle(i);
    if (errors[i] + raising[i] > most) most = errors[(up = i)] + raising[i];
    least = Math.min(least, errors[i] + lowering[i]);
  }
  for (let steps = 0; most - least > TOLERANCE && steps < 1000 * size; steps++) {
    const upRow = kernel.row(up);
    let down = 0, best = 0; // prettier-ignore
    for (let i = 0; i < size; i++) {
      const gap = most - errors[i] - lowering[i];
      const curvature = 2 - 2 * upRow[i] + LEAST_CURVATURE;
      if (gap * Math.abs(gap) > best * curvature) {
        best = (gap * gap) / curvature;
        down = i;
      }
    }
    const downRow = kernel.row(down);
    const [ceiling, floor] = [duals[up] < 0 ? 0 : highs[up], duals[down] > 0 ? 0 : lows[down]];
    const free = (most - errors[down] - lowering[down]) / (2 - 2 * upRow[down] + LEAST_CURVATURE);
    const step = Math.min(free, ceiling - duals[up], duals[down] - floor);
    duals[up] = step === ceiling - duals[up] ? ceiling : duals[up] + step;
    duals[down] = step === duals[down] - floor ? floor : duals[down] - step;
    settle(up);
    settle(down);
    most = -Infinity;
    least = Infinity;
    for (let i = 0; i < size; i++) {
      const error = (errors[i] -= step * (upRow[i] - downRow[i]));
      if (error + raising[i] > most) most = error + raising[(up = i)];
      if (error + lowering[i] < least) least = error + lowering[i];
    }
  }
  const ends = [most, least].filter(Number.isFinite);
  return { duals, intercept: (ends[0] + ends.at(-1)!) / 2 };
}
