import { addCombination, dot, dots, multiply, type Vectors } from '../../numeric/products';
import { ones } from '../../numeric/rows';

/** The share of their own unexplained variance that exact sums may tell of any one student. */
export const MOST_LEVERAGE = 0.25;
/** Lowering one student's weight raises the others' leverage, so each round aims a little under. */
const AIM = 0.8 * MOST_LEVERAGE;
/** A student who is still over after these rounds is alone in some direction, and no weight but zero helps. */
const GENTLE_ROUNDS = 6;
const DEPENDENT = 1e-10;

/** Takes out of the vector what lies along orthonormal vectors. The second pass mends the first's rounding. */
export function residualOf(vector: Float64Array, basis: Vectors): Float64Array {
  const left = vector.slice();
  for (let pass = 0; pass < 2; pass++) {
    addCombination(
      left,
      basis,
      dots(basis, left).map((along) => -along),
    );
  }
  return left;
}

/** Gram-Schmidt. A vector that depends on those before it is passed over. */
export function orthonormal(vectors: Vectors): Vectors {
  const basis: Vectors = [];
  for (const vector of vectors) {
    const left = residualOf(vector, basis);
    const squares = dot(left, left);
    if (squares > DEPENDENT * dot(vector, vector))
      basis.push(left.map((value) => value / Math.sqrt(squares)));
  }
  return basis;
}

export function leveragesOf(basis: Vectors, size: number): Float64Array {
  const leverages = new Float64Array(size);
  for (const vector of basis) for (let i = 0; i < size; i++) leverages[i] += vector[i] ** 2;
  return leverages;
}

export interface Weighted {
  directions: Vectors;
  weights: Float64Array;
  /** Orthonormal, and spans the directions with each student's entry times their weight. */
  basis: Vectors;
}

/**
 * Weights under which no student stands out in sums along the directions. Where that would cost a quarter
 * of the class, the last directions are given up instead.
 */
export function boundLeverage(directions: Vectors): Weighted {
  const size = directions[0].length;
  const weights = ones(size);
  for (let round = 0; ; round++) {
    const basis = orthonormal(directions.map((direction) => multiply(direction, weights)));
    const leverages = leveragesOf(basis, size);
    const isBounded = leverages.every((leverage) => leverage <= MOST_LEVERAGE);
    if (isBounded || directions.length === 1) return { directions, weights, basis };
    leverages.forEach((leverage, i) => {
      if (leverage <= AIM) return;
      const odds = (AIM / (1 - AIM)) * ((1 - leverage) / leverage);
      if (round < GENTLE_ROUNDS && odds > 1e-4) weights[i] *= Math.sqrt(odds);
      else if (leverage > MOST_LEVERAGE) weights[i] = 0;
    });
    if (weights.filter((weight) => !weight).length > size / 4)
      return boundLeverage(directions.slice(0, Math.floor(0.75 * directions.length)));
  }
}
