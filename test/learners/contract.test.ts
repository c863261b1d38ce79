import { beforeAll, describe, expect, test } from 'vitest';
import { rocArea } from '../../src/evaluate/ranking';
import { learners } from '../../src/learners/registry';
import { ones } from '../../src/numeric/rows';
import { standardDeviation } from '../../src/numeric/summary';
import { matrixOf, meanError, simulate, tuned } from '../support/learners';

const signal = (row) => 2 * row[0] - row[1];
const cases = Object.keys(learners).flatMap((method) => ['mark', 'risk'].map((kind) => [method, kind]));

describe.each(cases)('%s, for a %s', (method, kind) => {
  const learner = learners[method];
  const quick = method === 'bart' ? { burnIn: 50, draws: 100 } : {};
  const predictions = (data, matrix = data[0], seed = 1) =>
    learner.predict(structuredClone(tuned(learner, data, quick, seed).model), matrix);
  const expectFinite = (values, count) => expect(values.filter(Number.isFinite).length).toBe(count);
  beforeAll(() => learner.load?.());

  test.skipIf(method === 'mean')('learns a plain signal', () => {
    const fresh = simulate(kind, 200, 4, signal, 2);
    const found = predictions(simulate(kind, 200, 4, signal).data, fresh.matrix);
    if (kind === 'risk') expect(rocArea(found, fresh.outcome.values).value).toBeGreaterThan(0.88);
    else expect(meanError(found, fresh.truth)).toBeLessThan(0.5 * standardDeviation(fresh.truth));
  });

  test('takes more columns than rows', () =>
    expectFinite(predictions(simulate(kind, 20, 60, signal).data), 20));

  test('takes ten students', () => expectFinite(predictions(simulate(kind, 10, 3, signal).data), 10));

  test('takes no columns', () => {
    const found = predictions([matrixOf([], 30), simulate(kind, 30, 2, signal).outcome, ones(30)]);
    expect(new Set(found).size).toBe(1);
    expectFinite(found, 30);
  });

  test('takes constant and repeated columns, and ignores a level that training never saw', () => {
    const { matrix, outcome } = simulate(kind, 40, 2, signal);
    const withLevel = (level) =>
      matrixOf([...matrix.columns, matrix.columns[0], ones(40), ones(40).fill(level)]);
    const data = [withLevel(0), outcome, ones(40)];
    expectFinite(predictions(data), 40);
    expect(meanError(predictions(data, withLevel(1)), predictions(data))).toBeLessThan(1e-9);
  });

  test('takes a constant outcome', () => {
    const value = kind === 'mark' ? 55 : 0;
    const found = predictions([
      simulate(kind, 30, 3, signal).matrix,
      { kind, values: ones(30).fill(value) },
      ones(30),
    ]);
    expectFinite(found, 30);
    if (kind === 'mark') expect(meanError(found, ones(30).fill(55))).toBeLessThan(1e-6);
    else expect(Math.max(...found)).toBeLessThan(0.5);
  });

  test('gives the same result for the same seed, and leaves its input alone', () => {
    const { data } = simulate(kind, 40, 5, signal);
    const before = structuredClone(data);
    expect(predictions(data)).toEqual(predictions(data));
    expect(data).toEqual(before);
  });
});
