import { LEAF, type Ensemble } from '../learners/trees/ensemble';
import { symmetricEigen } from '../numeric/eigen';
import type { Matrix } from '../numeric/matrix';
import { zeroVectors, type Vectors } from '../numeric/products';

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
  model.column[node] === LEAF ? 0 : 1 + Math.max(depthOf(model, model.left[node]), depthOf(model, model.left[node] + 1));

/**
 * Path-dependent SHAP values (Lundberg and others, 2020), whose background is the rows that each tree was
 * grown on. Shapley's weights are an integral of a product along the path, so one walk of a tree that carries
 * the product at a few points gives them all (after Yu and others, 2022, Linear TreeShap).
 * @returns For each row, a value for each column.
 */
export function treeShap(model: Ensemble, { rowCount, columns }: Matrix): Vectors {
  const { roots, column, left, value, cover, divisor } = model;
  const depths = roots.map((root) => depthOf(model, root));
  const deepest = depths.reduce((a, b) => Math.max(a, b), 1);
  const rules = Array.from({ length: Math.min(MOST_POINTS, Math.ceil(deepest / 2)) }, (_, k) => quadrature(k + 1));
  // For each depth in turn: the path's product, and the sum of value × product over the leaves below.
  const [products, sums] = [new Float64Array((deepest + 2) * MOST_POINTS), new Float64Array((deepest + 2) * MOST_POINTS)];
  /** For each column: how much likelier the path is when the student's value is known, less 1. */
  const gains = new Float64Array(columns.length);
  const [student, found] = [new Float64Array(columns.length), zeroVectors(rowCount, columns.length)];
  let [{ points, weights }] = rules;
  let own = found[0];

  function walk(node: number, at: number): void {
    const split = column[node], count = points.length, next = at + count, before = gains[split]; // prettier-ignore
    const taken = left[node] + Number(student[split] > value[node]);
    const both = cover[left[node]] + cover[left[node] + 1];
    let added = 0;
    for (let k = 0; k < count; k++) sums[at + k] = 0;
    for (let child = left[node]; child <= left[node] + 1; child++) {
      const share = cover[child] / both;
      const gain = child === taken ? (before + 1) / share - 1 : -1;
      if (column[child] === LEAF) {
        const scaled = share * value[child];
        for (let k = 0; k < count; k++) {
          const inverse = before ? 1 / (1 + before * points[k]) : 1;
          const without = scaled * products[at + k] * inverse;
          sums[at + k] += without * (1 + gain * points[k]);
          added += weights[k] * without * (gain - before) * inverse;
        }
        continue;
      }
      for (let k = 0; k < count; k++) {
        const raised = products[at + k] * share * (1 + gain * points[k]);
        products[next + k] = before ? raised / (1 + before * points[k]) : raised;
      }
      gains[split] = gain;
      walk(child, next);
      for (let k = 0; k < count; k++) {
        sums[at + k] += sums[next + k];
        added += (weights[k] * sums[next + k] * (gain - before)) / ((1 + gain * points[k]) * (1 + before * points[k]));
      }
    }
    gains[split] = before;
    own[split] += added;
  }

  for (let row = 0; row < rowCount; row++) {
    own = found[row];
    for (let j = 0; j < columns.length; j++) student[j] = columns[j][row];

    for (let tree = 0; tree < roots.length; tree++) {
      if (!depths[tree]) continue;
      ({ points, weights } = rules[Math.min(rules.length, (depths[tree] + 1) >> 1) - 1]);
      products.fill(1 / divisor, 0, points.length);
      walk(roots[tree], 0);
    }
  }
  return found;
}
