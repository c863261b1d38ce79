import { Design } from './design';
import { symmetricEigen } from './eigen';
import type { Matrix } from './matrix';
import { Curvature } from './curvature';
import { dots, gram, multiply, transpose } from './products';
import { standardColumns, type Scaling } from './scaling';
import { sum } from './summary';

export interface Components {
  /** Each component's weighted sum of squares and its share of the whole, largest first. None is zero. */
  squares: Float64Array;
  shares: Float64Array;
  /** A unit vector over the standardised columns. */
  loading(component: number): Float64Array;
}

/** Principal components, from the products of the columns or of the rows, whichever are fewer. */
export function principalComponents(matrix: Matrix, weights: Float64Array, scaling: Scaling): Components {
  const isWide = matrix.columns.length > matrix.rowCount;
  const roots = weights.map(Math.sqrt);
  const columns = isWide ? standardColumns(matrix, scaling).map((column) => multiply(column, roots)) : [];
  const { values, vector } = symmetricEigen(
    isWide
      ? gram(transpose(columns, matrix.rowCount))
      : new Curvature(new Design(matrix, scaling), weights).matrix(),
  );
  const squares = values.filter((value) => value > 1e-10 * values[0] && value > 1e-20);
  const total = sum(squares);
  return {
    squares,
    shares: squares.map((value) => value / total),
    loading: (k) =>
      isWide ? dots(columns, vector(k)).map((value) => value / Math.sqrt(values[k])) : vector(k),
  };
}
