import { expect, test } from 'vitest';
import { pathThrough } from '../../src/charts/patterns/arc-routes';
import { layOut } from '../../src/charts/patterns/graph-layout';
import { effectsAnswer, effectsOf, sizeText } from '../../src/charts/variables/effects';
import { Random } from '../../src/numeric/random';
import { trialSpec } from '../../src/study/variables/trial-model';
import { csv, studyOf } from '../support/study';

/** Places all along an SVG path of lines and quadratic curves. */
function placesOn(path) {
  const pieces = path.match(/[MQL][^MQL]+/g).map((piece) => piece.slice(1).split(/[ ,]/).map(Number));
  return pieces.slice(1).flatMap((piece, i) => {
    const [from, bend, to] = [pieces[i].slice(-2), piece.slice(0, 2), piece.slice(-2)];
    return Array.from({ length: 21 }, (_, step) => step / 20).map((t) =>
      [0, 1].map((k) => (1 - t) ** 2 * from[k] + 2 * t * (1 - t) * bend[k] + t ** 2 * to[k]),
    );
  });
}

test.each([0, 0.05, 0.3].flatMap((density) => [0.2, 5].map((shape) => [density, shape])))(
  'no node overlaps another, and no arc leaves the drawing or passes behind a node, at density %d and shape %d',
  (density, shape) => {
    const random = new Random('arcs');
    const all = [...Array(14).keys()];
    const fitted = {
      nodes: all.map(() => ({ levels: Array(2 + random.integer(5)).fill('') })),
      network: {
        parents: all.map((to) => all.filter((from) => from < to && random.integer(100) < 100 * density)),
      },
      undirected: [],
    };
    const { width, height, boxes, lines } = layOut(fitted, all, { width: shape, height: 1 });
    const corners = boxes.flatMap((box) => [box, { x: box.x + box.width, y: box.y + box.height }]);
    const points = [...corners, ...lines.flatMap((line) => line.points)];
    expect(points.filter(({ x, y }) => !(x > 0 && x < width && y > 0 && y < height))).toEqual([]);
    const meet = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(boxes.map((a) => boxes.filter((b) => meet(a, b)).length)).toEqual(all.map(() => 1));
    const isBehind = ([x, y]) =>
      boxes.some((box) => meet(box, { x: x + 0.5, y: y + 0.5, width: -1, height: -1 }));
    expect(lines.filter(({ points }) => placesOn(pathThrough(points)).some(isBehind))).toEqual([]);
  },
);

test('effects are sorted by what a round step does, whatever the unit', async () => {
  const random = new Random('steps');
  const rows = Array.from({ length: 300 }, (_, i) => {
    const [travel, grant, noise] = [
      1000 * Math.round(40 + 12 * random.normal()),
      random.integer(2),
      random.normal(),
    ];
    return [
      `s${i}`,
      noise.toFixed(2),
      travel,
      grant,
      (30 + travel / 2000 + 4 * grant + 4 * random.normal()).toFixed(1),
    ];
  });
  const study = await studyOf(
    { 'a.csv': csv([['Student ID', 'Distance', 'Travel', 'Grant', 'Mark'], ...rows]) },
    {
      tables: [{ file: 'a.csv', id: ['Student ID'] }],
      outcome: { column: 'Mark', passMark: 50 },
      columns: { Travel: { knownFrom: 0 }, Grant: { knownFrom: 0 } },
    },
  );
  const effects = effectsOf(await study.run('structure', trialSpec(study)));
  expect(effects.map(({ name }) => name)).toEqual(['Travel', 'Grant', 'Distance']);
  expect(effects.slice(0, 2).map(({ step }) => step)).toEqual([10000, 1]);
  expect(effects[0].size.estimate).toBeCloseTo(5, 0);
  expect(effectsAnswer(study, effects)).toMatch(
    /“Travel”.*each rise of 10000 goes with a mark that is higher by [45]\.\d\d\./,
  );
});

test('the rounding of steps does not decide which effect is the strongest', () => {
  const coefficient = (name, estimate, spread, step) => ({
    name,
    spread,
    step,
    estimate: { estimate, lower: 0.9 * estimate, upper: 1.1 * estimate },
  });
  const coefficients = [coefficient('Weaker', 0.11, 10.4, 10), coefficient('Stronger', 0.14, 9.8, 5)];
  expect(effectsOf({ coefficients }).map(({ name }) => name)).toEqual(['Stronger', 'Weaker']);
});

test('the strongest level is named with the one that it is measured from', async () => {
  const rows = Array.from({ length: 120 }, (_, i) => {
    const programme = ['Eng', 'Eng', 'Law', 'Nurs'][i % 4];
    return [`S${i}`, programme, (programme === 'Eng' ? 35 : 50) + ((i * 7) % 37)];
  });
  const study = await studyOf(
    { 'a.csv': csv([['Student ID', 'Programme', 'Mark'], ...rows]) },
    { outcome: { column: 'Mark', passMark: 50 }, columns: { Programme: { knownFrom: 0 } } },
  );
  const effects = effectsOf(await study.run('structure', trialSpec(study)));
  expect(effectsAnswer(study, effects)).toMatch(
    /higher by 1\d\.\d\. The comparison is with “Programme: Eng”\./,
  );
});

test('an odds ratio keeps the digits that matter', () => {
  const study = { roster: { outcome: { kind: 'risk' } } };
  const shown = [0.997434, 0.0432, 16.4, 1e-5].map((ratio) => sizeText(study, Math.log(ratio)));
  expect(shown).toEqual(['1.00', '0.043', '16', 'under 0.001']);
});
