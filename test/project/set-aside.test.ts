import { describe, expect, test } from 'vitest';
import { withoutSetting } from '../../src/project/changes';
import { valueAt } from '../../src/recipe/paths';
import { runStudy } from '../../src/results/run-study';
import { modelText } from '../../src/saved/model-file';
import { recipeText } from '../../src/saved/recipe';
import { worded } from '../../src/text/say';
import { courseFiles, FIRST_SET, withoutColumn } from '../support/course';
import { fullModel } from '../support/full-model';
import { Session } from '../support/session';
import { conducted, hindrance, studyFrom } from '../support/study';

const course = await courseFiles();
const { 'grades.csv': grades, 'background.csv': background } = course;
const TOTAL = 'Course total (Percentage)';
const BAND = { name: 'Band', kind: 'bands', of: ['Age'], cuts: [21] };
const CHEAP = { methods: ['linear'], stages: [2, 3], validation: { folds: 3 }, network: { search: 'naive' } };

const replacing = (files) => (session) => session.drop(files);
const losing = (column) => replacing({ 'background.csv': withoutColumn(background, column) });
const rewording = (from, to) => replacing({ 'background.csv': background.replaceAll(from, to) });
const setting = (path, value) => (session) => session.set(path, value);

/** The kind of setting, its path and value, what takes its subject away, and the subject's name. */
const CASES = [
  [
    'column',
    ['columns', FIRST_SET],
    { knownFrom: 2 },
    replacing({ 'grades.csv': withoutColumn(grades, FIRST_SET) }),
    FIRST_SET,
  ],
  [
    'column',
    ['columns', 'Tutorial'],
    { protected: true },
    (session) => session.remove('background.csv'),
    'Tutorial',
  ],
  ['column', ['columns', 'Age', 'unobserved'], ['2023'], losing('Intake year'), '2023'],
  ['column', ['columns', 'Age', 'unobserved'], ['2023'], rewording(',2023,', ',2022,'), '2023'],
  [
    'table',
    ['terms', 0, 'tables', 0, 'id'],
    ['Student ID'],
    rewording('Student ID', 'Student number'),
    'Student ID',
  ],
  ['outcome', ['outcome'], { column: 'Entry points', passMark: 400 }, losing('Entry points'), 'Entry points'],
  ['atRisk', ['outcome'], { column: 'Programme', atRisk: ['Arts'] }, rewording('Arts', 'Music'), 'Arts'],
  ['where', ['where', 'Gender'], ['Male'], losing('Gender'), 'Gender'],
  ['where', ['where', 'Gender'], ['Male'], rewording('Male', 'M'), 'Male'],
  ['derived', ['derived'], [BAND], losing('Age'), 'Age'],
  ['leftAt', ['leftAt'], 'Last day', losing('Last day'), 'Last day'],
  ['validation', ['validation'], { foldColumn: 'Tutorial' }, losing('Tutorial'), 'Tutorial'],
  ['validation', ['validation'], { cohortColumn: 'Tutorial' }, losing('Tutorial'), 'Tutorial'],
  [
    'validation',
    ['validation'],
    { cohortColumn: 'Intake year', test: ['2024'] },
    rewording(',2024,', ',2025,'),
    '2024',
  ],
  ['locked', ['locked'], ['2024'], losing('Intake year'), '2024'],
  ['locked', ['locked'], ['2024'], rewording(',2024,', ',2025,'), '2024'],
  ['variables', ['variables', 'leaveOut'], ['2023'], rewording(',2023,', ',2022,'), '2023'],
  ['variables', ['variables', 'forceIn'], ['Entry points'], losing('Entry points'), 'Entry points'],
  ['variables', ['variables', 'knownInTime'], ['Entry points'], losing('Entry points'), 'Entry points'],
  ['variables', ['variables', 'within'], 'Programme', losing('Programme'), 'Programme'],
  ['variables', ['variables', 'columns', 'Age'], { missing: 'constant' }, losing('Age'), 'Age'],
  ['decisionStage', ['decision', 'stage'], 3, setting(['stages'], [2, 4]), 'Stage 3'],
  ['remedy', ['decision'], { equalise: 'Gender', remedy: 'reduction' }, losing('Gender'), 'Gender'],
  [
    'remedy',
    ['decision'],
    { equalise: 'Gender', remedy: 'group-cutoffs' },
    setting(['columns', 'Gender', 'protected'], false),
    'Gender',
  ],
  ['crossed', ['decision', 'crossed'], ['Gender', 'Age'], losing('Age'), 'Age'],
  ['bands', ['decision', 'bands', 'Age'], [21], losing('Age'), 'Age'],
  ['network', ['network', 'stage'], 3, setting(['stages'], [2, 4]), 'Stage 3'],
  ['network', ['network', 'variables'], ['Programme', 'Entry points'], losing('Programme'), 'Programme'],
  ['network', ['network', 'order'], ['Programme'], losing('Programme'), 'Programme'],
  ['network', ['network', 'cuts', 'Age'], { at: [21] }, losing('Age'), 'Age'],
  ['network', ['network', 'require'], [['Programme', TOTAL]], losing('Programme'), 'Programme'],
  ['network', ['network', 'forbid'], [['Programme', TOTAL]], losing('Programme'), 'Programme'],
];

/** The column of cohorts has a note of its own, beside that of whatever rests on it. */
const settingsAside = ({ data }) => data.setAside.filter(({ setting }) => setting !== 'cohorts');
const asideIn = (session) => settingsAside(session).map(({ setting, cause }) => [setting, worded(cause)]);

