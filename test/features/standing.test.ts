import { expect, test } from 'vitest';
import { standing } from '../../src/features/standing';
import { percentiles } from '../../src/numeric/percentiles';

test('percentiles are within each group, share ties and keep blanks', () => {
  expect([...percentiles([5, 1, 5, NaN, 9, 7], [0, 0, 0, 0, 1, 0])]).toEqual([50, 12.5, 50, NaN, 50, 87.5]);
});

test('standing is among a student’s own class', () => {
  // In the first class, two of three have done the essay and one the quiz. The second class has done nothing.
  const marks = {
    items: [
      { classIndex: 0, weight: 30 },
      { classIndex: 0, weight: 10 },
    ],
    classOf: Int32Array.of(0, 0, 0, 1),
    start: Uint32Array.of(0, 2, 3, 3, 3),
    item: Uint32Array.of(0, 1, 0),
    score: Float64Array.of(40, NaN, 80),
    day: Float64Array.of(3, 9, 5),
  };
  const found = Object.fromEntries(
    standing(marks, 4).map(({ name, values }) => [name, Array.from(values, (value) => +value.toFixed(2))]),
  );
  expect(found).toEqual({
    'marks/behind': [0, 0.33, 1, 0],
    'marks/ahead': [1, 0.33, 0, 0],
    'marks/markPlace': [25, 75, NaN, NaN],
    'marks/handInPlace': [37.5, 75, NaN, NaN],
    'marks/pointsPlace': [50, 83.33, 16.67, 50],
  });
});

test('points count alike in a class whose work has no weights', () => {
  const marks = {
    items: [
      { classIndex: 0, weight: 30 },
      { classIndex: 1, weight: NaN },
    ],
    classOf: Int32Array.of(0, 0, 1, 1),
    start: Uint32Array.of(0, 1, 2, 3, 4),
    item: Uint32Array.of(0, 0, 1, 1),
    score: Float64Array.of(10, 90, 10, 90),
    day: new Float64Array(4),
  };
  expect([...standing(marks, 4).at(-1).values]).toEqual([25, 75, 25, 75]);
});
