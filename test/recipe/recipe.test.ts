import { expect, test } from 'vitest';
import { recipeAsRun } from '../../src/project/save';
import { analysesOf } from '../../src/results/analyses';
import { simulateRecords } from '../support/records';
import { readRecipe, recipeText } from '../../src/saved/recipe';
import { networkTask } from '../../src/study/patterns/network';
import { planStudy } from '../../src/study/plan';
import { CLASS, gradebooks, table } from '../support/exports';
import { conducted, csv, hindrance, prepared, studyOf } from '../support/study';

const files = simulateRecords({ students: 60 });

const slipIn = async (draft) => hindrance(await prepared(files, draft, { recipeFile: 'a.json' }));

test('a saved recipe states its defaults, and opens as the same study', async () => {
  const before = await conducted(files, { methods: ['linear'], variables: { missing: undefined } });
  const saved = readRecipe(recipeText(recipeAsRun(before)), 'a.json');
  expect(saved).toMatchObject({
    minimumCount: 10,
    variables: { missing: 'mean', constant: 0, selection: 'none' },
    network: { search: 'tabu', score: 'bic', maxParents: 5, binning: 'frequency', bins: 3 },
  });
  const after = await conducted(files, saved);
  expect(planStudy(after.study)).toEqual(planStudy(before.study));
  expect(networkTask(after.study)).toEqual(networkTask(before.study));
  const results = await analysesOf(after);
  expect([results.network, results.selected]).toEqual([undefined, undefined]);
});

test('a recipe that names a network gets it in the results', async () => {
  const results = await conducted(files, { methods: ['mean'], network: { search: 'naive' } });
  expect((await analysesOf(results)).network.arcs).toContainEqual(['Status', 'Programme']);
});

test('the marking delay that was used is written out', async () => {
  const marks = {
    'students.csv': table('Student ID|Final mark', (s) => [s.id, s.total]),
    'marks.csv': csv([
      ['Student ID', 'assessment', 'day submitted', 'score'],
      ...CLASS.flatMap(({ id }, i) => ['A', 'B'].map((item) => [id, item, 4, 40 + i])),
    ]),
  };
  expect((await studyOf(marks)).recipe.markingDelay.marksTable).toBe(7);
  expect(
    (await studyOf({ 'a.csv': gradebooks['Gradescope grades'] }, { start: '2025-03-03' })).recipe.markingDelay
      .gradebook,
  ).toBe(7);
});

test.each([
  { variables: ['Programme', 'Entry graed'] },
  { require: [['Entry graed', 'Status']] },
  { forbid: [['Programme', 'Entry graed']] },
  { order: ['Entry graed'] },
  { cuts: { 'Entry graed': { at: [12] } } },
])('a misspelt name in the network’s %j is refused by name', async (network) => {
  expect(await slipIn({ network })).toMatch(/the column “Entry graed”. Check the spelling/);
});

test('a name that is nearly right is refused, and not silently left out', async () => {
  expect(await slipIn({ network: { variables: ['Programme', 'Entry  grade '] } })).toMatch(
    /Check the spelling/,
  );
  expect(await slipIn({ variables: { forceIn: ['Entry  grade '] } })).toMatch(/Check the spelling/);
});

test('a network takes the outcome, and a column that its stage does not yet know, without complaint', async () => {
  const network = {
    stage: 0,
    variables: ['Programme', 'Mean grade 1st sem'],
    require: [['Programme', 'Status']],
  };
  const study = await studyOf(files, { network });
  const { nodes } = await study.run('fitNetwork', networkTask(study));
  expect(nodes.map(({ name }) => name)).toEqual(['Programme', 'Status']);
});
