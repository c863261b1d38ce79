import { cholesky, solveLower } from '../../numeric/cholesky';
import type { Matrix } from '../../numeric/matrix';
import {
  addCombination,
  crossProducts,
  dots,
  gram,
  transpose,
  zeroVectors,
  type Vectors,
} from '../../numeric/products';
import { mean, sum } from '../../numeric/summary';
import { added, axesOf, freeParameters, isFull, variancesOf, type Family } from './families';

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

/** Counts with what every round of EM needs of them. Most are zero, so each row lists the others. */
export class Points {
  readonly starts: Int32Array;
  readonly places: Int32Array;
  readonly values: Float64Array;
  private knownRows?: Vectors;
  private knownGram?: Vectors;

  constructor(readonly matrix: Matrix) {
    const [places, values]: number[][] = [[], []];
    this.starts = new Int32Array(matrix.rowCount + 1);
    for (let row = 0; row < matrix.rowCount; row++) {
      for (let j = 0; j < matrix.columns.length; j++)
        if (matrix.columns[j][row] && places.push(j)) values.push(matrix.columns[j][row]);
      this.starts[row + 1] = places.length;
    }
    [this.places, this.values] = [new Int32Array(places), new Float64Array(values)];
  }

  get rows(): Vectors {
    return (this.knownRows ??= transpose(this.matrix.columns, this.matrix.rowCount));
  }

  get gram(): Vectors {
    return (this.knownGram ??= gram(this.matrix.columns));
  }
}

/** mclust's relative tolerance on the log-likelihood. */
const TOLERANCE = 1e-5;
const MOST_ROUNDS = 300;
/** A variance this far below the mean one marks a cluster that has collapsed onto a few equal counts. */
const COLLAPSED = 1e-9;
const NEGLIGIBLE = 1e-12;

/** Writes each row's log-density under a cluster, with its share. */
function logDensities(
  points: Points,
  { share, centre, variances, axes }: Cluster,
  turned: Map<Vectors, Vectors>,
  into: Float64Array,
): void {
  const precisions = variances.map((variance) => 1 / variance);
  let constant = Math.log(share);
  for (let j = 0; j < centre.length; j++) constant -= Math.log(2 * Math.PI * variances[j]) / 2;
  if (axes) {
    if (!turned.has(axes)) turned.set(axes, crossProducts(axes, points.rows));
    const middle = dots(axes, centre);
    into.fill(constant);
    turned.get(axes)!.forEach((along, j) => {
      for (let row = 0; row < into.length; row++)
        into[row] -= ((along[row] - middle[j]) ** 2 * precisions[j]) / 2;
    });
    return;
  }
  const { starts, places, values } = points;
  for (let j = 0; j < centre.length; j++) constant -= (centre[j] * centre[j] * precisions[j]) / 2;
  for (let row = 0; row < into.length; row++) {
    let total = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++)
      total += values[at] * (centre[places[at]] - values[at] / 2) * precisions[places[at]];
    into[row] = constant + total;
  }
}

/** Each cluster's probability for each row, and the log-likelihood. */
export function expectation(
  points: Points,
  clusters: Cluster[],
  memberships = zeroVectors(clusters.length, points.matrix.rowCount),
): { memberships: Vectors; logLikelihood: number } {
  const turned = new Map<Vectors, Vectors>();
  clusters.forEach((cluster, k) => logDensities(points, cluster, turned, memberships[k]));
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
  const inverse = transpose(
    lower.map((_, j) => solveLower(lower, new Float64Array(lower.length).fill(1, j, j + 1))),
    lower.length,
  );
  return {
    axes: inverse.map((row, j) => added([row], [lower[j][j]])),
    variances: Float64Array.from(lower, (row, j) => row[j] ** 2 / size),
  };
}

function maximisation(points: Points, memberships: Vectors, family: Family): Cluster[] {
  const { starts, places, values, matrix } = points;
  const width = matrix.columns.length;
  const sizes = memberships.map(sum);
  const [centres, squares] = [zeroVectors(sizes.length, width), zeroVectors(sizes.length, width)];
  memberships.forEach((own, k) => {
    const [centre, square] = [centres[k], squares[k]];
    for (let row = 0; row < own.length; row++) {
      for (let at = starts[row]; own[row] > NEGLIGIBLE && at < starts[row + 1]; at++) {
        centre[places[at]] += own[row] * values[at];
        square[places[at]] += own[row] * values[at] * values[at];
      }
    }
    for (let j = 0; j < width; j++) square[j] -= centre[j] * (centre[j] /= sizes[k]);
  });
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
  return spreads.map((spread, k) => ({ ...spread, centre: centres[k], share: sizes[k] / matrix.rowCount }));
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
  const least = (COLLAPSED * sum(points.values.map((value) => value * value))) / (rowCount * columns.length);
  for (let round = 0, before = -Infinity; ; round++) {
    const clusters = maximisation(points, memberships, family);
    if (
      !clusters.every(
        ({ share, variances }) =>
          share > NEGLIGIBLE && mean(variances) < Infinity && variances.every((variance) => variance > least),
      )
    )
      return undefined;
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
