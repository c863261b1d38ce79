import type { Vectors } from '../../numeric/products';
import { ones } from '../../numeric/rows';

/** How far a column is above the knot (side 1) or below it (−1). Side 0 is the plain difference. */
export interface Hinge {
  column: number;
  knot: number;
  side: -1 | 0 | 1;
}

/** A product of hinges. With none it is the intercept. */
export type Term = Hinge[];

/** Multiplies the values by a hinge, in place. */
export function applyHinge(
  values: Float64Array,
  { column, knot, side }: Hinge,
  columns: Vectors,
): Float64Array {
  const x = columns[column];
  for (let row = 0; row < values.length; row++)
    values[row] *= side ? Math.max(0, side * (x[row] - knot)) : x[row] - knot;
  return values;
}

export const termValues = (term: Term, columns: Vectors, rowCount: number): Float64Array =>
  term.reduce((values, hinge) => applyHinge(values, hinge, columns), ones(rowCount));

/** Generalised cross-validation. Each knot is charged 2 parameters, or 3 where terms may interact. */
export function generalisedError(squares: number, terms: number, rowCount: number, degree: number): number {
  const parameters = terms + ((degree > 1 ? 3 : 2) * (terms - 1)) / 2;
  return parameters < rowCount ? squares / rowCount / (1 - parameters / rowCount) ** 2 : Infinity;
}
