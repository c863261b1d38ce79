import { pick, type Rows } from './rows';

/** Numbers with no blanks, stored by column. Columns are shared between matrices, so never write to one. */
export interface Matrix {
  rowCount: number;
  columns: Float64Array[];
}

export function pickRows(matrix: Matrix, rows: Rows): Matrix {
  return { rowCount: rows.length, columns: matrix.columns.map((column) => pick(column, rows)) };
}
