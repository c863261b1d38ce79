import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { simulateCourse } from '../../src/samples/course';
import { readProject } from '../../src/saved/project';
import { simulateRecords } from '../support/records';
import { useBrowser } from '../support/browser';
import { onDisk } from '../support/page';
import { filesOf } from '../support/study';
import { classOf, exportsOf } from '../support/weekly';

const PROGRAM = resolve('dist/earlymark.js');
const SHAPE = { students: 60, weeks: 4, dueWeeks: [1] };
const home = mkdtempSync(join(tmpdir(), 'earlymark-'));
const arrive = useBrowser();
afterAll(() => rmSync(home, { recursive: true }));

const newFolder = () => mkdtempSync(join(home, 'case-'));
const written = (files) => onDisk(files, newFolder());
const earlymark = (...args) => spawnSync(process.execPath, [PROGRAM, ...args.flat()], { encoding: 'utf8' });
const inspected = (...args) => JSON.parse(earlymark('inspect', '--json', ...args).stdout);
const resultsIn = (out) => JSON.parse(readFileSync(join(out, 'earlymark-results.json'), 'utf8'));
const recipeOf = (recipe) => new File([JSON.stringify(recipe)], 'study.recipe.json');

function recipeFor(files, settings) {
  const tables = files.map(({ name }) => ({ file: name }));
  const outcome = { column: 'Course total (Percentage)', passMark: 45 };
  return recipeOf({
    earlymark: 2,
    terms: [{ name: 'Then', tables }],
    outcome,
    otherColumns: { knownFrom: 0 },
    validation: { folds: 3 },
    ...settings,
  });
}

const course = simulateCourse(SHAPE);

test('it gives the predictions and the list that the page gives, with any number of threads', async () => {
  const settings = { stages: [3], methods: ['auto', 'neural'], settings: { neural: { iterations: 20 } } };
  const files = [...course, recipeFor(course, settings)];
  const user = await arrive();
  await user.drop(files);
  await user.finished();
  const [page, list] = [await user.results(), await (await user.download('Download student list')).text()];
  for (const workers of [1, 3]) {
    const out = newFolder();
    const paths = await written([...course, recipeFor(course, { ...settings, workers })]);
    expect(earlymark('run', paths, '--out', out, '--write', 'results,list').status).toBe(0);
    const { runs } = resultsIn(out);
    expect(runs.map(({ method }) => method).sort()).toEqual(['auto', 'neural']);
    for (const [i, { predictions }] of runs.entries())
      predictions.forEach((mark, row) => expect(mark).toBeCloseTo(page.runs[i].predictions[row], 2));
    expect(readFileSync(join(out, 'earlymark-students.csv'), 'utf8').replace('\uFEFF', '')).toBe(list);
  }
});

test('it prints what the page would ask, answers nothing itself, and takes each choice’s recipe', async () => {
  const records = simulateRecords({ students: 60 });
  const paths = await written(records);
  const out = join(newFolder(), 'lists');
  const asked = earlymark('run', paths, '--out', out);
  expect([asked.status, asked.stderr]).toEqual([
    2,
    expect.stringMatching(/What is to be predicted.*\n {2}1\. Status/),
  ]);
  expect(() => readdirSync(out)).toThrow(/ENOENT/);

  let reading = inspected(paths);
  expect(reading).toMatchObject({ status: 'asks', people: 300, outcome: { column: 'Status' } });
  expect(reading.questions[0].choices[0].recipe.outcome).toEqual({ column: 'Status' });
  while (reading.status === 'asks')
    reading = inspected(paths, await written([recipeOf(reading.questions[0].choices[0].recipe)]));
  expect(reading).toMatchObject({
    status: 'ready',
    protected: expect.arrayContaining(['Gender']),
    stages: [0, 1],
  });
  expect(reading.predictors).toMatchObject({ Programme: 0, 'Mean grade 1st sem': 1 });
  expect(reading.predictors).not.toHaveProperty('Exit interview');
  expect(inspected(paths, '--answer', '1,1,1').outcome).toEqual(reading.outcome);
  const recipe = await written([recipeOf({ ...reading.recipe, methods: ['linear'] })]);
  expect(earlymark('run', paths, recipe, '--out', out, '--write', 'results').status).toBe(0);
  expect(resultsIn(out).list.listed).toContain(true);
});

