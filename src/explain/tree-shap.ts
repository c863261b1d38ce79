import { LEAF, type Ensemble } from '../learners/trees/ensemble';
import { symmetricEigen } from '../numeric/eigen';
import type { Matrix } from '../numeric/matrix';
import { transpose, zeroVectors, type Vectors } from '../numeric/products';

/** Exact for paths through up to twice this many columns, and far within rounding beyond. */
const MOST_POINTS = 12;

type Rule = { points: Float64Array; weights: Float64Array };

const rules: Rule[] = [];

/** Gauss–Legendre points and weights on [0, 1] (Golub and Welsch, 1969). */
function quadrature(count: number): Rule {
  const jacobi = zeroVectors(count, count);
  for (let i = 1; i < count; i++) jacobi[i][i - 1] = jacobi[i - 1][i] = i / Math.sqrt(4 * i * i - 1);
  const { values, vector } = symmetricEigen(jacobi);
  return { points: values.map((value) => (value + 1) / 2), weights: values.map((_, k) => vector(k)[0] ** 2) };
}

/** The most columns that one path below a node splits on. `uses` counts the splits on each column above it. */
function mostColumns(model: Ensemble, node: number, uses: Int32Array): number {
  const column = model.column[node];
  if (column === LEAF) return 0;
  const isNew = uses[column]++ === 0;
  const below = Math.max(
    mostColumns(model, model.left[node], uses),
    mostColumns(model, model.left[node] + 1, uses),
  );
  uses[column]--;
  return Number(isNew) + below;
}

/** Few enough that the work on them stays in the processor's cache. */
const ROWS_IN_BLOCK = 100;

/** What one side of a split holds for each student. `above` and `below` have a run of students for each point. */
interface Side {
  /** How much likelier the path is when the student's value in the split's column is known. */
  ratios: Float64Array;
  /** The product of the path's factors, times the point's weight. */
  above: Float64Array;
  /** The expected value of what lies below. */
  below: Float64Array;
}

/**
 * Walks a tree once for a block of students, so that no loop branches on their values. At a point t, a path has
 * for each of its columns the factor (its share of the training rows) × (1 − t + t × the student's ratio).
 */
class Walker {
  /** For each column, a value for each student. */
  readonly found: Vectors;
  private points!: Float64Array;
  /** For each column on the path, those of its latest split. */
  private readonly ratios: (Float64Array | undefined)[];
  /** The root's, then a left and a right one for each depth. */
  private readonly sides: Side[] = [];
  private readonly lifts: Float64Array;

  constructor(
    private readonly model: Ensemble,
    private readonly block: Matrix,
  ) {
    this.found = zeroVectors(block.columns.length, block.rowCount);
    this.ratios = block.columns.map(() => undefined);
    this.lifts = new Float64Array(block.rowCount);
  }

  private side(place: number): Side {
    const { rowCount } = this.block;
    return (this.sides[place] ??= {
      ratios: new Float64Array(rowCount),
      above: new Float64Array(MOST_POINTS * rowCount),
      below: new Float64Array(MOST_POINTS * rowCount),
    });
  }

  addTree(root: number, { points, weights }: Rule): void {
    const [{ rowCount }, top] = [this.block, this.side(0)];
    this.points = points;
    for (let k = 0; k < points.length; k++)
      top.above.fill(weights[k] / this.model.divisor, k * rowCount, (k + 1) * rowCount);
    this.walk(root, top, 1);
  }

