import { expect, test } from 'vitest';
import { bandName } from '../../src/wording/risks';

const EDGES = [0, 0.05, 0.3, 0.5, 0.7, 0.8, Infinity];
const bands = EDGES.slice(1).map((to, i) => ({
  from: EDGES[i],
  to,
  meanRisk: (EDGES[i] + Math.min(1, to)) / 2,
  cameTrue: { lower: 0, upper: 1 },
}));
const namesWithin = (least, most) => bands.map((band) => bandName({ bands, least, most }, band));

test('a band is named by the risks that its students are shown', () => {
  expect(namesWithin(0.1, 0.6)).toEqual([
    'under 10%',
    'under 10% to 30%',
    '30% to 50%',
    '50% to over 60%',
    'over 60% (part 2 of 2)',
    'over 60% (part 1 of 2)',
  ]);
  const wide = namesWithin(0.01, 0.95);
  expect([wide[0], wide.at(-1)]).toEqual(['under 5%', '80% or more']);
});
