import { zeroVectors, type Vectors } from './products';
import { allRows } from './rows';
import { fromTridiagonalBasis, tridiagonalise } from './tridiagonal';

export interface Eigen {
  /** Largest first. */
  values: Float64Array;
  vector(place: number): Float64Array;
}

const MOST_SWEEPS = 60;

/**
 * Eigenvalues of a symmetric matrix, which is overwritten, by implicit QL (Golub and Van Loan, 8.3). The
 * rotations are recorded, not applied, so that only the vectors asked for cost anything.
 */
export function symmetricEigen(rows: Vectors): Eigen {
  const size = rows.length;
  const reduced = tridiagonalise(rows);
  const d = reduced.diagonal;
  const e = Float64Array.of(...reduced.beside.subarray(1), 0);
  const negligible =
    1e-16 * d.reduce((most, value, i) => Math.max(most, Math.abs(value) + Math.abs(e[i])), 0);
  /** Position, cosine and sine of each rotation in turn. */
  const turns: number[] = [];
  for (let low = 0; low < size; low++) {
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      let high = low;
      while (high < size - 1 && Math.abs(e[high]) > negligible) high++;
      if (high === low) break;
      let g = (d[low + 1] - d[low]) / (2 * e[low]);
      g = d[high] - d[low] + e[low] / (g + (g < 0 ? -1 : 1) * Math.sqrt(g * g + 1));
      let sine = 1, cosine = 1, shift = 0; // prettier-ignore
      for (let i = high - 1; i >= low; i--) {
        const f = sine * e[i], b = cosine * e[i]; // prettier-ignore
        const length = (e[i + 1] = Math.sqrt(f * f + g * g));
        sine = length ? f / length : 0;
        cosine = length ? g / length : 1;
        g = d[i + 1] - shift;
        const r = (d[i] - g) * sine + 2 * cosine * b;
        shift = sine * r;
        d[i + 1] = g + shift;
        g = cosine * r - b;
        turns.push(i, cosine, sine);
      }
      d[low] -= shift;
      e[low] = g;
      e[high] = 0;
    }
  }
  const order = allRows(size).sort((a, b) => d[b] - d[a]);
  return {
    values: Float64Array.from(order, (i) => d[i]),
    vector(place) {
      const [x] = zeroVectors(1, size);
      x[order[place]] = 1;
      for (let at = turns.length - 3; at >= 0; at -= 3) {
        const i = turns[at] | 0, cosine = turns[at + 1], sine = turns[at + 2], a = x[i], b = x[i + 1]; // prettier-ignore
        x[i] = cosine * a + sine * b;
        x[i + 1] = cosine * b - sine * a;
      }
      return fromTridiagonalBasis(reduced, x);
    },
  };
}
