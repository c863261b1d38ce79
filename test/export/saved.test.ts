import { readFileSync } from 'node:fs';
import { read } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { csvFile } from '../../src/export/csv';
import { reportHtml } from '../../src/export/report/html';
import { buildModel, modelText, readModel, whyNotShareable } from '../../src/export/saved/model';
import { projectFile, readProject } from '../../src/export/saved/project';
import { recipeText, resolvedRecipe } from '../../src/export/saved/recipe';
import { workbookFile } from '../../src/export/workbook';
import { simulateCourse } from '../../src/samples/course';
import { contactList } from '../../src/study/decision/lists';
import { decisionSettings } from '../../src/study/decision/settings';
import { parseRecipe } from '../../src/study/recipe/parse';
import { conducted, prepared } from '../support/study';

const SHAPE = { students: 120, weeks: 5, dueWeeks: [1] };
const tablesOf = (files) => files.map(({ name }) => ({ file: name }));
const running = simulateCourse({ ...SHAPE, seed: 2, start: '2026-09-07', weeksSoFar: 3, prefix: 'now' });
const now = { name: 'Now', tables: tablesOf(running), asOf: '2026-09-27' };
const PLANTED = ['Zebedee', '1010007', 's1010007@', '431.0625', 'Palaeography'];

async function finishedTerm() {
  const files = simulateCourse(SHAPE);
  const texts = await Promise.all(files.map((file) => file.text()));
  const planted = texts.map((text) =>
    text
      .replaceAll(/Student([ ,]1010007)/g, 'Zebedee$1')
      .replace(/^1010007,\w+,(\w+),\d+/m, '1010007,Palaeography,$1,431.0625'),
  );
  return files.map(({ name }, i) => new File([planted[i]], name));
}

async function trained(decision = {}, more = {}) {
  const files = await finishedTerm();
  const draft = {
    terms: [{ name: 'Then', tables: tablesOf(files) }, now],
    stages: [0, 3, 4],
    validation: { folds: 3 },
    decision,
    ...more,
  };
  return conducted([...files, ...running], draft);
}

const scoredBy = (model, files = running) => conducted(files, { ...model.recipe, terms: [now] }, { model });

test.each(['none', 'group-cutoffs', 'reduction'])(
  'a saved model scores and lists a new term exactly as before (%s)',
  async (remedy) => {
    const before = await trained({ remedy });
    const after = await scoredBy(
      readModel(modelText(await buildModel(before.study, before.evidence)), 'a.json'),
    );
    const [was, is] = await Promise.all(
      [before, after].map(({ study, evidence }) => contactList(study, decisionSettings(study, evidence))),
    );
    expect([is.run.spec.stage.number, is.remedy]).toEqual([3, remedy]);
    for (const key of ['predictions', 'lower', 'upper']) expect(is.run[key]).toEqual(was.run[key].slice(120));
    expect(is.flagged).toEqual(was.flagged.slice(120));
  },
);

test('where resources have other names, a saved model goes by habits and says so', async () => {
  const before = await trained();
  const renamed = running.with(
    1,
    new File([(await running[1].text()).replace(/(File|Page|URL|Course): /g, 'Other $1: ')], running[1].name),
  );
  const { study, runOf } = await scoredBy(await buildModel(before.study, before.evidence), renamed);
  expect(runOf('auto').spec.featureSet).toBe('habits');
  expect(study.data.notes.join()).toMatch(/no match/);
});

