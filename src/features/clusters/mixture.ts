import { cholesky, inverseColumns } from '../../numeric/cholesky';
import {
  addCombination,
  crossProducts,
  dots,
  gram,
  transpose,
  zeroVectors,
  type Vectors,
} from '../../numeric/products';
import { sum } from '../../numeric/summary';
import { axesOf, freeParameters, isFull, logProduct, variancesOf, type Family } from './families';
import type { Points } from './points';

export interface Cluster {
  share: number;
  centre: Float64Array;
  /** Along the columns or, in a full family, along the axes. */
  variances: Float64Array;
  /** Turns the columns into uncorrelated ones. */
  axes?: Vectors;
}

export interface Mixture {
  family: Family;
  clusters: Cluster[];
  logLikelihood: number;
  /** As mclust's: twice the log-likelihood less a charge for each parameter, so larger is better. */
  bic: number;
}

/** mclust's relative tolerance on the log-likelihood. */
const TOLERANCE = 1e-5;
const MOST_ROUNDS = 300;
/** A variance this far below the mean one marks a cluster that has collapsed onto a few equal counts. */
const COLLAPSED = 1e-9;
/** So does one this far below its own column's, where the axes are the columns. */
const COLLAPSED_IN_COLUMN = 1e-4;
const NEGLIGIBLE = 1e-12;

/** The logarithm of a cluster's share times its density at its own centre. */
const logPeak = ({ share, variances }: Cluster): number =>
  Math.log(share) - (variances.length * Math.log(2 * Math.PI) + logProduct(variances)) / 2;

/** Writes each row's log-density under each cluster, with its share, where the clusters have axes of their own. */
function turnedDensities({ rows }: Points, clusters: Cluster[], into: Vectors): void {
  let turned: Vectors = [];
  clusters.forEach((cluster, k) => {
    const [axes, own] = [cluster.axes!, into[k].fill(logPeak(cluster))];
    if (axes !== clusters[k - 1]?.axes) turned = crossProducts(axes, rows);
    const middle = dots(axes, cluster.centre);
    for (let j = 0; j < axes.length; j++) {
      const along = turned[j], centre = middle[j], half = 0.5 / cluster.variances[j]; // prettier-ignore
      for (let row = 0; row < own.length; row++)
        own[row] -= (along[row] - centre) * (along[row] - centre) * half;
    }
  });
}

/** The same where the axes are the columns, so that only counts above zero need be read. Two clusters share a pass. */
function diagonalDensities(
  { starts, places, values, terms }: Points,
  clusters: Cluster[],
  into: Vectors,
): void {
  const atZero = (cluster: Cluster, slot: number): number => {
    const { centre, variances } = cluster;
    let total = logPeak(cluster);
    for (let j = 0; j < centre.length; j++) {
      const half = (terms[4 * j + slot + 1] = 0.5 / variances[j]);
      terms[4 * j + slot] = 2 * centre[j] * half;
      total -= centre[j] * centre[j] * half;
    }
    return total;
  };
  for (let k = 0; k < clusters.length; k += 2) {
    const next = Math.min(k + 1, clusters.length - 1);
    const firstBase = atZero(clusters[k], 0), secondBase = atZero(clusters[next], 2), first = into[k], second = into[next]; // prettier-ignore
    for (let row = 0; row < first.length; row++) {
      let a = firstBase, b = secondBase; // prettier-ignore
      for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
        const value = values[at], j = places[at] << 2; // prettier-ignore
        a += value * (terms[j] - value * terms[j | 1]);
        b += value * (terms[j | 2] - value * terms[j | 3]);
      }
      first[row] = a;
      second[row] = b;
    }
  }
}

/** Each cluster's probability for each row, and the log-likelihood. */
export function expectation(
  points: Points,
  clusters: Cluster[],
  memberships = zeroVectors(clusters.length, points.matrix.rowCount),
): { memberships: Vectors; logLikelihood: number } {
  (clusters[0].axes ? turnedDensities : diagonalDensities)(points, clusters, memberships);
  let logLikelihood = 0;
  for (let row = 0; row < points.matrix.rowCount; row++) {
    let most = -Infinity, all = 0; // prettier-ignore
    for (let k = 0; k < clusters.length; k++) most = Math.max(most, memberships[k][row]);
    for (let k = 0; k < clusters.length; k++)
      all += memberships[k][row] = memberships[k][row] < most - 40 ? 0 : Math.exp(memberships[k][row] - most);
    for (let k = 0; k < clusters.length; k++) memberships[k][row] /= all;
    logLikelihood += most + Math.log(all);
  }
  return { memberships, logLikelihood };
}

