// The covariance families of Celeux and Govaert (1995), named as in mclust: each of volume, shape and
// orientation is Equal, Variable or the Identity.
import { symmetricEigen } from '../../numeric/eigen';
import { addScaled, dot, zeroVectors, type Vectors } from '../../numeric/products';
import { mean, sum } from '../../numeric/summary';

export const FAMILIES = ['EII', 'VII', 'EEI', 'VEI', 'EVI', 'VVI', 'EEE', 'EEV', 'VEV', 'VVV'] as const;
export type Family = (typeof FAMILIES)[number];

export const isFull = (family: Family): boolean => family[2] !== 'I';

export function freeParameters(
  [volume, shape, orientation]: Family,
  clusters: number,
  columns: number,
): number {
  const times = (letter: string): number => ({ I: 0, E: 1, V: clusters })[letter]!;
  return (
    clusters -
    1 +
    clusters * columns +
    times(volume) +
    times(shape) * (columns - 1) +
    (times(orientation) * columns * (columns - 1)) / 2
  );
}

/** The sum of the logarithms, taking as few as the range of a double allows. */
export function logProduct(values: Float64Array): number {
  let logs = 0, product = 1; // prettier-ignore
  for (let j = 0; j < values.length; j++) {
    product *= values[j];
    if (product > 1e-150 && product < 1e150) continue;
    logs += Math.log(product);
    product = 1;
  }
  return logs + Math.log(product);
}

function scaled(values: Float64Array, factor: number, into = values): Float64Array {
  for (let j = 0; j < values.length; j++) into[j] = factor * values[j];
  return into;
}

const MOST_ROUNDS = 30;

/** One shape with several volumes has no closed form: each is found from the other in turn. */
function sharedShape(squares: Vectors, sizes: number[], hasVolumes: boolean): Vectors {
  const [all, width] = [sum(sizes), squares[0].length];
  const [form, inverse] = zeroVectors(2, width);
  const volumes = squares.map((own, k) => (hasVolumes ? mean(own) / sizes[k] : 1));
  for (let round = 0, moved = Infinity; ; round++) {
    form.fill(0);
    for (let k = 0; k < squares.length; k++) addScaled(form, 1 / (volumes[k] * all), squares[k]);
    if (!hasVolumes || round === MOST_ROUNDS || !(moved > 1e-5)) break;
    for (let j = 0; j < width; j++) inverse[j] = 1 / form[j];
    moved = 0;
    for (let k = 0; k < squares.length; k++) {
      const next = dot(squares[k], inverse) / (width * sizes[k]);
      moved = Math.max(moved, Math.abs(next / volumes[k] - 1));
      volumes[k] = next;
    }
  }
  return squares.map((own, k) => scaled(form, volumes[k], own));
}

/** Each cluster's variances along its axes, written over its sums of squares along them. */
export function variancesOf([volume, shape]: Family, squares: Vectors, sizes: number[]): Vectors {
  if (shape === 'E') return sharedShape(squares, sizes, volume === 'V');
  const volumes = squares.map((own) => (shape === 'I' ? mean(own) : Math.exp(logProduct(own) / own.length)));
  const shared = sum(volumes) / sum(sizes);
  return squares.map((own, k) =>
    shape === 'I'
      ? own.fill(volume === 'E' ? shared : volumes[k] / sizes[k])
      : scaled(own, volume === 'E' ? shared / volumes[k] : 1 / sizes[k]),
  );
}

/** A scatter matrix's axes, and its sums of squares along them. */
export function axesOf(scatter: Vectors): { axes: Vectors; squares: Float64Array } {
  const { values, vector } = symmetricEigen(scatter);
  return { axes: Array.from(values, (_, k) => vector(k)), squares: values };
}
