import { expect, test } from 'vitest';
import { modelText, readModel } from '../../src/saved/model-file';
import { differencesOf, explain } from '../../src/results/explain';
import { contactList } from '../../src/results/lists';
import { resultsFile } from '../../src/export/results-file';
import { simulateCourse } from '../../src/samples/course';
import { importanceOf } from '../../src/study/compare/importance';
import { givenPredictor } from '../../src/study/runs';
import { NO_INPUTS } from '../../src/project/inputs';
import { worded } from '../../src/text/say';
import { fullModel } from '../support/full-model';
import { conducted, fitsMade } from '../support/study';
import { running, scoredBy, SHAPE, trained } from '../support/terms';

const throughFile = async (results) => readModel(modelText(await fullModel(results)), 'a.json');
const listOf = ({ study, decision }) => contactList(study, decision);
const fileOf = async (results) => JSON.parse(await (await resultsFile(results, NO_INPUTS)).text());
const ownKeys = (ids) => ids.map((id) => id.split('|').at(-1));

test.each(['none', 'group-cutoffs', 'reduction'])(
  'a model just fitted and the same model from a file give identical listings (%s)',
  async (remedy) => {
    const before = await trained({ remedy });
    const after = await scoredBy(await throughFile(before));
    const [was, is] = await Promise.all([before, after].map(listOf));
    const past = SHAPE.students;
    expect([is.run.spec.stage.number, is.remedy]).toEqual([3, remedy]);
    for (const key of ['predictions', 'lower', 'upper'])
      expect(is.run[key]).toEqual(was.run[key].slice(past));
    for (const key of ['risks', 'flagged']) expect(is[key]).toEqual(was[key].slice(past));

    const [first] = await explain(before.study, was.run, [past]);
    const [second] = await explain(after.study, is.run, [0]);
    expect({ ...second, row: past }).toEqual(first);

    const [written, again] = await Promise.all([before, after].map(fileOf));
    // Only a study has a tested list to correct the expected catch by.
    expect(again.list.expected.lower).toBeLessThan(written.list.expected.caught);
    expect(again.list.expected.upper).toBeGreaterThan(written.list.expected.caught);
    expect({ ...again.list, students: ownKeys(again.list.students) }).toEqual({
      ...written.list,
      expected: again.list.expected,
      // Only past students can rule out a reason that reads backwards.
      facts: written.list.facts.map((own) => expect.arrayContaining(own.slice(0, 1))),
      students: ownKeys(written.list.students),
    });
  },
);

test('scoring fits nothing, and measures a model on a finished term', async () => {
  const model = await throughFile(await trained({ remedy: 'reduction' }));
  const results = await conducted(simulateCourse({ ...SHAPE, seed: 3 }), model.settings, { model });
  const { study, scoreOf } = results;
  const list = await listOf(results);
  await Promise.all([
    fileOf(results),
    explain(study, list.run, [list.tested[0]]),
    importanceOf(study, list.run.spec),
  ]);
  expect(scoreOf('auto').figures.mae.estimate).toBeLessThan(scoreOf('mean').figures.mae.estimate);
  expect([...new Set(study.jobsRun)].sort()).toEqual([
    'compareRuns',
    'explainRows',
    'fairScores',
    'orderStudents',
    'permuteRows',
    'scoreRows',
    'writeResults',
  ]);
});

test('the model behind the list is fitted once, and no other leaves its worker', async () => {
  const results = await trained();
  const { study, evidence } = results;
  const fits = fitsMade(study).length;
  const list = await listOf(results);
  await Promise.all([explain(study, list.run, list.waiting.subarray(0, 3)), differencesOf(study, list)]);
  expect(fitsMade(study)).toHaveLength(fits);
  expect(evidence.runs.filter(({ final }) => final?.predictor).map(({ spec }) => spec)).toEqual([
    list.run.spec,
  ]);
});

test('where resources have other names, a model goes by habits and says so', async () => {
  const log = (await running[1].text()).replace(/(File|Page|URL|Course): /g, 'Other $1: ');
  const model = await fullModel(await trained());
  const { study, runOf } = await scoredBy(model, running.with(1, new File([log], running[1].name)));
  const { spec } = runOf('auto');
  expect(givenPredictor(study.roster, model, spec).featureSet).toBe('habits');
  expect(study.data.notes.map(worded).join()).toMatch(/no match/);
});

test('the results file lists the current students, most concerning first', async () => {
  const results = await trained({ capacity: 10 });
  const { list, bestStage, runs } = await fileOf(results);
  const { predictions } = runs.find(({ method, stage }) => method === 'auto' && stage === 3);
  expect(list.students).toHaveLength(predictions.slice(SHAPE.students).filter(Number.isFinite).length);
  expect(list.listed).toEqual(list.students.map((_, place) => place < 10));
  expect(list.risk).toEqual(list.risk.toSorted((a, b) => b - a));
  expect(new Set(list.stage)).toEqual(new Set([3]));
  expect(bestStage).toBe(results.best.act?.stage.number ?? null);
});

test('of two running terms, the one that is behind stays on the list', async () => {
  const classOf = (name, more) =>
    simulateCourse({ students: 40, weeks: 6, dueWeeks: [], ...more }).map(
      (file) => new File([file], `${name} ${file.name}`),
    );
  const parts = [
    ['Past', classOf('past'), undefined],
    ['Behind', classOf('behind', { seed: 2, start: '2026-09-07', weeksSoFar: 2, leaving: 0 }), true],
    ['Ahead', classOf('ahead', { seed: 3, start: '2026-09-07', weeksSoFar: 4, leaving: 0 }), true],
  ];
  const terms = parts.map(([name, files, asOf]) => ({
    name,
    asOf,
    tables: files.map((each) => ({ file: each.name })),
  }));
  const list = await listOf(
    await conducted(
      parts.flatMap(([, files]) => files),
      { terms, methods: ['linear'] },
    ),
  );
  expect([list.run.spec.stage.number, list.waiting.length]).toEqual([2, 80]);
});
