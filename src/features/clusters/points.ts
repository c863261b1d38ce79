import type { Matrix } from '../../numeric/matrix';
import { dot, gram, transpose, type Vectors } from '../../numeric/products';
import { standardDeviation } from '../../numeric/summary';

/** Counts with what every round of EM needs of them. Most are zero, so each row lists the others. */
export class Points {
  readonly starts: Int32Array;
  readonly places: Int32Array;
  readonly values: Float64Array;
  readonly meanSquare: number;
  readonly variances: Float64Array;
  /** Room for a linear and a quadratic term of two clusters in each column. */
  readonly terms: Float64Array;
  private knownRows?: Vectors;
  private knownGram?: Vectors;

  constructor(readonly matrix: Matrix) {
    const { rowCount, columns } = matrix;
    const [places, values]: number[][] = [[], []];
    this.starts = new Int32Array(rowCount + 1);
    for (let row = 0; row < rowCount; row++) {
      for (let j = 0; j < columns.length; j++) {
        if (!columns[j][row]) continue;
        places.push(j);
        values.push(columns[j][row]);
      }
      this.starts[row + 1] = places.length;
    }
    [this.places, this.values] = [new Int32Array(places), new Float64Array(values)];
    this.terms = new Float64Array(4 * columns.length);
    this.variances = Float64Array.from(columns, (column) => standardDeviation(column) ** 2);
    this.meanSquare = dot(this.values, this.values) / (rowCount * columns.length);
  }

  get rows(): Vectors {
    return (this.knownRows ??= transpose(this.matrix.columns, this.matrix.rowCount));
  }

  get gram(): Vectors {
    return (this.knownGram ??= gram(this.matrix.columns));
  }
}