test('it writes the lists and reports, and overwrites nothing unasked', async () => {
  const paths = await written([...course, recipeFor(course, { stages: [3], methods: ['linear'] })]);
  const out = newFolder();
  const list = join(out, 'earlymark-students.csv');
  writeFileSync(list, 'last week');
  const refused = earlymark('run', paths, '--out', out);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringMatching(/already in.*--force/)]);
  expect([readdirSync(out).length, readFileSync(list, 'utf8')]).toEqual([1, 'last week']);
  const forced = earlymark('run', paths, '--out', out, '--force');
  expect(forced.status).toBe(0);
  expect(forced.stderr).not.toMatch(/Running|\r/);
  expect(
    readdirSync(out)
      .map((name) => name.split('.').at(-1))
      .sort(),
  ).toEqual(['csv', 'csv', 'html', 'html', 'json', 'json', 'xlsx', 'xlsx']);
  expect(readFileSync(join(out, 'earlymark-model-card.html'), 'utf8')).toMatch(/<svg/);
});

test('a model or a project that it wrote scores the weeks of a later term', async () => {
  const out = newFolder();
  const soFar = (weeksSoFar) =>
    simulateCourse({ ...SHAPE, seed: 2, start: '2026-09-07', weeksSoFar, prefix: 'now' });
  const terms = [
    { name: 'Then', tables: course.map(({ name }) => ({ file: name })) },
    { name: 'Now', tables: soFar(2).map(({ name }) => ({ file: name })), asOf: true },
  ];
  const paths = await written([
    ...course,
    ...soFar(2),
    recipeFor(course, { terms, stages: [2, 3], methods: ['linear'] }),
  ]);
  expect(earlymark('run', paths, '--out', out, '--write', 'model,project').status).toBe(0);
  for (const saved of readdirSync(out)) {
    const later = newFolder();
    const done = earlymark(
      'run',
      join(out, saved),
      await written(soFar(3)),
      '--out',
      later,
      '--write',
      'results',
    );
    expect(done.status, done.stderr).toBe(0);
    expect(resultsIn(later).list.stage).toEqual(Array(60).fill(3));
  }
});

test('it opens a project with its passphrase, and writes it back in place with the same', async () => {
  const out = newFolder();
  const [right, wrong] = await written([
    new File(['long enough\r\n'], 'right'),
    new File(['other'], 'wrong'),
  ]);
  const paths = await written([...course, recipeFor(course, { stages: [3], methods: ['linear'] })]);
  const toProject = ['--out', out, '--write', 'project', '--force'];
  expect(earlymark('run', paths, toProject, '--passphrase-file', right).status).toBe(0);
  const project = join(out, readdirSync(out)[0]);
  expect(inspected(project).message).toMatch(/has a passphrase/);
  expect(inspected(project, '--passphrase-file', wrong).message).toMatch(/not the passphrase/);
  const before = readFileSync(project, 'latin1');
  const env = { ...process.env, EARLYMARK_PASSPHRASE: 'long enough' };
  expect(spawnSync(process.execPath, [PROGRAM, 'run', project, ...toProject], { env }).status).toBe(0);
  const after = readFileSync(project, 'latin1');
  expect([after.slice(0, 14), after === before, readdirSync(out).length]).toEqual([
    'age-encryption',
    false,
    1,
  ]);
});

