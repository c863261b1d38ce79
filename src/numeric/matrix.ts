import { zeroVectors } from './products';
import { pick, type Rows } from './rows';

/** Numbers with no blanks, stored by column. Columns are shared between matrices, so never write to one. */
export interface Matrix {
  rowCount: number;
  columns: Float64Array[];
}

/** @param columns Room to write to, where the result is wanted only until that is used again. */
export function pickRows(
  matrix: Matrix,
  rows: Rows,
  columns = zeroVectors(matrix.columns.length, rows.length),
): Matrix {
  return { rowCount: rows.length, columns: columns.map((into, j) => pick(matrix.columns[j], rows, into)) };
}