/** With LL' the covariance, the rows of L⁻¹ make the columns uncorrelated. Scaled to a unit diagonal, they keep volume. */
function whitened(scatter: Vectors, size: number): Pick<Cluster, 'axes' | 'variances'> {
  const lower = cholesky(scatter);
  const inverse = transpose(inverseColumns(lower), lower.length);
  return {
    axes: inverse.map((row, j) => row.map((value) => value * lower[j][j])),
    variances: Float64Array.from(lower, (row, j) => row[j] ** 2 / size),
  };
}

/** Writes a cluster's centre, and its sums of squares about it, to vectors of zeros. Gives its size. */
function moments(
  { starts, places, values }: Points,
  memberships: Float64Array,
  centre: Float64Array,
  squares: Float64Array,
): number {
  let size = 0;
  for (let row = 0; row < memberships.length; row++) {
    const share = memberships[row];
    size += share;
    if (share <= NEGLIGIBLE) continue;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
      const j = places[at], value = values[at]; // prettier-ignore
      centre[j] += share * value;
      squares[j] += share * value * value;
    }
  }
  for (let j = 0; j < centre.length; j++) squares[j] -= centre[j] * (centre[j] /= size);
  return size;
}

function hasCollapsed({ share, variances }: Cluster, least: Float64Array): boolean {
  for (let j = 0; j < variances.length; j++)
    if (!(variances[j] > least[j] && variances[j] < Infinity)) return true;
  return !(share > NEGLIGIBLE);
}

/** The clusters are written over `room`, which has a centre and a vector of variances for each. */
function maximisation(
  points: Points,
  memberships: Vectors,
  family: Family,
  [centres, squares]: Vectors[],
): Cluster[] {
  const { matrix } = points;
  const sizes = memberships.map((own, k) => moments(points, own, centres[k].fill(0), squares[k].fill(0)));
  /** Takes some clusters' centres out of a matrix of products. */
  const centred = (products: Vectors, those: number[]): Vectors =>
    products.map((row, j) =>
      addCombination(
        row.slice(),
        those.map((k) => centres[k]),
        those.map((k) => -sizes[k] * centres[k][j]),
      ),
    );
  const scatters = (): Vectors[] => memberships.map((own, k) => centred(gram(matrix.columns, own), [k]));
  let spreads: Pick<Cluster, 'axes' | 'variances'>[];
  if (!isFull(family)) spreads = variancesOf(family, squares, sizes).map((variances) => ({ variances }));
  else if (family === 'EEE')
    spreads = Array(sizes.length).fill(whitened(centred(points.gram, [...sizes.keys()]), matrix.rowCount));
  else if (family === 'VVV') spreads = scatters().map((scatter, k) => whitened(scatter, sizes[k]));
  else {
    const found = scatters().map(axesOf);
    spreads = variancesOf(
      family,
      found.map((each) => each.squares),
      sizes,
    ).map((variances, k) => ({ variances, axes: found[k].axes }));
  }
  return spreads.map(({ variances, axes }, k) => ({
    share: sizes[k] / matrix.rowCount,
    centre: centres[k],
    variances,
    axes,
  }));
}

/** EM from a partition. There is no fit where the rows cannot support the family, or a cluster collapses. */
export function fitMixture(
  points: Points,
  start: Int32Array,
  count: number,
  family: Family,
): Mixture | undefined {
  const { rowCount, columns } = points.matrix;
  const memberships = zeroVectors(count, rowCount);
  start.forEach((cluster, row) => (memberships[cluster][row] = 1));
  const supporting = family === 'EEE' ? rowCount - count : Math.min(...memberships.map(sum)) - 1;
  if (isFull(family) && supporting < columns.length) return undefined;
  const isByColumn = !isFull(family) && family[1] !== 'I';
  const least = points.variances.map((own) =>
    Math.max(COLLAPSED * points.meanSquare, isByColumn ? COLLAPSED_IN_COLUMN * own : 0),
  );
  const room = [zeroVectors(count, columns.length), zeroVectors(count, columns.length)];
  for (let round = 0, before = -Infinity; ; round++) {
    const clusters = maximisation(points, memberships, family, room);
    if (clusters.some((cluster) => hasCollapsed(cluster, least))) return undefined;
    const { logLikelihood } = expectation(points, clusters, memberships);
    if (
      round === MOST_ROUNDS ||
      Math.abs(logLikelihood - before) <= TOLERANCE * (1 + Math.abs(logLikelihood))
    ) {
      return {
        family,
        clusters,
        logLikelihood,
        bic: 2 * logLikelihood - freeParameters(family, count, columns.length) * Math.log(rowCount),
      };
    }
    before = logLikelihood;
  }
}
