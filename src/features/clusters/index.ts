import { pickRows, type Matrix } from '../../numeric/matrix';
import type { Vectors } from '../../numeric/products';
import type { Random } from '../../numeric/random';
import { pick, type Rows } from '../../numeric/rows';
import { extent, sum } from '../../numeric/summary';
import { derivedFeature, type Feature, type Frame } from '../frame';
import { FAMILIES, type Family } from './families';
import { expectation, fitMixture, type Mixture } from './mixture';
import { Points } from './points';
import { wardPartitions } from './ward';

/** Past these, the mixture is fitted on a sample of the students and on the most used columns. */
export const MOST_ROWS = 2000;
const MOST_COLUMNS = 500;
const MOST_CLUSTERS = 10;

export interface Search {
  best?: Mixture;
  tried: { family: Family; count: number; bic: number }[];
}

/** Every family at every number of clusters, each from Ward's partition. BIC picks. */
export function searchMixtures(matrix: Matrix): Search {
  const search: Search = { tried: [] };
  if (!matrix.columns.length) return search;
  const points = new Points(matrix);
  const partition = wardPartitions(points.rows);
  for (let count = 1; count <= Math.min(MOST_CLUSTERS, matrix.rowCount / 3); count++) {
    const start = partition(count);
    for (const family of FAMILIES.filter((each) => count > 1 || /^E(II|EI|EE)$/.test(each))) {
      const mixture = fitMixture(points, start, count, family);
      if (mixture) search.tried.push({ family, count, bic: mixture.bic });
      if (mixture && mixture.bic > (search.best?.bic ?? -Infinity)) search.best = mixture;
    }
  }
  // From the least active to the most, so that a number means much the same at each stage.
  search.best?.clusters.sort((a, b) => sum(a.centre) - sum(b.centre));
  return search;
}

export interface Clustering extends Search {
  /** The counts that it was fitted on, by name. */
  inputs: string[];
}

function countsOf({ counts = [] }: Frame, inputs: string[], rows: Rows): Matrix {
  const byName = new Map(counts.map(({ name, values }) => [name, values]));
  return {
    rowCount: rows.length,
    columns: inputs.map((name) => pick(byName.get(name) ?? [], rows).map((count) => count || 0)),
  };
}

export function fitClustering(frame: Frame, given: Rows, random: Random): Clustering {
  const rows = given.filter((row) => !frame.uncounted?.[row]);
  const names = frame.counts?.map(({ name }) => name) ?? [];
  const all = pickRows(countsOf(frame, names, rows), random.sample(rows.length, MOST_ROWS));
  const users = all.columns.map((column) =>
    extent(column).reduce((low, high) => high - low) ? sum(column.map(Math.sign)) : 0,
  );
  const kept = [...names.keys()]
    .filter((j) => users[j])
    .sort((a, b) => users[b] - users[a])
    .slice(0, MOST_COLUMNS)
    .sort((a, b) => a - b);
  return {
    ...searchMixtures({ ...all, columns: kept.map((j) => all.columns[j]) }),
    inputs: kept.map((j) => names[j]),
  };
}

export function membershipsOf({ best, inputs }: Clustering, frame: Frame, rows: Rows): Vectors {
  return best ? expectation(new Points(countsOf(frame, inputs, rows)), best.clusters).memberships : [];
}

/** The frame with the given rows' memberships as further features. */
export function withMemberships(clustering: Clustering, frame: Frame, rows: Rows): Frame {
  const features = membershipsOf(clustering, frame, rows).map((own, k): Feature => {
    const values = new Float64Array(frame.rowCount);
    // Rounded, because a membership of 1e-200 would be scaled up into noise.
    rows.forEach((row, i) => (values[row] = frame.uncounted?.[row] ? NaN : Math.round(1000 * own[i]) / 1000));
    return {
      ...derivedFeature('activity', 'cluster', values),
      name: `activity/cluster ${k + 1}`,
    };
  });
  return { ...frame, features: [...frame.features, ...features] };
}
