import { zeroVectors } from './products';
import { pick, type Rows } from './rows';

/** Numbers with no blanks, stored by column. Columns are shared between matrices, so never write to one. */
export interface Matrix {
  rowCount: number;
  columns: Float64Array[];
}

export function pickRows(matrix: Matrix, rows: Rows): Matrix {
  const columns = zeroVectors(matrix.columns.length, rows.length);
  return { rowCount: rows.length, columns: columns.map((into, j) => pick(matrix.columns[j], rows, into)) };
}