test('a recipe, a model and both reports hold no student’s row, name or id', async () => {
  const { study, evidence } = await trained({ remedy: 'group-cutoffs' });
  const model = await buildModel(study, evidence);
  const report = (form) =>
    reportHtml({
      study,
      evidence,
      form,
      minimumCount: 10,
      files: study.data.files,
      fingerprints: [],
      variations: 1,
    });
  const spelledOut = JSON.stringify(model, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));
  const texts = [
    recipeText(resolvedRecipe(study, evidence)),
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

test.each([
  [{ method: 'knn' }, {}],
  [{ method: 'forest' }, {}],
  [{}, { variables: { missing: 'pmm' } }],
])('what is made of students’ rows is not saved as a model (%#)', async (decision, more) => {
  const { study, evidence } = await trained(decision, { methods: ['mean'], ...more });
  expect(whyNotShareable(study, evidence)).toMatch(/project file/);
  await expect(buildModel(study, evidence)).rejects.toThrow(/cannot be saved/);
});

test('a project keeps everything', async () => {
  const { study, evidence } = await trained({}, { methods: ['linear'] });
  const rest = {
    draft: JSON.parse(JSON.stringify(study.recipe)),
    byHand: { matches: [], excluded: ['x'] },
    notes: [['1', 'Ring them.']],
    runs: evidence.runs.map(({ spec, folds }) => ({ spec, folds })),
    tried: [1, 2],
  };
  const { files, ...opened } = await readProject(
    new File([await projectFile({ ...rest, files: running })], 'a.earlymark'),
  );
  expect(opened).toEqual(rest);
  expect(await files[1].text()).toBe(await running[1].text());
});

const sample = (name) => readFileSync(`test/formats/1/${name}`);

// The second has a blend with limits on its columns, and folds with outlines.
test.each(['sample', 'limited'])(
  'format 1 opens, and its model gives the predictions that it gave when saved: %s',
  async (name) => {
    const project = await readProject(new File([sample(`${name}.project.earlymark`)], 'a.earlymark'));
    const again = await conducted(
      project.files,
      parseRecipe(sample(`${name}.recipe.json`).toString(), 'a.json'),
    );
    expect(again.study.roster.ids).toHaveLength(60);
    const model = readModel(sample(`${name}.model.json`).toString(), 'a.json');
    const [, term] = project.draft.terms;
    const { runOf } = await conducted(project.files, { ...model.recipe, terms: [term] }, { model });
    expect(runOf('auto').predictions).toEqual(
      project.runs.find(({ spec }) => spec.method === 'auto').folds.at(-1).predictions,
    );
  },
);

test.each([
  [(text) => text.slice(0, -50), /damaged or cut short/],
  [(text) => text.replace('"intercept":', '"intercept":1'), /damaged/],
  [(text) => text.replace('"earlymark":1', '"earlymark":2'), /newer Earlymark/],
])('a bad model gets a clear message (%#)', (spoil, message) => {
  expect(() => readModel(spoil(sample('sample.model.json').toString()), 'a.json')).toThrow(message);
});

test.each([
  ['{"earlymark":1,"tables":[],"mehtods":[]}', /“mehtods” is not a setting/],
  ['{"earlymark":1,"tables":[],"methods":["magic"]}', /“methods.0” is "magic"/],
  ['{"earlymark":1,"tables":[],"start":"3/4/2025"}', /YYYY-MM-DD/],
  ['{"earlymark":1}', /“tables” is missing/],
  ['{"earlymark":2,"tables":[]}', /newer/],
  ['{"earlymark":', /not valid JSON/],
])('the recipe %s is refused with its cause', (text, message) =>
  expect(() => parseRecipe(text, 'a.json')).toThrow(message),
);

test('a cell that a spreadsheet would run is written as text', async () => {
  const rows = [['=6+1', '@a\nb', -3]];
  expect(await (await csvFile(['+a', 'b', 'c'], rows)).text()).toBe(`"'+a",b,c\r\n"'=6+1","'@a\nb",-3`);
  expect(
    read(await workbookFile({ header: ['a', 'b', 'c'], rows }).arrayBuffer()).Sheets.Students.A2,
  ).toMatchObject({ t: 's', v: '=6+1' });
});

test('a setting that its learner cannot work out may not be null', () => {
  const parsed = (boosting) =>
    parseRecipe(JSON.stringify({ earlymark: 1, tables: [], settings: { boosting } }), 'a.json');
  expect(parsed({ rounds: null }).settings.boosting).toEqual({ rounds: null });
  expect(() => parsed({ rate: null })).toThrow(/rate/);
});

test('a model from a narrowed study says whom it learned from', async () => {
  const { study, evidence } = await trained(
    {},
    { methods: ['linear'], where: { Programme: ['Arts', 'Science'] } },
  );
  const model = await buildModel(study, evidence);
  const { notes } = await prepared(simulateCourse({ ...SHAPE, seed: 2 }), model.recipe, { model });
  expect(notes[0]).toMatch(/only from students whose “Programme” is “Arts” or “Science”/);
});
