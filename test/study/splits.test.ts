import { expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { testFold } from '../../src/study/fit/fold';
import { outerSplits } from '../../src/study/fit/splits';
import { encodeRows } from '../../src/study/fit/training-set';
import { specOf } from '../../src/study/plan';
import { csv, studyOf } from '../support/study';

function studyBy(cohorts, test, markOf = (x) => 50 + 10 * x) {
  const random = new Random(1);
  const rows = Array.from({ length: 30 * cohorts.length }, (_, i) => {
    const [cohort, x] = [cohorts[i % cohorts.length], random.normal()];
    return [`s${i}`, cohort, x, markOf(x + random.normal(), cohort)];
  });
  return studyOf(
    { 'a.csv': csv([['Student ID', 'Intake', 'Entry points', 'Final mark'], ...rows]) },
    { validation: { cohortColumn: 'Intake', test } },
  );
}

async function cohortsInSplits(cohorts, test) {
  const { roster, recipe } = await studyBy(cohorts, test);
  const among = (rows) => cohorts.filter((_, i) => rows.some((row) => row % cohorts.length === i)).join();
  return outerSplits(roster, recipe).map(({ train, test }) => `${among(train)} > ${among(test)}`);
}

const YEARS = ['2021', '2022', '2023', '2024'];

test.each([
  [YEARS, ['2023', '2024'], ['2021,2022 > 2023,2024']],
  [YEARS, ['2022'], ['2021 > 2022']],
  [YEARS, ['2022', '2024'], ['2021 > 2022', '2021,2023 > 2024']],
  [['Fall 2022', 'Spring 2022', 'Spring 2023'], ['Fall 2022'], ['Spring 2022 > Fall 2022']],
  [['test', 'train'], ['test'], ['train > test']],
  [['East', 'North', 'West'], ['North'], ['East,West > North']],
])('of %j, testing on %j gives %j', async (cohorts, test, splits) => {
  expect(await cohortsInSplits(cohorts, test)).toEqual(splits);
});

test('the earliest cohort cannot be tested', async () => {
  await expect(cohortsInSplits(YEARS, ['2021'])).rejects.toThrow(/No cohort before “2021”/);
});

test('a later cohort’s outcomes move no tested prediction', async () => {
  const predictions = async (flipped) => {
    const study = await studyBy(YEARS, ['2023'], (x, cohort) => 50 + (cohort === flipped ? -10 : 10) * x);
    const spec = specOf(study, 'linear', study.roster.stages[0]);
    return (await testFold(study.roster, { spec, split: 0 })).predictions;
  };
  expect(await predictions('2024')).toEqual(await predictions());
  expect(await predictions('2022')).not.toEqual(await predictions());
});

test.each([
  [100, false],
  [99, false],
  [90, true],
])('with %i people in 100 rows, whether training rows are grouped is %s', async (people, isGrouped) => {
  const random = new Random(1);
  const rows = Array.from({ length: 100 }, (_, i) => [
    `p${i % people}`,
    `M${1 + +(i >= people)}`,
    random.normal(),
    50 + 9 * random.normal(),
  ]);
  const study = await studyOf(
    { 'a.csv': csv([['Student ID', 'Module', 'Entry points', 'Final mark'], ...rows]) },
    { tables: [{ file: 'a.csv', id: ['Student ID', 'Module'] }] },
  );
  const spec = specOf(study, 'forest', study.roster.stages[0]);
  const { training } = encodeRows(study.roster, spec, 'all', allRows(100));
  expect(training.isGrouped).toBe(isGrouped);
  for (const { train, test } of training.innerSplits(3))
    expect(test.filter((row) => train.some((other) => other % people === row % people))).toHaveLength(0);
});
