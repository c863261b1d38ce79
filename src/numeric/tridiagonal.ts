import { dot, type Vectors } from './products';

/** A symmetric matrix as QTQ', where T is tridiagonal and Q is a product of reflections I − uu'. */
export interface Tridiagonal {
  diagonal: Float64Array;
  /** `beside[i]` joins rows i − 1 and i. */
  beside: Float64Array;
  /** Reflection i is the first i values of vector i. */
  reflections: Vectors;
}

/** Multiplies the leading block of a symmetric matrix by u, reading its lower triangle two rows at a time. */
function multiplyLower(rows: Vectors, size: number, u: Float64Array, into: Float64Array): void {
  into.fill(0, 0, size);
  if (size % 2) into[0] = rows[0][0] * u[0];
  for (let j = size % 2; j < size; j += 2) {
    const a = rows[j], b = rows[j + 1], ua = u[j], ub = u[j + 1]; // prettier-ignore
    let ofA = a[j] * ua + b[j] * ub;
    let ofB = b[j] * ua + b[j + 1] * ub;
    for (let k = 0; k < j; k++) {
      const x = a[k], y = b[k], z = u[k]; // prettier-ignore
      ofA += x * z;
      ofB += y * z;
      into[k] += x * ua + y * ub;
    }
    into[j] = ofA;
    into[j + 1] = ofB;
  }
}

/** Subtracts uv' + vu' from the same triangle. */
function subtractLower(rows: Vectors, size: number, u: Float64Array, v: Float64Array): void {
  if (size % 2) rows[0][0] -= 2 * u[0] * v[0];
  for (let j = size % 2; j < size; j += 2) {
    const a = rows[j], b = rows[j + 1], ua = u[j], ub = u[j + 1], va = v[j], vb = v[j + 1]; // prettier-ignore
    for (let k = 0; k <= j; k++) {
      const x = u[k], y = v[k]; // prettier-ignore
      a[k] -= ua * y + va * x;
      b[k] -= ub * y + vb * x;
    }
    b[j + 1] -= 2 * ub * vb;
  }
}

/** Householder's reduction (Golub and Van Loan, Matrix Computations, 8.3), last row first. Overwrites the rows. */
export function tridiagonalise(rows: Vectors): Tridiagonal {
  const diagonal = new Float64Array(rows.length);
  const beside = new Float64Array(rows.length);
  const v = new Float64Array(rows.length);
  const negligible = 1e-20 * rows.reduce((most, row, i) => Math.max(most, row[i]), 0);
  for (let i = rows.length - 1; i >= 0; i--) {
    const u = rows[i];
    diagonal[i] = u[i];
    const length = Math.sqrt(dot(u, u, i));
    if (length <= negligible) {
      u.fill(0);
      continue;
    }
    beside[i] = u[i - 1] > 0 ? -length : length;
    const scale = 1 / Math.sqrt(length * (length + Math.abs(u[i - 1])));
    u[i - 1] -= beside[i];
    for (let k = 0; k < i; k++) u[k] *= scale;
    multiplyLower(rows, i, u, v);
    const half = dot(u, v, i) / 2;
    for (let k = 0; k < i; k++) v[k] -= half * u[k];
    subtractLower(rows, i, u, v);
  }
  return { diagonal, beside, reflections: rows };
}

function reflect(x: Float64Array, u: Float64Array, length: number): void {
  const along = dot(u, x, length);
  for (let k = 0; k < length; k++) x[k] -= along * u[k];
}

/** Replaces x by Qx. */
export function fromTridiagonalBasis({ reflections }: Tridiagonal, x: Float64Array): Float64Array {
  for (let i = 1; i < x.length; i++) reflect(x, reflections[i], i);
  return x;
}

/** Solves (A + shift × I)x = values for each positive shift, at a cost of one reduction of A, which is overwritten. */
export function solveShifted(symmetric: Vectors, values: Float64Array, shifts: number[]): Vectors {
  const reduced = tridiagonalise(symmetric);
  const { diagonal, beside, reflections } = reduced;
  const size = values.length;
  const turned = values.slice();
  for (let i = size - 1; i > 0; i--) reflect(turned, reflections[i], i);
  const pivots = new Float64Array(size);
  return shifts.map((shift) => {
    const x = turned.slice();
    for (let i = 0; i < size; i++) {
      const ratio = i && beside[i] / pivots[i - 1];
      pivots[i] = diagonal[i] + shift - ratio * beside[i];
      if (i) x[i] -= ratio * x[i - 1];
    }
    for (let i = size - 1; i >= 0; i--)
      x[i] = (x[i] - (i + 1 < size ? beside[i + 1] * x[i + 1] : 0)) / pivots[i];
    return fromTridiagonalBasis(reduced, x);
  });
}
