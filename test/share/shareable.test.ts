import { expect, test } from 'vitest';
import { sharingAnswer, sharingTable, sharingWarning } from '../../src/charts/sharing';
import { Random } from '../../src/numeric/random';
import { clamp, mean } from '../../src/numeric/summary';
import { contactList } from '../../src/results/lists';
import { sharingOf, sharingSpec, whyNotShareable } from '../../src/results/shareable';
import { simulateCourse } from '../../src/samples/course';
import { simulateRecords } from '../support/records';
import { testShared } from '../../src/study/share/jobs';
import { roundOutward } from '../../src/numeric/rounding';
import { outerSplits } from '../../src/study/fit/splits';
import { worded } from '../../src/text/say';
import { conducted, csv, resultsFrom, studyOf } from '../support/study';
import { running, scoredBy, trained } from '../support/terms';
import {
  LONE_RESOURCE,
  OUTLIER,
  RARE_LEVEL,
  resultsOfCourse,
  savedModel,
  savedText,
  unconducted,
} from './classes';

const spelledOut = (model) =>
  JSON.stringify(model, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));
const featuresOf = ({ predictors }) => predictors[0].preparation.columns.map(({ feature }) => feature);

/** A plain table whose mark follows from its first question. `change` may rewrite each row's cells. */
async function resultsOfTable({ students, questions = 3, change = (cells) => cells, draft = {} }) {
  const random = new Random('table');
  const rows = Array.from({ length: students }, (_, i) => {
    const answers = Array.from({ length: questions }, () => +(50 + 10 * random.normal()).toFixed(2));
    return [`S${1000 + i}`, ...change([...answers, +(answers[0] + 5 * random.normal()).toFixed(1)], i)];
  });
  const header = [
    'Student ID',
    ...Array.from({ length: questions }, (_, j) => `Entry item ${j}`),
    'Final mark',
  ];
  const settings = {
    outcome: { column: 'Final mark', passMark: 50 },
    stages: [0],
    columns: Object.fromEntries(header.slice(1, -1).map((name) => [name, { knownFrom: 0 }])),
    ...draft,
  };
  return unconducted(await studyOf({ 'class.csv': csv([header, ...rows]) }, settings));
}

test('the saved model is nearly as good as the full one, and says so beside the class average', async () => {
  const results = await conducted(simulateCourse({ students: 120 }), {
    stages: [0, 6, 12],
    decision: { stage: 6 },
  });
  const sharing = await sharingOf(results);
  const { shared, full } = sharing.stages.at(-1);
  expect(shared.students).toBe(full.students);
  expect(shared.figure).toBeLessThan(1.15 * full.figure.estimate);
  expect(shared.figure).toBeLessThan(0.75 * full.baseline);
  expect(sharing.model.stages.at(-1).expected.figure.estimate / shared.figure).toBeCloseTo(1, 1);
  expect(sharingWarning(sharing, 'mark')).toBeUndefined();
  expect(sharingAnswer(sharing, 'mark')).toMatch(
    /^Week 6: the saved model misses by [\d.]+ marks.*full model by/,
  );
  expect(sharingTable(sharing, 'mark').rows.map(({ marked }) => marked)).toEqual([false, true, false]);
});

test('a model from a class of 30 scores another class, with intervals that hold', async () => {
  const model = await savedModel(await resultsOfCourse('plain', { students: 30 }));
  const { study, scoreOf, runOf } = await conducted(
    simulateCourse({ students: 300, seed: 2 }),
    model.settings,
    { model },
  );
  expect(scoreOf('linear').figures.mae.estimate).toBeLessThan(0.75 * scoreOf('mean').figures.mae.estimate);
  const { lower, upper } = runOf('linear');
  const isCovered = study.roster.outcome.values.map((mark, row) =>
    Number(lower[row] <= mark && mark <= upper[row]),
  );
  expect(mean(isCovered)).toBeGreaterThan(0.8);
});

