import { describe, expect, test } from 'vitest';
import { bayesianRegression } from '../../src/learners/linear/bayesian';
import { byColumns, byRows } from '../../src/learners/linear/posterior';
import { predictLinear } from '../../src/numeric/linear-model';
import { pickRows } from '../../src/numeric/matrix';
import { Random } from '../../src/numeric/random';
import { regress } from '../../src/numeric/regression';
import { allRows, ones, pick } from '../../src/numeric/rows';
import { fitScaling } from '../../src/numeric/scaling';
import { sum } from '../../src/numeric/summary';
import reference from '../reference/posterior.json';
import { expectClose, meanError, referenceClass, simulate } from '../support/learners';

const range = (start, end) => Array.from({ length: end - start }, (_, i) => start + i);

describe.each(Object.entries({ byColumns, byRows }))('the posterior %s', (_, solver) => {
  const { matrix, outcome, weights, unseen } = referenceClass('mark', { weighted: true });
  const groups = [range(0, 2), range(2, matrix.columns.length)];
  const variances = Float64Array.of(0.5, 0.01);
  const scaling = fitScaling(matrix.columns, weights, 'none');
  const posterior = solver(matrix, scaling, groups)(outcome.values, weights, variances);

  test('agrees with scikit-learn’s ridge on rescaled columns', () => {
    expectClose(predictLinear(posterior.model(), unseen), reference.predictions, 1e-3);
    expectClose(posterior.fitted, predictLinear(posterior.model(), matrix), 1e-6);
    expectClose(posterior.settled, reference.settled, 1e-3);
    expectClose(posterior.squares, reference.squares, 1e-3);
  });

  test('its leverages give what leaving a student out would', () => {
    const others = allRows(matrix.rowCount).subarray(1);
    const without = solver(pickRows(matrix, others), scaling, groups)(
      pick(outcome.values, others),
      pick(weights, others),
      variances,
    );
    const [mark] = outcome.values;
    const quick = mark - (mark - posterior.fitted[0]) / (1 - posterior.leverages()[0]);
    expect(quick).toBeCloseTo(predictLinear(without.model(), matrix)[0], 5);
  });
});

describe.each([60, 200])('among %i columns', (count) => {
  const errorOf = (signal, groups) => {
    const fresh = simulate('mark', 300, count, signal, 2);
    const model = bayesianRegression(groups).fit(...simulate('mark', 90, count, signal).data);
    return meanError(predictLinear(model, fresh.matrix), fresh.truth);
  };

  test('a group of telling columns is not held back with the noise', () => {
    const signal = (row) => 0.4 * sum(row.slice(0, 20));
    expect(errorOf(signal, [range(0, 20), range(20, count)])).toBeLessThan(
      0.7 * errorOf(signal, [range(0, count)]),
    );
  });

  test('nor are two that stand out from their group', () => {
    expect(errorOf((row) => 2 * row[0] - row[1], [range(0, count)])).toBeLessThan(0.12);
  });
});

test('both forms of the posterior find the same columns surprising', () => {
  const { matrix, outcome, weights } = referenceClass('mark', { weighted: true });
  const [first, second] = [byColumns, byRows].map((solver) =>
    solver(matrix, fitScaling(matrix.columns, weights, 'all'), [[...matrix.columns.keys()]])(
      outcome.values,
      weights,
      Float64Array.of(0.1),
    ).surprises(),
  );
  expectClose(first, second, 1e-3);
});

test('students who missed the exam do not tilt the line', () => {
  const { data, matrix, outcome, truth } = simulate('mark', 120, 3, (row) => 20 + row[0]);
  outcome.values.fill(0, 0, 8);
  expect(
    meanError(predictLinear(bayesianRegression([range(0, 3)]).fit(...data), matrix), truth),
  ).toBeLessThan(0.1);
});

test.each(['mark', 'risk'])('held-out predictions of a %s that is pure noise know nothing of it', (kind) => {
  const agreements = range(0, 20).map((seed) => {
    const { data, outcome } = simulate(kind, 60, 100, () => 0, seed);
    const { heldOut } = bayesianRegression([range(0, 5), range(5, 100)]).fitWithHeldOut(...data);
    return heldOut.filter((value, row) => value > 0 === outcome.values[row] > 0).length / 60;
  });
  expect(agreements.reduce((a, b) => a + b) / 20).toBeLessThan(0.54);
});

test('a constant mark, or one class alone, gives finite predictions', () => {
  for (const kind of ['mark', 'risk']) {
    const { data, outcome } = simulate(kind, 12, 20, () => 0);
    outcome.values.fill(1);
    expect(
      bayesianRegression([range(0, 20)])
        .fitWithHeldOut(...data)
        .heldOut.every(Number.isFinite),
    ).toBe(true);
  }
});

test.each([300, 2000, 5000])(
  'a rare risk that is common in a small group is fitted as by plain likelihood, among %i',
  (size) => {
    for (const [base, share, own] of [
      [0.03, 0.03, 0.8],
      [0.05, 0.05, 0.9],
      [0.1, 0.04, 0.7],
    ]) {
      const random = new Random('rare', size);
      const flag = new Float64Array(size).map((_, row) => +(row < share * size));
      const outcome = { kind: 'risk', values: flag.map((isIn) => +(random.uniform() < (isIn ? own : base))) };
      const matrix = { rowCount: size, columns: [flag] };
      const [found] = bayesianRegression([[0]]).fit(matrix, outcome, ones(size)).coefficients;
      expect(Math.abs(found / regress(matrix, outcome).coefficients[0] - 1)).toBeLessThan(0.2);
    }
  },
);
