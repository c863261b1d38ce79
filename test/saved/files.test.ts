import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reportHtml } from '../../src/export/report/html';
import { recipeAsRun } from '../../src/project/save';
import { shareableModel } from '../../src/results/shareable';
import { NO_MEMORY } from '../../src/results/weeks/memory';
import { withNote } from '../../src/roster/notes';
import { simulateCourse } from '../../src/samples/course';
import { keepResults } from '../../src/saved/keep';
import { readModel } from '../../src/saved/model-file';
import { projectFile, readProject } from '../../src/saved/project';
import { readRecipe, recipeText } from '../../src/saved/recipe';
import { worded } from '../../src/text/say';
import { fullModel } from '../support/full-model';
import { prepared } from '../support/study';
import { PLANTED, running, SHAPE, trained } from '../support/terms';

test('a recipe, a model and both reports hold no student’s row, name or id', async () => {
  const results = await trained({ remedy: 'group-cutoffs' });
  const { study } = results;
  const model = await shareableModel(results);
  const report = (form) =>
    reportHtml({
      locale: 'en-GB',
      ...results,
      form,
      minimumCount: 10,
      files: study.data.files,
      inputs: study.data.inputs,
      fingerprints: [],
      variations: 1,
    });
  const spelledOut = JSON.stringify(model, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));
  const texts = [
    recipeText(recipeAsRun(results)),
    spelledOut,
    await report('summary'),
    await report('technical'),
  ];
  expect(study.roster.identity.flatMap(({ values }) => values)).toContain('Zebedee 1010007');
  for (const text of texts)
    for (const planted of PLANTED) expect(text).not.toMatch(new RegExp(`(?<![\\d.])${planted}(?!\\d)`));
  expect(texts[3]).toMatch(/Engagement clusters/);
  expect(texts[3]).not.toMatch(/<script|NaN|undefined/);
});

test('a project keeps everything', async () => {
  const results = await trained({}, { methods: ['linear'] });
  const { study } = results;
  const rest = {
    draft: study.data.inputs.draft,
    studied: recipeAsRun(results),
    byHand: { matches: [], excluded: ['x'] },
    notes: withNote([], study.roster, 1, 'Ring them.'),
    results: await keepResults(results),
    memory: NO_MEMORY,
    tried: [1, 2],
  };
  const { files, ...opened } = await readProject(
    new File([await projectFile({ ...rest, files: running })], 'a.earlymark'),
  );
  expect(opened).toEqual(rest);
  expect(await files[1].text()).toBe(await running[1].text());
});

const sample = (name) => readFileSync(`test/formats/1/${name}`);

test.each([
  [(text) => text.slice(0, -50), /damaged or cut short/],
  [(text) => text.replace('"intercept":', '"intercept":1'), /damaged/],
  [(text) => text.replace('"earlymark":1', '"earlymark":3'), /newer Earlymark/],
])('a bad model gets a clear message (%#)', (spoil, message) => {
  expect(() => readModel(spoil(sample('sample.model.json').toString()), 'a.json')).toThrow(message);
});

test.each([
  ['{"earlymark":1,"tables":[],"mehtods":[]}', /“mehtods” is not a setting/],
  ['{"earlymark":1,"tables":[],"methods":["magic"]}', /“methods.0” is "magic"/],
  ['{"earlymark":1,"tables":[],"start":"3/4/2025"}', /YYYY-MM-DD/],
  ['{"earlymark":1}', /names no files/],
  ['{"earlymark":2}', /“terms” is missing/],
  ['{"earlymark":2,"terms":[],"knownFrom":{}}', /“knownFrom” is not a setting/],
  ['{"earlymark":3,"terms":[]}', /newer/],
  ['{"earlymark":', /not valid JSON/],
])('the recipe %s is refused with its cause', (text, message) =>
  expect(() => readRecipe(text, 'a.json')).toThrow(message),
);

test('a setting that its learner cannot work out may not be null', () => {
  const parsed = (boosting) =>
    readRecipe(JSON.stringify({ earlymark: 1, tables: [], settings: { boosting } }), 'a.json');
  expect(parsed({ rounds: null }).settings.boosting).toEqual({ rounds: null });
  expect(() => parsed({ rate: null })).toThrow(/rate/);
});

test('a model from a narrowed study says whom it learned from', async () => {
  const results = await trained({}, { methods: ['linear'], where: { Programme: ['Arts', 'Science'] } });
  const model = await fullModel(results);
  const { notes } = await prepared(simulateCourse({ ...SHAPE, seed: 2 }), model.settings, { model });
  expect(notes.map(worded).join()).toMatch(/only from students whose “Programme” is “Arts” or “Science”/);
});