describe.each(CASES)('a setting of %s at %j (%#)', (kind, path, value, takeAway, subject) => {
  async function withSetting() {
    const session = await Session.ready(course, CHEAP);
    await session.set(path, value);
    await session.answerAll();
    return session;
  }

  test('is set aside with a note while its subject is gone, and returns with it', async () => {
    const session = await withSetting();
    const { recipe, setAside } = session.data;
    expect(setAside).toEqual([]);
    await takeAway(session);
    expect(asideIn(session)).toEqual([[kind, expect.stringContaining(subject)]]);
    expect(valueAt(session.inputs.draft, path)).toEqual(value);

    const forgetful = await session.reopened();
    await forgetful.change((inputs) => withoutSetting(inputs, settingsAside(forgetful)[0]));
    expect(asideIn(forgetful)).toEqual([]);

    const reopened = await session.reopened();
    await reopened.drop(course);
    await reopened.edit({ stages: CHEAP.stages });
    await reopened.set(['columns', 'Gender', 'protected'], true);
    expect(asideIn(reopened)).toEqual([]);
    expect({ ...reopened.data.recipe, terms: [] }).toEqual({ ...recipe, terms: [] });

    await session.answerAll();
    expect((await runStudy(studyFrom(session.data))).evidence.failures).toEqual([]);
  });

  test('is an error that names it, in a recipe file that never fitted', async () => {
    const session = await withSetting();
    await takeAway(session);
    const { files, draft } = session.inputs;
    const recipe = new File([recipeText(draft)], 'mine.json');
    const fresh = await Session.of([recipe, ...files.map(({ file }) => file)]);
    for (const { data } of [fresh, await fresh.reopened()]) {
      expect([data.status, hindrance(data)]).toEqual(['refused', expect.stringContaining(subject)]);
      expect(hindrance(data)).toContain('mine.json');
    }
    await fresh.answer(fresh.data.obstacle.choices[0]);
    expect(asideIn(fresh)).toEqual(asideIn(session));
  });
});

test('a recipe waits for a file that it names, and gives it its settings', async () => {
  const tables = [{ file: 'grades.csv' }, { file: 'log.csv', resource: null }];
  const recipe = { earlymark: 2, terms: [{ name: 'A', tables }], outcome: { column: TOTAL, passMark: 50 } };
  const session = await Session.of({ 'a.json': JSON.stringify(recipe), 'grades.csv': grades });
  expect(hindrance(session.data)).toMatch(/“log.csv” is not open/);
  await session.drop({ 'log.csv': course['log.csv'] });
  expect([session.data.status, session.data.roster.activity.resources]).toEqual(['ready', ['Any activity']]);
});

const ARC = ['Programme', TOTAL];

test.each([
  [{ require: [ARC, ARC] }, /required twice/],
  [{ require: [ARC, ARC.toReversed()] }, /cycle/],
  [{ require: [ARC], forbid: [ARC] }, /both required and forbidden/],
  [{ require: [ARC, ['Entry points', TOTAL]], maxParents: 1 }, /more than 1 parent/],
  [{ variables: ['Programme', 'Band'] }, /“Band”/],
])('the network’s %j is set aside, and the study runs', async (network, cause) => {
  const session = await Session.ready(course, { ...CHEAP, network, derived: [] });
  expect(asideIn(session)).toEqual([['network', expect.stringMatching(cause)]]);
  expect((await runStudy(studyFrom(session.data))).evidence.failures).toEqual([]);
});

test('a model that lacks its log offers to forget a role that hides it', async () => {
  const model = modelText(await fullModel(await conducted(course, CHEAP)));
  const session = await Session.of({ ...course, 'a.model.json': model });
  await session.set(['terms', 0, 'tables', 2, 'role'], 'students');
  expect(hindrance(session.data)).toMatch(/uses activity/);
  await session.answer(session.data.obstacle.choices[0]);
  expect(session.data.status).toBe('ready');
});

test('what is set aside in a list outlasts a form that writes the list anew', async () => {
  const session = await Session.ready(course, { variables: { forceIn: ['Gone', 'Age'] } });
  await session.edit({ variables: { forceIn: ['Programme'] } });
  expect(session.inputs.draft.variables.forceIn).toEqual(['Programme', 'Gone']);
});

test.each([
  [{ validation: { foldColumn: 'Last day' } }, /“Last day” is blank/, 'Test by random folds'],
  [
    { validation: { cohortColumn: 'Intake year', test: ['2023'] } },
    /No cohort before/,
    'Test by random folds',
  ],
  [
    { validation: { cohortColumn: 'Intake year' }, variables: { leaveOut: ['2023'] } },
    /to train on/,
    'Train on every cohort',
  ],
  [{ leftAt: 'Age', stages: [4] }, /to train on/, 'Use no day of leaving'],
  [{ where: { Programme: ['Arts'], Tutorial: ['Group 1'] } }, /at least 10/, 'Study everyone'],
  [{ locked: ['2023', '2024'] }, /No student has an outcome/, 'Unlock the locked cohorts'],
])('%j, which no run could get past, is refused with a way out', async (draft, cause, mend) => {
  const session = await Session.ready(course, { ...CHEAP, ...draft });
  expect(hindrance(session.data)).toMatch(cause);
  const [choice] = session.data.obstacle.choices;
  expect(worded(choice.label)).toBe(mend);
  await session.answer(choice);
  await session.answerAll();
  expect((await runStudy(studyFrom(session.data))).evidence.failures).toEqual([]);
});
