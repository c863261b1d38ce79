import { decay } from '../../numeric/logistic';
import { addCombination, type Vectors } from '../../numeric/products';

/** The radial kernel between any row and some fixed rows. A row's zeros cost nothing. */
export class RadialKernel {
  private readonly norms: Float64Array;
  private readonly products: Float64Array;
  private readonly x: Float64Array;
  private readonly known: (Float32Array | undefined)[];

  constructor(
    private readonly columns: Vectors,
    readonly size: number,
    private readonly width: number,
  ) {
    this.norms = new Float64Array(size);
    for (const column of columns) for (let i = 0; i < size; i++) this.norms[i] += column[i] * column[i];
    this.products = new Float64Array(size);
    this.x = new Float64Array(columns.length);
    this.known = new Array(size).fill(undefined);
  }

  /** Between one row of other columns and each fixed row. */
  fill(others: Vectors, row: number, into: Float32Array): Float32Array {
    const { norms, x, width } = this;
    let norm = 0;
    for (let k = 0; k < x.length; k++) norm += (x[k] = others[k][row]) * x[k];
    const products = addCombination(this.products.fill(0), this.columns, x);
    for (let i = 0; i < into.length; i++)
      into[i] = decay(Math.abs(width * (norm + norms[i] - 2 * products[i])));
    return into;
  }

  /** Made on first use: rows that never become support vectors are never needed. */
  row(i: number): Float32Array {
    return (this.known[i] ??= this.fill(this.columns, i, new Float32Array(this.size)));
  }
}
