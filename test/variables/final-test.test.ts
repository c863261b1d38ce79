import { expect, test } from 'vitest';
import { currentRows } from '../../src/score/rows';
import { cohortsToLock, locking, unlocking } from '../../src/study/variables/final-test';
import { finalTestSentence } from '../../src/wording/variables';
import { office, panel, register } from '../support/office';
import { simulateRecords } from '../support/records';
import { csv, prepared, resultsFrom, rowsOf, studyFrom, studyOf } from '../support/study';

const edited = async (files, { data }, changes) =>
  studyFrom(await prepared(files, { ...data.inputs.draft, ...changes }));
const lockedAway = (files, study) =>
  edited(files, study, locking(study, study.data.inputs.draft, cohortsToLock(study)));
const withoutOutcome = ({ roster }) =>
  roster.ids.filter((_, row) => Number.isNaN(roster.outcome.values[row]));

test('the lock goes by a cohort column chosen by hand, though another has the same years', async () => {
  const [header, ...rows] = await rowsOf(simulateRecords({ students: 100 })[0]);
  const settled = rows.slice(0, 400).map((row, i) => [...row, 2021 + (i % 4)]);
  const files = { 'a.csv': csv([[...header, 'Wave'], ...settled]) };
  const study = await studyOf(files, { validation: { cohortColumn: 'Wave' } });
  const locked = await lockedAway(files, study);
  expect(withoutOutcome(locked)).toEqual(settled.filter((row) => row.at(-1) === 2024).map(([id]) => id));
  expect(locked.recipe.validation).toEqual({ cohortColumn: 'Wave', test: ['2023'] });
  expect(currentRows(locked.roster, locked.roster.stages[0])).toHaveLength(0);
});

const students = office({ size: 100 });

test.each([
  [
    'recent cohorts have only their dropouts settled',
    { 'a.csv': register(students, 15, { hasDates: false }) },
  ],
  ['a student has a row for each term', { 'a.csv': panel(students, 15, { hasStatus: true }) }],
])('where %s, what is locked can be tested at every stage, once', async (_, files) => {
  const study = await studyOf(files, { methods: ['linear'] });
  const locked = await lockedAway(files, study);
  expect(locked.recipe.locked).not.toEqual([]);
  expect(currentRows(locked.roster, locked.roster.stages[0]).length).toBe(
    currentRows(study.roster, study.roster.stages[0]).length,
  );

  const final = await edited(files, locked, unlocking(locked));
  const { evidence } = await resultsFrom(final);
  for (const { scores } of evidence.comparisons)
    expect(scores.find(({ method }) => method === 'linear').figures.roc.lower).toBeGreaterThan(0);
  expect(finalTestSentence(final)).toMatch(/^This is the final test/);
  expect(cohortsToLock(final)).toEqual([]);

  const tuned = await edited(files, final, { variables: { selection: 'lasso' } });
  expect(finalTestSentence(tuned)).toMatch(/not a final test/);
});