test('a fold’s predictions do not depend on its own outcomes', async () => {
  const results = await resultsOfCourse('awkward', { students: 60 }, { variables: { selection: 'lasso' } });
  const [{ roster }, spec] = [results.study, sharingSpec(results)];
  const { test: heldOut } = outerSplits(roster, spec)[0];
  const values = roster.outcome.values.map((mark, row) => (heldOut.includes(row) ? 100 - mark : mark));
  const changed = { ...roster, outcome: { kind: 'mark', values } };
  expect(testShared(changed, { spec, split: 0 })).toEqual(testShared(roster, { spec, split: 0 }));
});

test.each([{}, { missing: 'pmm' }, { missing: 'mean', within: 'Programme' }])(
  'it is small, the same each time, and holds nothing of an outlier, a rare level or a protected column (%j)',
  async (variables) => {
    const make = () => resultsOfCourse('awkward', { students: 120 }, { variables });
    const results = await make();
    const text = await savedText(results);
    expect(text).toBe(await savedText(await make()));
    expect(text.length).toBeLessThan(200_000);
    const model = await savedModel(results);
    for (const planted of [OUTLIER, RARE_LEVEL, LONE_RESOURCE, 'donors'])
      expect(spelledOut(model)).not.toContain(planted);
    const { columns } = model.stages[0].predictors[0].preparation;
    expect(columns.find(({ feature }) => feature === 'Entry points').spread).toBeLessThan(100);
    const numbers = spelledOut(model.stages[0].predictors[0].preparation)
      .match(/\d[\d.]*/g)
      .map(Number);
    expect(Math.max(...numbers)).toBeLessThan(1000);
    expect(featuresOf(model.stages[0])).not.toContain('Gender');
  },
);

test('where only a bend predicts, both the sender and the reader are warned', async () => {
  const change = (cells, i) => cells.with(-1, (80 - (cells[0] - 50) ** 2 / 10 + (i % 7)).toFixed(1));
  const results = await resultsFrom((await resultsOfTable({ students: 700, change })).study);
  const sharing = await sharingOf(results);
  const [{ shared, full }] = sharing.stages;
  expect(full.figure.estimate).toBeLessThan(0.5 * full.baseline);
  expect(shared.baseline).toBeCloseTo(full.baseline, 1);
  expect(sharingWarning(sharing, 'mark')).toMatch(/save the project/);
  expect(sharing.model.stages[0].expected.beatsBaseline).toBe(false);

  const weak = { ...sharing.stages[0], shared: { ...shared, figure: 0.9 * full.baseline } };
  expect(sharingWarning({ stages: [weak] }, 'mark')).toMatch(/less than half/);
});

test.each([
  ['1 to 5', (score) => clamp(Math.round((score - 20) / 10), 1, 5), [1, 5], 3],
  ['0 to 100', (score) => clamp(3 * score - 95, 2, 99).toFixed(1), [0, 100], 50],
])('with no scale stated, it predicts no mark outside %s', async (_, markOf, range, passMark) => {
  const change = (cells) => cells.with(-1, markOf(cells.at(-1)));
  const draft = { outcome: { column: 'Final mark', passMark } };
  const model = await savedModel(await resultsOfTable({ students: 200, change, draft }));
  const [predictor] = model.stages[0].predictors;
  expect([predictor.range, predictor.errors.ends.limits]).toEqual([range, range]);
});

test('neither its range nor its scale is anyone’s mark', async () => {
  const change = (cells, i) => cells.with(-1, [103.7, 1.3][i] ?? cells.at(-1));
  const draft = { outcome: { column: 'Final mark', passMark: 50, scale: [0, 103.7] } };
  const model = await savedModel(await resultsOfTable({ students: 40, change, draft }));
  expect(model.settings.outcome.scale).toEqual([0, 120]);
  const [low, high] = model.stages[0].predictors[0].range;
  expect([low > 1.3, high < 103.7]).toEqual([true, true]);
  expect([20, 100, 0.3, -13].map(roundOutward)).toEqual([20, 100, 0.3, -15]);
});

