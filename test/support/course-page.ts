// A small simulated course in the page, for tests that are about the way in rather than the results.
import { expect } from 'vitest';
import { simulateCourse } from '../../src/samples/course';
import { withRecipe } from './page';

export const SHAPE = { students: 40, weeks: 6, dueWeeks: [1, 3] };
export const course = simulateCourse(SHAPE);
export const [grades, log, background] = course;
export const outcome = { column: 'Course total (Percentage)', passMark: 50 };
export const CHEAP = {
  outcome,
  otherColumns: { knownFrom: 0 },
  methods: ['linear'],
  stages: [3, 5],
  validation: { folds: 3 },
};

/** The next year's class, some weeks in. */
export const runningCourse = (weeksSoFar) =>
  simulateCourse({ ...SHAPE, students: 30, seed: 2, start: '2026-09-07', weeksSoFar, prefix: 'now' });

export const edited = async (file, change, name = file.name) => new File([change(await file.text())], name);

/** Opens files with no recipe, and gives the likeliest answers. */
export async function opened(user, files = course) {
  await user.drop(files);
  await user.agree();
  await user.sees(/^(Predict|Nothing predicts) /);
  return user;
}

export async function studied(user, files = course, settings = {}) {
  await user.drop(withRecipe(files, { ...CHEAP, ...settings }));
  await user.finished();
  return user;
}

export async function expectReady(user) {
  await user.settled();
  expect(await user.page.getByRole('alert').allInnerTexts()).toEqual([]);
  expect(await user.button('Run').isEnabled()).toBe(true);
}

/** The names of the files that have a card on the Data step. */
export async function filesShown(user) {
  await user.settled();
  return (await user.page.locator('main .file .heading .quiet').allInnerTexts()).toSorted();
}
