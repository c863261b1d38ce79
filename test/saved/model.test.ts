import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unpack } from '../../src/saved/codec';
import { modelText, readModel } from '../../src/saved/model-file';
import { readProject } from '../../src/saved/project';
import { methodNames } from '../../src/methods/methods';
import { modelOf, modelStageOf } from '../../src/results/full-model';
import { contactList } from '../../src/results/lists';
import { resultsOf } from '../../src/results/results';
import { simulateRecords } from '../support/records';
import { parseModel } from '../../src/saved/model';
import { NO_EVIDENCE } from '../../src/study/conduct';
import { fullModel } from '../support/full-model';
import { conducted, studyOf } from '../support/study';
import { trained } from '../support/terms';

const sample = (name) => readFileSync(`test/formats/1/${name}`);
const contentOf = (name) => unpack('model', sample(`${name}.model.json`).toString(), 'a.json').content;
const spelledOut = (model) => JSON.stringify(model, (_, value) => (ArrayBuffer.isView(value) ? 0 : value));

// The first has members of an earlier pool, and the second has limits on its columns.
test.each(['sample', 'limited'])(
  'a model of format 1 gives the predictions that it gave: %s',
  async (name) => {
    const project = await readProject(new File([sample(`${name}.project.earlymark`)], 'a.earlymark'));
    const model = readModel(sample(`${name}.model.json`).toString(), 'a.json');
    const [, term] = project.draft.terms;
    const { study, decision } = await conducted(
      project.files,
      { ...model.settings, terms: [term] },
      { model },
    );
    const list = await contactList(study, decision);
    const { final } = project.results.runs.find(({ spec }) => spec.method === 'auto');
    expect(list.run.predictions).toEqual(final.predictions);
    expect(list.remedy).toBe('group-cutoffs');
    expect(spelledOut(model.stages)).not.toMatch(/"(label|Regression|Extra trees|Week 2|Overall activity)"/);
  },
);

test('format 1’s names for groups become ids', () => {
  const content = contentOf('limited');
  const { cutoffs } = content.stages[0].rule;
  cutoffs.standings = ['Female', '3 smaller groups together', 'Not recorded'].map((name) => [
    name,
    cutoffs.usual,
  ]);
  const { rule } = parseModel(content, 1).stages[0];
  expect(rule.column).toBe('Gender');
  expect(rule.cutoffs.standings.map(([id]) => id)).toEqual([
    'level:Female',
    'smaller:3',
    'blank',
    'level:Not recorded',
  ]);
});

const institution = studyOf(simulateRecords({ students: 60 }), {
  settings: { bart: { burnIn: 20, draws: 30 }, neural: { iterations: 5 } },
  variables: { missing: 'pmm' },
});

test.each(methodNames)(
  'a model of %s passes its schema whole, and not with a column too few',
  async (method) => {
    const study = await institution;
    const results = resultsOf(
      {
        ...study,
        recipe: { ...study.recipe, decision: { ...study.recipe.decision, method, remedy: 'reduction' } },
      },
      NO_EVIDENCE,
    );
    const model = modelOf(results, [await modelStageOf(results, study.roster.stages[1])]);
    expect(readModel(modelText(model), 'a.json').stages).toEqual(model.stages);
    expect(spelledOut(model)).not.toMatch(/"(methods|features|study|common)\./);

    const short = structuredClone(model);
    for (const member of short.stages[0].predictors[0].members) member.columns = [];
    expect(!!parseModel(short, 2)).toBe(method === 'mean');
  },
);

test('a model on clusters passes its schema whole', async () => {
  const results = await trained(
    { method: 'linear' },
    { methods: ['mean'], featureSets: ['clusters'], stages: [3] },
  );
  const model = await fullModel(results);
  expect(model.stages[0].predictors[0].preparation.clustering.best).toBeDefined();
  expect(parseModel(model, 2).stages).toEqual(model.stages);
});

const firstSplit = ({ column }) => column.findIndex((each) => each >= 0);

test.each([
  ['a tree that loops', ({ trees }) => (trees.left[firstSplit(trees)] = firstSplit(trees))],
  ['a branch past the end', ({ trees }) => (trees.left[firstSplit(trees)] = trees.left.length - 1)],
  ['a split on no column', ({ trees }) => (trees.column[firstSplit(trees)] = 999)],
  ['a root given twice', ({ trees }) => (trees.roots[1] = trees.roots[0])],
  ['a coefficient that is no number', ({ predictor }) => (predictor.members[0].model.coefficients[0] = NaN)],
  ['an unknown learner', ({ predictor }) => (predictor.members[0].method = 'constructor')],
  ['a column past the end', ({ predictor }) => (predictor.members[0].columns[0] = 999)],
  ['limits for other columns', ({ predictor }) => (predictor.preparation.limits.lows = new Float64Array(1))],
  ['no way to a risk', ({ predictor }) => delete predictor.errors],
  ['no predictor', ({ own }) => (own.predictors = [])],
  ['a stage without end', ({ own }) => (own.stage.endDay = 1e12)],
  ['a curve cut short', ({ own }) => own.rule.cutoffs.usual.pop()],
])('a model with %s is refused, in either format', (_, spoil) => {
  for (const [format, content] of [
    [1, contentOf('limited')],
    [2, parseModel(contentOf('limited'), 1)],
  ]) {
    expect(parseModel(content, format)).toBeDefined();
    const [own] = content.stages;
    const [predictor] = own.predictors;
    spoil({ own, predictor, trees: predictor.members[1].model });
    expect(parseModel(content, format)).toBeUndefined();
  }
});

test.each([[null], [1], [[]], [{}], [{ stages: [null] }]])('%j is no model', (content) => {
  expect([1, 2].map((format) => parseModel(content, format))).toEqual([undefined, undefined]);
});
