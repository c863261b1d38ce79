import { expect, test } from 'vitest';
import { principalComponents } from '../../src/numeric/components';
import { ones } from '../../src/numeric/rows';
import { fitScaling } from '../../src/numeric/scaling';
import { adjusted, testAgainst } from '../../src/variables/association';
import { stepwise } from '../../src/variables/stepwise';
import data from '../reference/learners-data.json';
import reference from '../reference/statistics.json';
import { expectClose, matrixOf } from '../support/learners';

const matrix = matrixOf(data.columns);
const x = matrix.columns;
const outcome = (kind) => ({ kind, values: Float64Array.from(data[kind]) });
const level = { values: x[5].map((value, row) => value + 2 * x[6][row]), levels: ['a', 'b', 'c'] };
const choice = (kind) => ({
  matrix,
  outcome: outcome(kind),
  variables: [[0], [1], [2], [3], [4], [5, 6], [7]],
  forced: [],
});

test.each([
  ['chiSquare', 'chi-square', level, 'risk'],
  ['fisher', 'fisher', { values: x[4].map((count) => +(count >= 2)) }, 'risk'],
  ['welch', 'welch', { values: x[1] }, 'risk'],
  ['welchOfMarks', 'welch', { values: x[7] }, 'mark'],
  ['anova', 'anova', level, 'mark'],
  ['correlation', 'correlation', { values: x[1] }, 'mark'],
])('%s is chosen, and agrees with R', (name, label, column, kind) => {
  const { test: chosen, p } = testAgainst(column, outcome(kind));
  expect(chosen).toBe(label);
  expect(p / reference.tests[name]).toBeCloseTo(1, 6);
});

test('adjusted p-values and principal components agree with R', () => {
  expectClose(adjusted(Object.values(reference.tests)), reference.adjusted, 1e-8);
  expectClose(
    principalComponents(matrix, ones(100), fitScaling(x, ones(100), 'all')).shares,
    reference.components,
    1e-8,
  );
});

test.each(reference.steps)(
  '$direction by $criterion agrees with step, for a $kind',
  ({ kind, direction, criterion, kept, deviance }) => {
    const found = stepwise(choice(kind), direction, criterion);
    expect(found.kept).toEqual(kept);
    expect(found.deviance / deviance).toBeCloseTo(1, 6);
  },
);

test.each(['forward', 'backward', 'stepwise'])(
  '%s by p-value keeps the real variables and the forced one',
  (direction) => {
    expect(stepwise({ ...choice('mark'), forced: [3] }, direction, 'p').kept).toEqual([0, 2, 3, 5, 6]);
  },
);

test.each(['forward', 'backward'])('%s survives separation', (direction) => {
  const separated = {
    ...choice('risk'),
    outcome: { kind: 'risk', values: x[2].map((value) => +(value > 5)) },
  };
  expect(stepwise(separated, direction, 'bic').kept).toEqual([2]);
});
