// The covariance families of Celeux and Govaert (1995), named as in mclust: each of volume, shape and
// orientation is Equal, Variable or the Identity.
import { symmetricEigen } from '../../numeric/eigen';
import type { Vectors } from '../../numeric/products';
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

function geometricMean(values: Float64Array): number {
  let logs = 0;
  for (let j = 0; j < values.length; j++) logs += Math.log(values[j]);
  return Math.exp(logs / values.length);
}

export function added(vectors: Vectors, factors: number[]): Float64Array {
  const total = new Float64Array(vectors[0].length);
  vectors.forEach((vector, k) => {
    for (let j = 0; j < total.length; j++) total[j] += factors[k] * vector[j];
  });
  return total;
}

const MOST_ROUNDS = 30;

/** Each cluster's variances along its axes, from its sums of squares along them. */
export function variancesOf([volume, shape]: Family, squares: Vectors, sizes: number[]): Vectors {
  const all = sum(sizes);
  if (shape === 'I') {
    const shared = sum(squares.map(mean)) / all;
    return squares.map((own, k) =>
      new Float64Array(own.length).fill(volume === 'E' ? shared : mean(own) / sizes[k]),
    );
  }
  if (shape === 'V') {
    if (volume === 'V') return squares.map((own, k) => added([own], [1 / sizes[k]]));
    const volumes = squares.map(geometricMean);
    return squares.map((own, k) => added([own], [sum(volumes) / all / volumes[k]]));
  }
  // One shape with several volumes has no closed form: each is found from the other in turn.
  let volumes = volume === 'E' ? sizes.map(() => 1) : squares.map((own, k) => mean(own) / sizes[k]);
  let form = added(
    squares,
    volumes.map((each) => 1 / (each * all)),
  );
  for (let round = 0, moved = Infinity; volume === 'V' && round < MOST_ROUNDS && moved > 1e-5; round++) {
    const next = squares.map(
      (own, k) => own.reduce((total, value, j) => total + value / form[j], 0) / (own.length * sizes[k]),
    );
    moved = Math.max(...next.map((each, k) => Math.abs(each / volumes[k] - 1)));
    volumes = next;
    form = added(
      squares,
      volumes.map((each) => 1 / (each * all)),
    );
  }
  return volumes.map((each) => added([form], [each]));
}

/** A scatter matrix's axes, and its sums of squares along them. */
export function axesOf(scatter: Vectors): { axes: Vectors; squares: Float64Array } {
  const { values, vector } = symmetricEigen(scatter);
  return { axes: Array.from(values, (_, k) => vector(k)), squares: values };
}
