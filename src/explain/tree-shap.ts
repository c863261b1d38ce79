import { LEAF, type Ensemble } from '../learners/trees/ensemble';
import { symmetricEigen } from '../numeric/eigen';
import type { Matrix } from '../numeric/matrix';
import { transpose, zeroVectors, type Vectors } from '../numeric/products';

/** Exact for paths through up to twice this many columns, and far within rounding beyond. */
const MOST_POINTS = 12;

/** Gauss–Legendre points and weights on [0, 1] (Golub and Welsch, 1969). */
function quadrature(count: number): { points: Float64Array; weights: Float64Array } {
  const jacobi = zeroVectors(count, count);
  for (let i = 1; i < count; i++) jacobi[i][i - 1] = jacobi[i - 1][i] = i / Math.sqrt(4 * i * i - 1);
  const { values, vector } = symmetricEigen(jacobi);
  return { points: values.map((value) => (value + 1) / 2), weights: values.map((_, k) => vector(k)[0] ** 2) };
}

const depthOf = (model: Ensemble, node: number): number =>
  model.column[node] === LEAF
    ? 0
    : 1 + Math.max(depthOf(model, model.left[node]), depthOf(model, model.left[node] + 1));

/**
 * Walks one tree for one student. At a point t, each split on a path has the factor (1 − t) × its share of the
 * training rows + t × whether the student takes it; a later split on the same column replaces the earlier one's.
 */
class Walker {
  student!: Float64Array;
  found!: Float64Array;
  points!: Float64Array;
  /** For each depth in turn, at each point: the factors above, times the point's weight; the expectation below. */
  readonly above: Float64Array;
  private readonly below: Float64Array;
  /** For each column: how much likelier the path is when the student's value is known, less 1. */
  private readonly gains: Float64Array;

  constructor(
    private readonly model: Ensemble,
    columnCount: number,
    deepest: number,
  ) {
    this.above = new Float64Array((2 * deepest + 3) * MOST_POINTS);
    this.below = new Float64Array(this.above.length);
    this.gains = new Float64Array(columnCount);
  }

  /** Reads the factors above from `at`, and leaves the expectation there. Its children use the slots from `free`. */
  walk(node: number, at: number, free: number): void {
    const { points, above, below, gains } = this;
    const { column, left, value, cover } = this.model;
    const split = column[node], count = points.length, before = gains[split], goesRight = +(this.student[split] > value[node]); // prettier-ignore
    const hot = left[node] + goesRight, cold = left[node] + 1 - goesRight, hotAt = free, coldAt = free + count; // prettier-ignore
    const hotShare = cover[hot] / (cover[hot] + cover[cold]), coldShare = 1 - hotShare; // prettier-ignore
    const isHotLeaf = column[hot] === LEAF, isColdLeaf = column[cold] === LEAF, lift = before + coldShare; // prettier-ignore
    for (let k = 0; k < count && !(isHotLeaf && isColdLeaf); k++) {
      const rest = before ? above[at + k] / (1 + before * points[k]) : above[at + k];
      above[hotAt + k] = rest * (hotShare + lift * points[k]);
      above[coldAt + k] = rest * coldShare * (1 - points[k]);
    }
    gains[split] = lift / hotShare;
    if (!isHotLeaf) this.walk(hot, hotAt, coldAt + count);
    gains[split] = -1;
    if (!isColdLeaf) this.walk(cold, coldAt, coldAt + count);
    gains[split] = before;
    let added = 0;
    for (let k = 0; k < count; k++) {
      const ofHot = isHotLeaf ? value[hot] : below[hotAt + k], ofCold = isColdLeaf ? value[cold] : below[coldAt + k]; // prettier-ignore
      const inverse = before ? 1 / (1 + before * points[k]) : 1;
      below[at + k] =
        inverse * (ofHot * (hotShare + lift * points[k]) + ofCold * coldShare * (1 - points[k]));
      added += above[at + k] * inverse * inverse * (ofHot - ofCold);
    }
    this.found[split] += added * coldShare * (1 + before);
  }
}

/**
 * Path-dependent SHAP values (Lundberg and others, 2020), whose background is the rows that each tree was
 * grown on. Shapley's weights are an integral of a product along the path, so one walk of a tree that carries
 * the product at a few points gives them all (after Yu and others, 2022, Linear TreeShap).
 * @returns For each row, a value for each column.
 */
export function treeShap(model: Ensemble, { rowCount, columns }: Matrix): Vectors {
  const depths = model.roots.map((root) => depthOf(model, root));
  const deepest = depths.reduce((a, b) => Math.max(a, b), 1);
  const rules = Array.from({ length: Math.min(MOST_POINTS, Math.ceil(deepest / 2)) }, (_, k) =>
    quadrature(k + 1),
  );
  const [students, found] = [transpose(columns, rowCount), zeroVectors(rowCount, columns.length)];
  const walker = new Walker(model, columns.length, deepest);
  model.roots.forEach((root, tree) => {
    if (!depths[tree]) return;
    const { points, weights } = rules[Math.min(rules.length, (depths[tree] + 1) >> 1) - 1];
    walker.points = points;
    for (let k = 0; k < points.length; k++) walker.above[k] = weights[k] / model.divisor;
    for (let row = 0; row < rowCount; row++) {
      walker.student = students[row];
      walker.found = found[row];
      walker.walk(root, 0, points.length);
    }
  });
  return found;
}