test.each([
  [{ method: 'knn' }, {}],
  [{ method: 'svm' }, { featureSets: ['clusters'] }],
  [{ method: 'forest' }, { variables: { missing: 'pmm' } }],
])(
  'whatever the decision used, it lists a term whose resources have other names (%j)',
  async (decision, more) => {
    const model = await savedModel(await trained(decision, { methods: ['mean'], ...more }));
    const log = (await running[1].text()).replace(/(File|Page|URL|Course): /g, 'Other $1: ');
    const lists = [];
    for (const files of [running, running.with(1, new File([log], running[1].name))]) {
      const { study, decision: applied } = await scoredBy(model, files);
      lists.push(await contactList(study, applied));
    }
    expect(lists[0].sizes.waiting).toBeGreaterThan(0);
    expect(lists[1].risks).toEqual(lists[0].risks);
  },
);

test('one telling column among forty is found', async () => {
  const { stages } = await sharingOf(await resultsOfTable({ students: 100, questions: 40 }));
  expect(stages[0].shared.figure).toBeLessThan(0.6 * stages[0].shared.baseline);
});

test('it follows the user’s selection and filling', async () => {
  const variables = { selection: 'forward-bic', forceIn: ['Entry item 1'], missing: 'constant', constant: 7 };
  const change = (cells, i) => (i % 10 ? cells : cells.with(1, ''));
  const [stage] = (
    await savedModel(await resultsOfTable({ students: 200, questions: 6, change, draft: { variables } }))
  ).stages;
  expect(new Set(featuresOf(stage))).toEqual(new Set(['Entry item 0', 'Entry item 1']));
  expect(stage.predictors[0].preparation.fillings).toContainEqual({
    feature: 'Entry item 1',
    kind: 'value',
    value: 7,
  });
});

test('days of leaving have no part in the fit of a yes/no outcome, which they may give away', async () => {
  const fitsBy = async (settings) =>
    (await savedModel(await resultsOfCourse('yes/no', { students: 60 }, settings))).stages.map(
      ({ predictors }) => predictors[0].members,
    );
  expect(await fitsBy({})).toEqual(await fitsBy({ leftAt: null, columns: { 'Left on': { ignored: true } } }));
});

async function recallGap(remedy) {
  const draft = { decision: { remedy, equalise: 'Gender' }, validation: { folds: 3 } };
  const model = await savedModel(unconducted(await studyOf(simulateRecords({ cohorts: 4 }), draft)));
  expect(model.stages.flatMap(featuresOf)).not.toContain('Exit interview');
  const { study, decision } = await conducted(simulateRecords({ seed: 2, cohorts: 8 }), model.settings, {
    model,
  });
  const { flagged, tested, atRisk } = await contactList(study, decision);
  const gender = study.roster.variables.find(({ name }) => name === 'Gender').values;
  const recall = (group) =>
    mean([...tested].filter((row) => atRisk[row] && gender[row] === group).map((row) => flagged[row]));
  return Math.abs(recall(0) - recall(1));
}

test(
  'it leaves out a leak, and its remedies narrow a gap in another year’s recall',
  { timeout: 60_000 },
  async () => {
    const gap = await recallGap('none');
    expect(await recallGap('group-cutoffs')).toBeLessThan(gap / 3);
    expect(await recallGap('reduction')).toBeLessThan(0.75 * gap);
  },
);

test('a small class gets a model without its remedy, and is told', async () => {
  const decision = { remedy: 'group-cutoffs', equalise: 'Gender' };
  const { model, dropsRemedy } = await sharingOf(
    await resultsOfCourse('plain', { students: 30 }, { decision }),
  );
  expect([dropsRemedy, model.settings.decision.remedy]).toEqual([true, 'none']);
  expect(model.stages.filter(({ rule }) => rule)).toEqual([]);
});

test.each([
  [{ students: 19 }, /19 students to learn from, and at least 20/],
  [{ students: 60, change: (cells, i) => (i < 4 ? cells : cells.with(-1, 100)) }, /only 4 students differ/],
])('a class that is too small is told so, and offered the project (%#)', async (shape, words) => {
  const results = await resultsOfTable(shape);
  expect(worded(whyNotShareable(results))).toMatch(words);
  await expect(sharingOf(results)).rejects.toThrow(/save the project/);
});
