import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calibrate, fitCalibration } from '../../src/evaluate/calibration';
import { calibrationBins, coarsened, curvePoints } from '../../src/evaluate/curves';
import { estimateOf, shareAmong, shareEstimate } from '../../src/evaluate/estimate';
import { assignFolds } from '../../src/evaluate/folds';
import { metrics } from '../../src/evaluate/metrics';
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { mean } from '../../src/numeric/summary';
import reference from '../reference/evaluate.json';
import data from '../reference/learners-data.json';

const normals = (count, random) => new Float64Array(count).map(() => random.normal());

test.each(Object.entries(reference.metrics))('%s agrees with scikit-learn', (name, value) => {
  const given = ['mae', 'rmse', 'r2'].includes(name)
    ? [reference.predicted, data.mark]
    : [reference.risks, data.risk];
  expect(metrics[name].measure(...given.map((each) => Float64Array.from(each))).value).toBeCloseTo(value, 12);
});

test.each(['roc', 'pr', 'brier'])('the interval of %s covers its true value', (name) => {
  const sample = (count, random) => {
    const risks = normals(count, random).map((score) => sigmoid(1.5 * score - 1));
    return metrics[name].measure(
      risks,
      risks.map((risk) => +(random.uniform() < risk)),
    );
  };
  const truth = sample(200_000, new Random('truth')).value;
  const intervals = Array.from({ length: 300 }, (_, seed) =>
    estimateOf(sample(400, new Random(seed)), allRows(400)),
  );
  const covered = mean(intervals.map(({ lower, upper }) => +(lower <= truth && truth <= upper)));
  expect(covered).toBeGreaterThan(0.9);
  expect(covered).toBeLessThan(0.99);
});

test.each([0, 12, 40])('a share of %i in 40 people is as uncertain with three rows for each', (hits) => {
  const people = allRows(120).map((row) => row % 40);
  const found = shareAmong(
    people.map((person) => +(person < hits)),
    people,
  );
  for (const [key, value] of Object.entries(shareEstimate(hits, 40)))
    expect(found[key]).toBeCloseTo(value, 12);
});

test('calibration makes 30% mean three in ten', () => {
  const random = new Random(1);
  const raw = normals(20_000, random);
  const actual = raw.map((score) => +(random.uniform() < sigmoid(0.5 * score - 1.5)));
  for (const { predicted, observed } of calibrationBins(
    calibrate(fitCalibration(raw, actual, false), raw),
    actual,
    allRows(20_000),
  )) {
    expect(Math.abs(predicted - observed.estimate)).toBeLessThan(0.03);
  }
});

test('folds keep groups together, and none is empty', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(30), { minLength: 1, maxLength: 80 }),
      fc.integer({ min: 2, max: 10 }),
      (groups, count) => {
        const folds = assignFolds(groups, count, new Random(1));
        groups.forEach((group, row) => expect(folds[row]).toBe(folds[groups.indexOf(group)]));
        expect(new Set(folds).size).toBe(Math.min(count, new Set(groups).size));
      },
    ),
    { seed: 1 },
  );
});

test('a coarsened curve has no small step', () => {
  const points = coarsened(curvePoints(Float64Array.from(reference.risks), Float64Array.from(data.risk)), 10);
  expect(points.length).toBeGreaterThan(2);
  points.slice(1).forEach(({ flagged, caught }, i) => {
    expect(
      Math.min(caught - points[i].caught, flagged - caught - points[i].flagged + points[i].caught),
    ).toBeGreaterThanOrEqual(10);
  });
});
