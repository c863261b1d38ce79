import { Design } from './design';
import type { Matrix } from './matrix';
import { Curvature } from './curvature';
import { addScaled, zeroVectors, type Vectors } from './products';
import { fitScaling } from './scaling';
import { sum } from './summary';

/** All that least squares needs of some rows: their weight, their columns' means, and the centred products. */
export interface Moments {
  total: number;
  means: Float64Array;
  products: Vectors;
}

export function momentsOf(matrix: Matrix, weights: Float64Array): Moments {
  const scaling = fitScaling(matrix.columns, weights, 'none');
  const curvature = new Curvature(new Design(matrix, scaling), weights);
  return { total: curvature.total, means: scaling.centres, products: curvature.matrix() };
}

/** The moments of several sets of rows together (Chan, Golub and LeVeque, 1983). Nothing large is subtracted. */
export function pooled(parts: Moments[]): Moments {
  const total = sum(parts.map((part) => part.total));
  const means = parts[0].means.map(
    (first, j) => first + sum(parts.map((part) => part.total * (part.means[j] - first))) / total,
  );
  const products = zeroVectors(means.length, means.length);
  for (const part of parts) {
    const offsets = part.means.map((mean, j) => mean - means[j]);
    products.forEach((row, j) => {
      addScaled(row, 1, part.products[j]);
      addScaled(row, part.total * offsets[j], offsets);
    });
  }
  return { total, means, products };
}
