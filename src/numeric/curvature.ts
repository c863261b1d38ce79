import type { Design } from './design';
import { addCombination, addScaled, dot, dots, multiply, type Vectors } from './products';
import { sum } from './summary';

/** A symmetric matrix that need not be made whole. */
export interface Symmetric {
  matrix(): Vectors;
  /** One row's entries at some columns. */
  entries(row: number, columns: number[]): ArrayLike<number>;
  /** Adds the matrix times the factors, most of which are zero, to the target. */
  addProduct(target: Float64Array, factors: Float64Array): void;
}

export const wholeSymmetric = (matrix: () => Vectors): Symmetric => ({
  matrix,
  entries(row, columns) {
    const whole = matrix()[row];
    return columns.map((column) => whole[column]);
  },
  addProduct: (target, factors) => void addCombination(target, matrix(), factors),
});

/**
 * The second derivatives of the loss, with the intercept solved out: X'WX of columns centred by W. With more
 * columns than students most entries are never asked for, so they are worked out from the columns on demand.
 */
export class Curvature implements Symmetric {
  readonly total: number;
  readonly means: Float64Array;
  private readonly design: Design;
  private readonly weights: Float64Array;
  private readonly ofFewColumns?: Symmetric;
  private whole?: Vectors;
  private readonly rows: Vectors = [];
  private readonly columns: Vectors = [];

  constructor(design: Design, weights: Float64Array) {
    this.design = design;
    this.weights = weights;
    this.total = sum(weights);
    this.means = design.dots(weights).map((total) => total / this.total);
    if (design.columnCount <= design.rowCount) this.ofFewColumns = wholeSymmetric(() => this.matrix());
  }

  matrix(): Vectors {
    return (this.whole ??= this.design.gram(this.weights).map((row, j) => {
      addScaled(row, -this.total * this.means[j], this.means);
      return row;
    }));
  }

  row(j: number): Float64Array {
    if (this.ofFewColumns) return this.matrix()[j];
    return (this.rows[j] ??= this.design.dots(multiply(this.column(j), this.weights)));
  }

  entries(row: number, columns: number[]): ArrayLike<number> {
    if (this.ofFewColumns) return this.ofFewColumns.entries(row, columns);
    return dots(
      columns.map((j) => this.column(j)),
      multiply(this.column(row), this.weights),
    );
  }

  addProduct(target: Float64Array, factors: Float64Array): void {
    if (this.ofFewColumns) return this.ofFewColumns.addProduct(target, factors);
    addScaled(target, 1, this.design.dots(multiply(this.centred(factors), this.weights)));
  }

  /** A combination of the columns, less its weighted mean. */
  private centred(factors: Float64Array): Float64Array {
    return this.design.addTo(new Float64Array(this.design.rowCount).fill(-dot(factors, this.means)), factors);
  }

  private column(j: number): Float64Array {
    return (this.columns[j] ??= this.centred(new Float64Array(this.design.columnCount).fill(1, j, j + 1)));
  }
}
