import { expect, test } from 'vitest';
import { searchMixtures } from '../../src/features/clusters';
import { expectation, fitMixture } from '../../src/features/clusters/mixture';
import { Points } from '../../src/features/clusters/points';
import { Random } from '../../src/numeric/random';
import reference from '../reference/statistics.json';
import { matrixOf } from '../support/learners';

test.each(Object.entries(reference.mixtures))('%s agrees with mclust', (family, { logLikelihood, bic }) => {
  const mixture = fitMixture(
    new Points(matrixOf(reference.points)),
    new Int32Array(80).fill(1, 45),
    2,
    family,
  );
  expect(mixture.logLikelihood).toBeCloseTo(logLikelihood, 1);
  expect(mixture.bic).toBeCloseTo(bic, 0);
});

test('sparse counts with more columns than students give the planted clusters', () => {
  const random = new Random(1);
  const matrix = matrixOf(
    Array.from({ length: 120 }, (_, j) =>
      Array.from({ length: 45 }, (_, row) =>
        j % 3 === row % 3 ? 4 + random.integer(4) : +(random.uniform() < 0.1),
      ),
    ),
  );
  const { memberships } = expectation(new Points(matrix), searchMixtures(matrix).best.clusters);
  const found = Array.from({ length: 45 }, (_, row) => memberships.findIndex((own) => own[row] > 0.5));
  found.forEach((cluster, row) => expect(found.indexOf(cluster) % 3).toBe(row % 3));
  expect(memberships.length).toBeLessThanOrEqual(4);
});

test('no columns, or identical students, give no clusters and no error', () => {
  expect(searchMixtures(matrixOf([], 20)).best).toBeUndefined();
  expect(searchMixtures(matrixOf([Array(20).fill(3)])).best).toBeUndefined();
});
