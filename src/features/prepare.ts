import type { Matrix } from '../numeric/matrix';
import type { Rows } from '../numeric/rows';
import { encode, fitEncoding, type EncodedColumn } from './encode';
import type { Frame } from './frame';

/** Every step between a frame and a matrix, as fitted on training rows. Plain data. */
export interface Preparation {
  /** One for each column of the matrix. */
  columns: EncodedColumn[];
  /** Sources left out, as leaks or by selection. */
  leftOut: string[];
}

export function fitPreparation(frame: Frame, rows: Rows): Preparation {
  return { columns: fitEncoding(frame, rows), leftOut: [] };
}

export function prepare(preparation: Preparation, frame: Frame, rows: Rows): Matrix {
  return encode(preparation.columns, frame, rows);
}
