import { dot, type Vectors } from '../../numeric/products';
import { indexOfLeast } from '../../numeric/summary';
import { orthonormal, residualOf } from './leverage';

/** Added to 2 log(columns), it lets a column of noise through in about one class of five hundred. */
const MARGIN = 9;

/**
 * The columns that tell far more than the directions do, such as one test among forty questions, best first.
 * The bar is high because a column chosen by luck would tell a reader about that luck.
 */
export function standoutsAmong(
  columns: Vectors,
  directions: Vectors,
  outcomes: Float64Array,
  most: number,
): Vectors {
  const bar = 2 * Math.log(columns.length) + MARGIN;
  const found: Vectors = [];
  let basis = orthonormal(directions);
  let [left, ...rests] = [outcomes, ...columns];
  let freedom = outcomes.length;
  while (found.length < most && columns.length) {
    [left, ...rests] = [left, ...rests].map((vector) => residualOf(vector, basis));
    freedom -= basis.length;
    const explained = rests.map((rest, j) => {
      const squares = dot(rest, rest);
      if (squares < 1e-6 * dot(columns[j], columns[j])) return 0;
      return Math.min(1, dot(rest, left) ** 2 / (squares * dot(left, left)));
    });
    const best = indexOfLeast(explained.map((share) => -share));
    if (!(-freedom * Math.log(1 - explained[best]) > bar)) break;
    found.push(columns[best]);
    basis = orthonormal([rests[best]]);
  }
  return found;
}
