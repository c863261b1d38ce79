import { expect, test } from 'vitest';
import { LEAST_SHARED_BYTES } from '../../src/read/limits';
import { simulateCourse } from '../../src/samples/course';
import { useBrowser } from '../support/browser';
import { withRecipe } from '../support/page';

const arrive = useBrowser();
const course = simulateCourse({ students: 80, weeks: 4, dueWeeks: [1] });
const ANSWERS = {
  outcome: { column: 'Course total (Percentage)', passMark: 50 },
  otherColumns: { knownFrom: 0 },
};
const SLOW = { ...ANSWERS, methods: ['linear', 'bart'], settings: { bart: { draws: 20_000, trees: 1000 } } };
const predictionsOf = async (user) => (await user.results()).runs.map(({ predictions }) => predictions);
const isFinished = (user) => user.page.locator('main[data-finished]').isVisible();

async function running(recipe = SLOW) {
  const user = await arrive();
  await user.drop(withRecipe(course, recipe));
  await user.page.locator('figure svg').first().waitFor();
  await user.sees('Running.');
  return user;
}

async function dropBart(user) {
  await user.open('Methods and their settings');
  await user.page.getByLabel('Bayesian trees (BART)').uncheck();
}

test('Cancel keeps what had finished, and the next run goes on', async () => {
  const user = await running();
  await user.press('Cancel');
  await user.sees('Cancelled.');
  expect([await isFinished(user), await user.page.locator('figure svg').count()]).toEqual([false, 1]);
  await dropBart(user);
  await user.press('Run');
  await user.finished();
  expect(await predictionsOf(user)).toHaveLength(5);
});

test('cancelling Compare all methods brings back the finished study', async () => {
  const user = await arrive();
  await user.drop(withRecipe(course, { ...SLOW, methods: ['linear'] }));
  await user.finished();
  const before = await predictionsOf(user);
  await user.step('Models');
  await user.press('Compare all methods');
  await user.sees('Running.');
  await user.press('Cancel');
  await user.finished();
  expect(await predictionsOf(user)).toEqual(before);
  // The comparison was taken back, so Undo does not lead to it.
  expect(await user.button('Redo').isEnabled()).toBe(true);
});

test('a setting changed or a file removed during a run shows no stale figure', async () => {
  const user = await running();
  await dropBart(user);
  await user.sees('The settings have changed');
  expect([await isFinished(user), await user.page.locator('figure').count()]).toEqual([false, 0]);
  await user.press('Undo');
  await user.press('Run');
  await user.page.getByRole('navigation').getByRole('button', { name: 'Data' }).click();
  await user.press('Remove simulated-log.csv');
  await user.sees('The settings have changed');
  await user.press('Undo');
  await user.sees(/Moodle log:/);
  expect(await isFinished(user)).toBe(false);
});

/** Makes each worker fail on its next job, as the page would see it. */
const sabotage = (user, fault) => Promise.all(user.page.workers().map((worker) => worker.evaluate(fault)));

async function ready() {
  const user = await arrive();
  await user.drop(withRecipe(course, { ...ANSWERS, stages: [4], methods: ['linear'] }));
  await user.finished();
  await user.settled();
  await user.open('Methods and their settings');
  return user;
}

test('a worker that dies is replaced, and running again makes good what it lost', async () => {
  const user = await ready();
  await sabotage(user, () => self.addEventListener('message', () => null.dies));
  await user.page.getByLabel('Random forest').check();
  await user.press('Run');
  await user.sees('A background worker stopped');
  user.errors.length = 0;
  await user.press(/^Run/);
  await user.finished();
  await user.settled();
  expect(await user.results()).toMatchObject({ failures: [], runs: [{}, {}] });
});

test('one method running out of memory leaves the others standing', async () => {
  const user = await ready();
  // Of these methods, only the SVM asks for a row of its kernel in single precision.
  await sabotage(user, () => {
    self.Float32Array = new Proxy(Float32Array, {
      construct: (Type, [length]) => (length === 72 ? new Type(2 ** 40) : new Type(length)),
    });
  });
  await user.page.getByLabel('Support vector machine').check();
  await user.page.getByLabel('Principal components').check();
  await user.press('Run');
  await user.finished();
  await user.sees(/Support vector machine \(Week 4\):.*memory/);
  expect((await user.results()).runs.map(({ method }) => method).sort()).toEqual(['linear', 'pcr']);
});

test('bad files are named, the good ones stay, and a doubtful date is asked about', async () => {
  const user = await arrive();
  await user.drop([new File([''], 'empty.csv')]);
  expect(await user.page.getByRole('alert').innerText()).toMatch(/“empty.csv” is empty/);
  const log = (await course[1].text())
    .split('\r\n')
    .filter((line, i) => !i || /^"([89]|1[0-2])\/09/.test(line));
  await user.drop([
    course[0],
    new File([log.join('\n')], 'log.csv'),
    new File(['%PDF-1.4'], 'notes.pdf'),
    new File(['{"earlymark":1,"tabels":[]}'], 'a.recipe.json'),
  ]);
  await user.sees('whether the day or the month comes first');
  expect(await user.page.getByRole('alert').innerText()).toMatch(/“tabels” is not a setting/);
  await user.page.getByRole('status').getByText('“notes.pdf” is not a table').waitFor();
  await user.press('Day first');
  await user.agree();
  await user.sees('for 80 students');
  await user.sees(/Moodle log:.*8 Sept? 2025 to 12 Sept? 2025/);
  expect(await user.button('Run').isEnabled()).toBe(true);
});

test('the number of workers changes no result, for any method', async () => {
  const methods = [
    'auto',
    'linear',
    'tree',
    'forest',
    'boosting',
    'bart',
    'pcr',
    'svm',
    'neural',
    'mars',
    'knn',
    'naive-bayes',
  ];
  const [one, three] = [await arrive(), await arrive()];
  for (const [user, workers] of [
    [one, 1],
    [three, 3],
  ]) {
    await user.drop(
      withRecipe(course, { ...ANSWERS, stages: [3], validation: { folds: 4 }, methods, workers }),
    );
    await user.finished();
  }
  expect(await predictionsOf(one)).toHaveLength(12);
  expect(await predictionsOf(three)).toEqual(await predictionsOf(one));
});

test('closing the tab warns of unsaved work, and not once it is saved', async () => {
  const user = await ready();
  const warns = () =>
    user.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await warns()).toBe(true);
  await user.download('Save project');
  expect(await warns()).toBe(false);
});

test('a log large enough to be shared among workers is read whole', async () => {
  const files = simulateCourse({ students: 1500 });
  expect(files[1].size).toBeGreaterThan(LEAST_SHARED_BYTES);
  const rows = (await files[1].text()).trim().split('\n').length - 1;
  const user = await arrive();
  await user.drop(files);
  await user.agree();
  await user.sees('for 1,500 students');
  await user.sees(`Moodle log: ${rows.toLocaleString('en')} `);
});