test('it records each week in the project that it writes, and says what changed', async () => {
  const out = newFolder();
  const toProject = ['--out', out, '--write', 'project', '--force'];
  const students = classOf(20);
  const exportsAfter = (week, those) => written(filesOf(exportsOf(those, week)));
  expect(earlymark('run', await exportsAfter(3, students), '--answer', '1', toProject).status).toBe(0);
  const project = join(out, readdirSync(out)[0]);
  const { stdout } = earlymark('run', project, await exportsAfter(4, students.slice(0, -1)), toProject);
  expect(stdout).toMatch(/^Week 4: .* 1 left the class\.$/m);
  const { memory } = await readProject(new File([readFileSync(project)], 'a'));
  expect(memory.weeks.map(({ week }) => week)).toEqual([3, 4]);
});

test('a large log is read in parts, and every event is counted', async () => {
  const ids = Array.from({ length: 40 }, (_, i) => 7000 + i);
  const page = 'A page with a long title '.repeat(4);
  const events = Array.from(
    { length: 160_000 },
    (_, i) => `${ids[i % 40]},2025-03-${10 + (i % 14)},${page}${i % 7}`,
  );
  const marks = ['Student ID,Final mark', ...ids.map((id, i) => `${id},${30 + i}`)];
  const files = { 'log.csv': ['Student ID,Time,Page', ...events], 'marks.csv': marks };
  const paths = await written(
    Object.entries(files).map(([name, lines]) => new File([lines.join('\n')], name)),
  );
  expect(inspected(paths)).toMatchObject({ people: 40, events: 160_000 });
});

test('it shows progress on a terminal', async () => {
  const paths = await written([...course, recipeFor(course, { stages: [3], methods: ['linear'] })]);
  const args = [PROGRAM, 'run', ...paths, '--out', newFolder(), '--write', 'results'];
  const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true'];
  expect(spawnSync(process.execPath, [...asTerminal, ...args], { encoding: 'utf8' }).stderr).toMatch(
    /\r.*Running the study: 100%/,
  );
});

test('a file that cannot be read, or a slip in the recipe, stops it by name', async () => {
  const cases = [
    [[...course, new File([''], 'empty.csv')], /“empty.csv” is empty/],
    [[...course, recipeFor(course, { columns: { Gendre: { protected: true } } })], /“Gendre”/],
    [[course[0], recipeFor(course)], new RegExp(course[1].name)],
  ];
  for (const [files, cause] of cases) {
    const paths = await written(files);
    const done = earlymark('run', paths, '--out', newFolder());
    expect([done.status, done.stderr]).toEqual([1, expect.stringMatching(cause)]);
    expect(inspected(paths)).toMatchObject({ status: 'refused', message: expect.stringMatching(cause) });
  }
});

test('a header cannot send codes to the terminal', async () => {
  const rows = Array.from({ length: 20 }, (_, i) => `${100 + i},${30 + i}`);
  const paths = await written([new File([['Student ID,Final\x1b[2J mark', ...rows].join('\n')], 'a.csv')]);
  const { stdout } = earlymark('inspect', paths);
  expect(stdout).toContain('[2J mark');
  expect(stdout).not.toContain('\x1b');
});

test.each([
  [['run', 'a.csv'], /--out/],
  [['inspect'], /Name the files/],
  [['inspect', 'no-such.csv'], /“no-such.csv” or its folder does not exist/],
  [['inspect', 'src'], /is a folder/],
  [['insepct', 'a.csv'], /“insepct” is neither/],
  [['inspect', 'a.csv', '--force'], /--force does not apply/],
  [['inspect', 'a.csv', '--answer', 'x'], /“x” is not the number/],
  [['run', 'a.csv', '--out', 'x', '--write', 'lists'], /“lists” is nothing/],
  [['--jsno'], /cannot be read/],
])('%j is refused with its cause', (args, cause) => {
  const done = earlymark(args);
  expect([done.status, done.stderr]).toEqual([1, expect.stringMatching(cause)]);
});

test('it copies the page into a folder', () => {
  const folder = join(newFolder(), 'stick');
  mkdirSync(folder);
  expect(earlymark(folder).status).toBe(0);
  expect(readdirSync(folder)).toEqual(['earlymark.html']);
});
