import type { Matrix } from './matrix';
import { addCombination, dot, multiply } from './products';
import type { Scaling } from './scaling';

/** Gives a mark, or the log-odds of a risk. */
export interface LinearModel {
  intercept: number;
  coefficients: Float64Array;
}

export const predictLinear = ({ intercept, coefficients }: LinearModel, matrix: Matrix): Float64Array =>
  addCombination(new Float64Array(matrix.rowCount).fill(intercept), matrix.columns, coefficients);

/** Turns a model of standardised columns into the same model of the columns as given. */
export function unscaled(
  model: LinearModel,
  { centres, factors }: Scaling,
  into?: Float64Array,
): LinearModel {
  const coefficients = multiply(model.coefficients, factors, into);
  return { intercept: model.intercept - dot(coefficients, centres), coefficients };
}
