import { describe, expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { regress } from '../../src/numeric/regression';
import { splitAt } from '../../src/study/fit/splits';
import { earlierRows } from '../../src/study/jobs/variables/back-test';
import { fullestStage } from '../../src/study/jobs/variables/known';
import { networkTask } from '../../src/study/patterns/network';
import { trialSpec } from '../../src/study/variables/trial-model';
import { startingFrom } from '../../src/study/variables/years';
import { worded } from '../../src/text/say';
import { testAgainst } from '../../src/variables/association';
import { repeatsOf, standardErrors } from '../../src/variables/repeats';
import { blanksSentence, screenAnswer } from '../../src/wording/variables';
import { office, panel, transcript } from '../support/office';
import { simulateRecords } from '../support/records';
import { studyOf } from '../support/study';

test('a mark is not looked at before it was known', async () => {
  const study = await studyOf(simulateRecords({ students: 40 }));
  const screened = async (stage) =>
    (await study.run('screen', { stage, ofBlanks: false })).map(({ name }) => name);
  expect(await screened(study.roster.stages[0])).not.toContain('Mean grade 1st sem');
  expect(await screened(study.roster.stages[1])).toContain('Mean grade 1st sem');
});

describe('with a row for each student and term', async () => {
  const students = office({ size: 80 });
  const study = await studyOf({ 'a.csv': panel(students, 15, { hasStatus: true }) });
  const { roster } = study;
  const stage = fullestStage(roster);

  test('a column is not blank for having been unknown in earlier terms', async () => {
    expect(blanksSentence(await study.run('screen', { stage, ofBlanks: true }))).toMatch(
      /^No variable has a blank/,
    );
  });

  test('the students counted are those who stayed that long, each once', async () => {
    const stayed = students.filter(
      ({ entry, last }) => last >= entry + stage.number && entry + stage.number - 1 <= 13,
    );
    const tests = await study.run('screen', { stage, ofBlanks: false });
    expect(screenAnswer(roster, stage, tests, [])).toContain(`on ${stayed.length} students`);
  });

  test('the network does not call those who stay a year graduates', async () => {
    const { label, levels } = (await study.run('fitNetwork', networkTask(study))).nodes.at(-1);
    expect([label, ...levels].map(worded)).toEqual(['Left within a year', 'No', 'Yes']);
  });

  test('a window counts the cohorts that a stage has, as its back-test does', () => {
    for (const each of roster.stages) {
      const { train } = splitAt(roster, { ...study.recipe, variables: { window: 2 } }, each, 'all');
      expect(new Set(train.map((row) => roster.cohorts.of[row])).size).toBe(2);
    }
  });

  test('a back-test learns only from years that were over by then', () => {
    const { cohorts, progress } = roster;
    const cohort = cohorts.names.length - 3;
    const rows = earlierRows(roster, trialSpec(study, roster.stages.at(-1)), cohort);
    const nearest = Math.min(...rows.map((row) => progress.byTerm.termsAgo[row]));
    expect(nearest - progress.byTerm.termsAgo[cohorts.of.indexOf(cohort)]).toBe(2);
  });
});

test('a transcript’s rows are called records', async () => {
  const files = { 'a.csv': transcript(office({ size: 10, cohorts: 4 }), 7) };
  const history = { student: 'Student ID', term: ['Term'], course: ['Course'] };
  const study = await studyOf(files, { history, outcome: { column: 'Mark', passMark: 50 } });
  const stage = study.roster.stages.at(-1);
  const tests = await study.run('screen', { stage, ofBlanks: false });
  expect(screenAnswer(study.roster, stage, tests, [])).toMatch(/on \d{3} records of 40 students/);
});

describe.each(['mark', 'risk'])(
  'with ten like rows for each person, and a %s that nothing predicts',
  (kind) => {
    const TRIALS = 200;
    const people = Float64Array.from({ length: 600 }, (_, row) => Math.floor(row / 10));
    const trials = Array.from({ length: TRIALS }, (_, seed) => {
      const random = new Random('repeats', seed);
      const [own, ability] = [0, 1].map(() => Array.from({ length: 60 }, () => random.normal()));
      const marks = people.map((person) => ability[person] + 0.7 * random.normal());
      return {
        values: people.map((person) => own[person]),
        outcome: { kind, values: kind === 'mark' ? marks : marks.map((mark) => Number(mark < -0.5)) },
      };
    });
    const alarmRate = (isAlarm) => trials.filter(isAlarm).length / TRIALS;

    test('screening raises few false alarms', () => {
      const banded = (values) => ({
        values: values.map((x) => Number(x > -0.5) + Number(x > 0.5)),
        levels: ['a', 'b', 'c'],
      });
      expect(alarmRate(({ values, outcome }) => testAgainst({ values }, outcome).p < 0.05)).toBeGreaterThan(
        0.3,
      );
      expect(
        alarmRate(({ values, outcome }) => testAgainst({ values }, outcome, people).p < 0.05),
      ).toBeLessThan(0.09);
      expect(
        alarmRate(({ values, outcome }) => testAgainst(banded(values), outcome, people).p < 0.05),
      ).toBeLessThan(0.09);
    });

    test('a coefficient’s interval holds zero', () => {
      const misses = alarmRate(({ values, outcome }) => {
        const matrix = { rowCount: values.length, columns: [values] };
        const fit = regress(matrix, outcome, { covariance: true });
        return (
          Math.abs(fit.coefficients[0]) > 1.96 * standardErrors(fit, matrix, outcome, repeatsOf(people))[0]
        );
      });
      expect(misses).toBeLessThan(0.1);
    });
  },
);

test('moving the first cohort keeps a later one left out', () => {
  const years = ['2018', '2019', '2020', '2021', '2022'];
  expect(startingFrom(years, ['2021'], '2020')).toEqual(['2018', '2019', '2021']);
  expect(startingFrom(years, ['2018', '2019', '2021'], '2018')).toEqual(['2021']);
});
