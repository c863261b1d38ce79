import type { Matrix } from './matrix';
import { addCombination, dots, gram, zeroVectors, type Vectors } from './products';
import type { Rows } from './rows';
import { standardColumns, type Scaling } from './scaling';

/** A column is worth visiting by its non-zero rows when they are at most this share. */
const SPARSE_SHARE = 0.25;

interface SparseColumn {
  position: number;
  rows: Rows;
  values: Float64Array;
}

/** The column's non-zero rows, or nothing if they outnumber `room`, less one. */
function nonZeroRows(column: Float64Array, room: Rows): Rows | undefined {
  let count = 0;
  for (let i = 0; i < column.length; i++) {
    room[count] = i;
    count += +(column[i] !== 0);
    if (count === room.length) return undefined;
  }
  return room.slice(0, count);
}

function sparseDot({ rows, values }: SparseColumn, other: Float64Array): number {
  let total = 0;
  for (let i = 0; i < rows.length; i++) total += values[i] * other[rows[i]];
  return total;
}

/**
 * Scaled columns for a model with an intercept, and their products. Mostly-zero columns, such as levels and
 * counts, are left uncentred so that their zeros cost nothing; the intercept takes up the difference.
 */
export class Design {
  /** What was really applied to each column. */
  readonly scaling: Scaling;
  readonly rowCount: number;
  readonly columnCount: number;
  private readonly dense: Vectors;
  private readonly densePositions: number[] = [];
  private readonly sparse: SparseColumn[] = [];

  constructor({ rowCount, columns }: Matrix, { centres, factors }: Scaling) {
    this.rowCount = rowCount;
    this.columnCount = columns.length;
    this.scaling = { centres: centres.slice(), factors };
    const room = new Int32Array(Math.floor(rowCount * SPARSE_SHARE) + 1);
    columns.forEach((column, position) => {
      const rows = factors[position] ? nonZeroRows(column, room) : new Int32Array();
      if (!rows) return this.densePositions.push(position);
      const values = new Float64Array(rows.length);
      for (let i = 0; i < rows.length; i++) values[i] = column[rows[i]] * factors[position];
      this.sparse.push({ position, rows, values });
      this.scaling.centres[position] = 0;
    });
    this.dense = standardColumns(
      { rowCount, columns: this.densePositions.map((j) => columns[j]) },
      {
        centres: Float64Array.from(this.ofDense(centres)),
        factors: Float64Array.from(this.ofDense(factors)),
      },
    );
  }

  private ofDense(values: Float64Array): number[] {
    return this.densePositions.map((j) => values[j]);
  }

  /** Adds the columns times their coefficients to the target. */
  addTo(target: Float64Array, coefficients: Float64Array): Float64Array {
    addCombination(target, this.dense, this.ofDense(coefficients));
    for (const { position, rows, values } of this.sparse) {
      const factor = coefficients[position];
      if (factor) for (let i = 0; i < rows.length; i++) target[rows[i]] += factor * values[i];
    }
    return target;
  }

  /** The inner product of each column with the values. */
  dots(values: Float64Array): Float64Array {
    const products = new Float64Array(this.columnCount);
    const ofDense = dots(this.dense, values);
    for (let k = 0; k < ofDense.length; k++) products[this.densePositions[k]] = ofDense[k];
    for (const column of this.sparse) products[column.position] = sparseDot(column, values);
    return products;
  }

  /** X'WX. */
  gram(weights: Float64Array): Vectors {
    const { dense, densePositions, sparse } = this;
    const ofDense = gram(dense, weights);
    if (!sparse.length) return ofDense;
    const products = zeroVectors(this.columnCount, this.columnCount);
    densePositions.forEach((j, a) => densePositions.forEach((k, b) => (products[j][k] = ofDense[a][b])));
    const spread = new Float64Array(this.rowCount);
    // Fullest first, so that each pair is summed over the shorter list of rows.
    const ordered = sparse.toSorted((a, b) => b.rows.length - a.rows.length);
    ordered.forEach(({ position, rows, values }, rank) => {
      const weighted = { position, rows, values: new Float64Array(rows.length) };
      for (let i = 0; i < rows.length; i++)
        spread[rows[i]] = weighted.values[i] = values[i] * weights[rows[i]];
      const row = products[position];
      for (let k = 0; k < dense.length; k++) {
        row[densePositions[k]] = products[densePositions[k]][position] = sparseDot(weighted, dense[k]);
      }
      for (let k = rank; k < ordered.length; k++) {
        row[ordered[k].position] = products[ordered[k].position][position] = sparseDot(ordered[k], spread);
      }
      for (let i = 0; i < rows.length; i++) spread[rows[i]] = 0;
    });
    return products;
  }
}
