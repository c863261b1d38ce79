// The samples in test/formats were saved by the release of their format, from simulated data. They never change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contactList } from '../../src/results/lists';
import { runStudy } from '../../src/results/run-study';
import { restoreResults } from '../../src/saved/keep';
import { readProject } from '../../src/saved/project';
import { worded } from '../../src/text/say';
import { courseFiles } from '../support/course';
import { expectClose } from '../support/learners';
import { Session } from '../support/session';
import { fitsMade, studyFrom, variableIn } from '../support/study';

const sample = (path) => new File([readFileSync(`test/formats/${path}`)], path.split('/')[1]);

/** Opens and runs some files, as a drop on the page does. */
async function run(files) {
  const session = await Session.of();
  const { project } = await session.drop(files);
  expect(session.refusals).toEqual([]);
  const study = studyFrom(session.data);
  if (project) restoreResults(study, project.results);
  const { decision } = await runStudy(study);
  const list = await contactList(study, decision);
  const listed = study.roster.ids.filter((_, row) => list.flagged[row]);
  const byHand = session.data.files.flatMap(({ matchedBy }) => matchedBy.filter(({ how }) => how === 'hand'));
  return { session, study, list, listed, matched: byHand.length };
}

test('a project of format 1 keeps its zips, terms, notes, matches, exclusions and list', async () => {
  const { session, study, listed, matched } = await run([sample('1/zipped-terms.project.earlymark')]);
  expect(session.notes()).toEqual({
    'Then|1010002': 'Rang on Monday.',
    'Now|1030038': 'Missed Quiz 3. Ask why.',
  });
  expect(session.inputs.byHand.matches.map(({ term, person }) => [term, person?.key])).toEqual([
    [1, '1010003'],
    [1, undefined],
    [2, '1030003'],
    [2, undefined],
  ]);
  expect([matched, study.roster.ids.length, study.roster.ids.includes('Then|1010009')]).toEqual([
    2,
    79,
    false,
  ]);
  expect(listed.filter((id) => id.startsWith('Now'))).toEqual(
    [0, 5, 11, 13, 24, 33, 34, 39].map((number) => `Now|${1030000 + number}`),
  );
});

test('a note from format 1 outlasts a change of key', async () => {
  const session = await Session.of([sample('1/zipped-terms.project.earlymark')]);
  await session.set(['terms', 0, 'tables', 0, 'id'], ['Email address']);
  expect(session.notes()).toMatchObject({ 'Then|s1010002@example.edu': 'Rang on Monday.' });
});

test('a project of format 1 keeps a compound key, details, labels and named stages, and its fits', async () => {
  const { session, study, listed, matched } = await run([sample('1/compound-key.project.earlymark')]);
  expect(session.notes()).toMatchObject({
    'BBB|2014J|5002': 'Rang on Monday.',
    'BBB|2013J|5009': 'Missed Quiz 3. Ask why.',
  });
  expect(session.inputs.byHand.matches).toMatchObject([{ person: { key: '5003' }, inClass: 'aaa|2014j' }]);
  expect(variableIn(study, 'band')).toMatchObject({ label: 'Band', levels: ['3', 'Low'] });
  expect(study.roster.marks.items[0]).toMatchObject({ dueDay: 7, weight: 20 });
  expect([matched, study.roster.stages.map(({ name }) => name)]).toEqual([1, ['Start', 'Mid']]);
  expect(listed.map((id) => id.slice(-2)).join()).toBe('07,19,35,43,54,70,04,07');
  expect(fitsMade(study)).toEqual([]);
});

test('a project of format 1 that could not run opens with the cause set aside, and its rows’ notes', async () => {
  const session = await Session.of([sample('1/not-ready.project.earlymark')]);
  await session.answerAll();
  expect(session.data.setAside.map(({ cause }) => worded(cause))).toEqual([
    expect.stringMatching('Shoe size'),
  ]);
  expect(session.notes()).toEqual({ 3: 'Rang on Monday.', 89: 'Missed Quiz 3. Ask why.' });
});

test('a project of format 1 under a saved model keeps its list, note and match', async () => {
  const { session, listed, matched } = await run([sample('1/under-model.project.earlymark')]);
  expect([session.notes(), matched]).toEqual([{ 1030004: 'Emailed.' }, 1]);
  expect(listed.map((id) => id - 1030000)).toEqual([0, 4, 8, 18, 22, 24, 29, 33]);
});

test('a model of format 1 blanks no cohort of the files that it scores', async () => {
  const { session, study } = await run([sample('1/unobserved.project.earlymark')]);
  expect(session.data.setAside).toEqual([]);
  expect(variableIn(study, 'Campus visits').values.filter(Number.isNaN)).toHaveLength(0);
});

test('a hand-written recipe of format 1 has the defaults of its manual', async () => {
  const recipe = {
    earlymark: 1,
    tables: [{ file: 'grades.csv' }, { file: 'Background.csv' }, { file: 'log.csv' }],
    start: '2025-09-08',
    outcome: { column: 'course total (percentage)', passMark: 50 },
    knownFrom: { 'Entry points': 3 },
    protected: ['Tutorial'],
    labels: { 'Not there': 'No error' },
    decision: { capacity: 0.15 },
  };
  const { data } = await Session.of({ ...(await courseFiles()), 'a.json': JSON.stringify(recipe) });
  expect(data).toMatchObject({ status: 'ready', setAside: [] });
  expect(['Entry points', 'Gender', 'Tutorial'].map((name) => variableIn(data, name))).toMatchObject([
    { use: 'predictor', knownFrom: 3 },
    { use: 'predictor', knownFrom: 0 },
    { use: 'protected' },
  ]);
  expect(data.recipe).toMatchObject({
    methods: ['auto', 'mean'],
    markingDelay: { gradebook: 7, marksTable: 0 },
    decision: { capacity: 0.15, capacityIn: 'share', inResults: true, givenPrices: [] },
    network: { inResults: false },
  });
});

const currentIn = (listed) => listed.filter((id) => /102\d{4}$/.test(id)).map((id) => id.slice(-2));
const dataOfFormat2 = async () => (await readProject(sample('2/sample.project.earlymark'))).files;

test('a project of format 2 keeps its note, its match, what is set aside, and its fits', async () => {
  const { session, study, listed, matched } = await run([sample('2/sample.project.earlymark')]);
  expect([session.notes(), matched]).toEqual([{ 'This term|1020002': 'Rang on Monday.' }, 1]);
  expect(session.data.setAside.map(({ path }) => path)).toEqual([['columns', 'Gone']]);
  expect(currentIn(listed)).toEqual(['03', '05', '08', '10', '22', '23']);
  expect(fitsMade(study)).not.toContain('learnAndScore');
});

test('a recipe of format 2 fits its files with no question', async () => {
  const { data } = await Session.of([sample('2/sample.recipe.json'), ...(await dataOfFormat2())]);
  expect(data).toMatchObject({ status: 'ready', setAside: [], recipe: { stages: [0, 3] } });
  expect(['Band', 'Programme'].map((name) => variableIn(data, name).label)).toEqual(['Band', 'Degree']);
});

test('a model of format 2 gives the predictions and the list that it gave', async () => {
  const running = (await dataOfFormat2()).slice(3);
  const { list, listed } = await run([sample('2/sample.model.json'), ...running]);
  expectClose(
    list.run.predictions.slice(0, 3),
    [70.20144870178224, 53.08257767468358, 73.30995030929047],
    1e-9,
  );
  expect([list.remedy, currentIn(listed)]).toEqual(['group-cutoffs', ['03', '05', '08', '10', '20', '23']]);
});
