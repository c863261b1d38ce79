import { expect, test } from 'vitest';
import { contributionsChart } from '../../src/charts/students/student';
import { fitEncoding } from '../../src/features/encode';
import { frameAt } from '../../src/features/frames';
import { allRows } from '../../src/numeric/rows';
import { explainRows } from '../../src/score/explain';
import { reasonValue } from '../../src/wording/reasons';
import { noteFor } from '../../src/wording/student-notes';
import { csv, studyOf } from '../support/study';

const HEADER = ['Student ID', 'GPA', 'Fees paid', 'Housing', 'Status'];
/** Every tenth student has a blank GPA and no housing. The first has the worst of each value. */
const students = Array.from({ length: 100 }, (_, i) => [
  `S${1000 + i}`,
  i % 10 === 9 ? '' : 1.5 + (i % 10) / 4,
  Number(i % 4 > 0),
  i % 10 === 9 ? '' : ['No', 'Yes'][i % 2],
  i % 3 ? 'Graduate' : 'Dropout',
]);
const study = await studyOf(
  { 'a.csv': csv([HEADER, ...students]) },
  { outcome: { column: 'Status', atRisk: ['Dropout'] }, columns: { GPA: { knownFrom: 0 } } },
);

/** By a linear model whose coefficients are given by feature and level or kind, and are otherwise zero. */
function explained(given, row) {
  const { roster } = study;
  const [stage, featureSet] = [roster.stages.at(-1), 'no-activity'];
  const columns = fitEncoding(frameAt(roster, stage, featureSet), allRows(100));
  const coefficients = Float64Array.from(
    columns,
    (each) => given[`${each.feature} ${each.level ?? each.kind}`] ?? 0,
  );
  const member = {
    method: 'linear',
    weight: 1,
    columns: [...columns.keys()],
    model: { intercept: 0, coefficients },
  };
  const predictor = {
    featureSet,
    preparation: { fillings: [], leftOut: [], columns },
    intercept: 0,
    members: [member],
  };
  return explainRows(roster, { predictor, stage, rows: Int32Array.of(row), seed: 1 })[0];
}

const BLANK_IS_DIRE = { 'GPA number': -1, 'GPA blank': 60 };

test('a low mark is a concern, however much worse it is to have none', () => {
  const found = explained(BLANK_IS_DIRE, 0);
  expect(found.reasons.map(({ contribution }) => contribution)).toEqual([expect.closeTo(1)]);
  expect([found.base, found.recorded]).toEqual([expect.closeTo(3.5), expect.closeTo(-6)]);
  expect(noteFor(study, found)).toMatch(/^Main concern: “GPA” is lower than usual\./);
  const { rows } = contributionsChart(found, { key: 'effect', label: 'Effect', isRiseBad: true });
  expect(rows.map(({ name }) => name)).toEqual(['GPA: 1.5', 'Having values that others lack']);
});

test('a blank is the reason of the student who has it', () => {
  const found = explained(BLANK_IS_DIRE, 9);
  expect([found.reasons[0].contribution, found.recorded]).toEqual([expect.closeTo(54), 0]);
  expect(noteFor(study, found)).toMatch(/^Main concern: “GPA” is not recorded\./);
});

test('a level is set against the other levels, and not against a blank', () => {
  const [reason] = explained({ 'Housing No': -19, 'Housing Yes': -21, 'Housing blank': 40 }, 0).reasons;
  expect(reason.contribution).toBeCloseTo(8 / 9);
  expect([reason.source.name, reasonValue(reason)]).toEqual(['Housing', 'No']);
});

test('a 0 or a 1 reads as no or yes', () => {
  const [unpaid, paid] = [0, 1].map((row) => explained({ 'Fees paid number': -2 }, row));
  expect([unpaid, paid].map(({ reasons }) => reasonValue(reasons[0]))).toEqual(['no', 'yes']);
  expect(noteFor(study, unpaid)).toMatch(/^Main concern: “Fees paid” is “no”\./);
});