  /** Reads `above` and writes `below`. The sides from `free` on are spare. */
  // prettier-ignore
  private walk(node: number, { above, below }: Side, free: number): void {
    const { column, left, value, cover } = this.model;
    const { points, block, lifts } = this;
    const split = column[node], child = left[node], threshold = value[node], rows = block.rowCount;
    const values = block.columns[split], before = this.ratios[split], found = this.found[split];
    const share = cover[child] / (cover[child] + cover[child + 1]);
    const isLast = !before && column[child] === LEAF && column[child + 1] === LEAF;
    if (!isLast) {
      this.descend(node, 0, share, above, free);
      this.descend(node, 1, 1 - share, above, free);
    }
    for (let row = 0; row < rows; row++) lifts[row] = +(values[row] <= threshold) - share;
    const ofLeft = this.side(free).below, ofRight = this.side(free + 1).below;
    for (let k = 0, at = 0; k < points.length; k++) {
      const t = points[k];
      if (isLast) {
        const right = value[child + 1], gap = value[child] - right;
        for (let row = 0; row < rows; row++, at++) {
          const lift = gap * lifts[row];
          below[at] = right + gap * share + t * lift;
          found[row] += above[at] * lift;
        }
      } else if (!before) {
        for (let row = 0; row < rows; row++, at++) {
          const right = ofRight[at], gap = ofLeft[at] - right, lift = gap * lifts[row];
          below[at] = right + gap * share + t * lift;
          found[row] += above[at] * lift;
        }
      } else {
        for (let row = 0; row < rows; row++, at++) {
          const right = ofRight[at], gap = ofLeft[at] - right, inverse = 1 / (1 - t + t * before[row]);
          const lift = gap * lifts[row] * before[row] * inverse;
          below[at] = right + gap * share + t * lift;
          found[row] += above[at] * lift * inverse;
        }
      }
    }
  }

  /** Leaves the expected value of one child of a split in that child's side. */
  // prettier-ignore
  private descend(node: number, isRight: number, share: number, above: Float64Array, free: number): void {
    const { column, left, value } = this.model;
    const { points, block } = this;
    const split = column[node], child = left[node] + isRight, threshold = value[node], rows = block.rowCount;
    const side = this.side(free + isRight);
    if (column[child] === LEAF) return void side.below.fill(value[child], 0, points.length * rows);
    const values = block.columns[split], before = this.ratios[split], { ratios, above: own } = side, odds = 1 / share;
    for (let row = 0; row < rows; row++) ratios[row] = odds * (+(values[row] <= threshold) ^ isRight);
    if (before) for (let row = 0; row < rows; row++) ratios[row] *= before[row];
    for (let k = 0, at = 0; k < points.length; k++) {
      const t = points[k], unknown = share * (1 - t), known = share * t;
      if (before) for (let row = 0; row < rows; row++, at++) own[at] = (above[at] * (unknown + known * ratios[row])) / (1 - t + t * before[row]);
      else for (let row = 0; row < rows; row++, at++) own[at] = above[at] * (unknown + known * ratios[row]);
    }
    this.ratios[split] = ratios;
    this.walk(child, side, free + 2);
    this.ratios[split] = before;
  }
}

/**
 * Path-dependent SHAP values (Lundberg and others, 2020), whose background is the rows that each tree was
 * grown on. Shapley's weights are an integral of a product along the path, so one walk of a tree that carries
 * the product at a few points gives them all (after Yu and others, 2022, Linear TreeShap).
 * @returns For each row, a value for each column.
 */
export function treeShap(model: Ensemble, { rowCount, columns }: Matrix): Vectors {
  const uses = new Int32Array(columns.length);
  const counts = model.roots.map((root) =>
    Math.min(MOST_POINTS, Math.ceil(mostColumns(model, root, uses) / 2)),
  );
  const found: Vectors = [];
  for (let start = 0; start < rowCount; start += ROWS_IN_BLOCK) {
    const end = Math.min(rowCount, start + ROWS_IN_BLOCK);
    const block = { rowCount: end - start, columns: columns.map((column) => column.subarray(start, end)) };
    const walker = new Walker(model, block);
    counts.forEach((count, tree) => {
      if (count) walker.addTree(model.roots[tree], (rules[count] ??= quadrature(count)));
    });
    found.push(...transpose(walker.found, block.rowCount));
  }
  return found;
}
