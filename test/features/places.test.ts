import { expect, test } from 'vitest';
import { exportableSpec } from '../../src/export/formula/spec';
import { frameAt } from '../../src/features/frames';
import { sourceLabel } from '../../src/features/labels';
import { isPlace } from '../../src/features/places';
import { placesAmong } from '../../src/numeric/percentiles';
import { modelOf, modelStageOf } from '../../src/results/full-model';
import { shareableModel } from '../../src/results/shareable';
import { modelText, readModel } from '../../src/saved/model-file';
import { profileStudent } from '../../src/score/profile';
import { scoreRows } from '../../src/score/score';
import { encodeRows, trainingSetOf } from '../../src/study/fit/training-set';
import { toMatrix } from '../../src/features/preparation';
import { settledRows } from '../../src/score/rows';
import { specOf } from '../../src/study/plan';
import { worded } from '../../src/text/say';
import { BY_MARK, BY_RISK, filesOfCourses, simulateCourses } from '../support/courses';
import { conducted, studyOf } from '../support/study';

const simulated = simulateCourses({ weeks: 3, size: 30 });
const files = filesOfCourses(simulated);
const DRAFT = { ...BY_RISK, course: 'Course', featureSets: ['habits'] };
const study = await studyOf(files, DRAFT);
const { roster } = study;
const [stage] = roster.stages;
const placesIn = (own, set = 'habits') => frameAt(own, stage, set).features.filter(isPlace);
const featuresOf = ({ preparation }) => preparation.columns.map(({ feature }) => feature);

test('a place is among the other members of a class, and nearer the middle in a small one', () => {
  const values = Float64Array.of(1, 2, 3, 9, NaN, 7, 4, 4);
  const places = placesAmong(
    values,
    Int32Array.of(0, 0, 0, 0, 0, 1, 2, 2),
    Int32Array.of(0, 1, 2, 4, 5, 6, 7),
  );
  expect([...places]).toEqual([25, 50, 75, 80, NaN, NaN, 50, 50]);
});

test('results and activity have places, named in words', () => {
  expect(placesIn(roster).map(({ source }) => worded(sourceLabel(source)))).toEqual([
    'Quiz 1 against classmates',
    'Quiz 2 against classmates',
    'Results so far against classmates',
    'Overall activity against classmates',
    'Activity in the latest week against classmates',
    'Days with any activity against classmates',
    'Different resources opened against classmates',
    'Days since last active against classmates',
  ]);
  expect(placesIn(roster, 'weekly')).toEqual(placesIn(roster));
  expect(placesIn(roster, 'no-activity')).toHaveLength(3);
});

test('no outcome and no later leaving moves a place, and having left does', () => {
  const leaving = (day) => ({
    ...roster,
    outcome: { kind: 'risk', values: roster.outcome.values.map(() => NaN) },
    leftDay: roster.leftDay.map((_, row) => (row % 3 ? NaN : day)),
  });
  expect(placesIn(leaving(stage.endDay))).toEqual(placesIn(roster));
  expect(placesIn(leaving(-Infinity))).toEqual(placesIn(roster));
  expect(placesIn(leaving(stage.endDay - 1))).not.toEqual(placesIn(roster));
});

test('a result that gives the outcome away on each course’s own scale goes, with its place', async () => {
  const even = simulated.students.map((row, i) => (i ? row.with(6, i % 3 ? 'Pass' : 'Fail') : row));
  const leaking = even.map((row, i) =>
    i ? row.with(5, ((i % 3 ? 2 : 1) + (i % 7) / 10) * 3 ** Math.floor((i - 1) / 60)) : row,
  );
  const own = await studyOf(filesOfCourses({ ...simulated, students: leaking }), DRAFT);
  const set = encodeRows(own.roster, specOf(own, 'linear', stage), 'all', settledRows(own.roster));
  expect(set.preparation.leftOut).toEqual(['Quiz 2']);
  expect(featuresOf(set)).not.toContain('place/Quiz 2');
  const column = (name) => set.training.matrix.columns[featuresOf(set).indexOf(name)];
  expect(column('marks/meanPlace')).toEqual(column('place/Quiz 1'));
});

test('selection keeps or drops a column together with its place', async () => {
  const students = simulated.students.map((row, i) => (i ? row.with(5, (i * 37) % 11) : row));
  const own = await studyOf(filesOfCourses({ ...simulated, students }), {
    ...DRAFT,
    variables: { selection: 'forward-bic' },
  });
  const rows = settledRows(own.roster);
  const set = trainingSetOf(own.roster, specOf(own, 'linear', stage), 'all', rows);
  expect(set.preparation.leftOut).toContain('Quiz 2');
  expect(featuresOf(set).filter((name) => name.includes('Quiz'))).toEqual(['Quiz 1', 'place/Quiz 1']);
  expect(set.training.matrix).toEqual(toMatrix(set.preparation, frameAt(own.roster, stage, 'habits'), rows));
});

test('places improve on raw marks and clicks, and come back from a file', async () => {
  const [within, pooled] = await Promise.all(
    ['Course', null].map((course) => conducted(files, { ...DRAFT, ...BY_MARK, course })),
  );
  const errorOf = (results) => results.scoreOf('linear').figures.mae.estimate;
  expect(errorOf(within)).toBeLessThan(0.9 * errorOf(pooled));

  const model = modelOf(within, [await modelStageOf(within, stage)]);
  const [before, after] = [model, readModel(modelText(model), 'model.json')].map(({ stages }) => ({
    predictor: stages[0].predictors[0],
    stage,
    rows: Int32Array.of(0, 100),
  }));
  expect(after.predictor.preparation.columns).toEqual(before.predictor.preparation.columns);
  expect(scoreRows(within.study.roster, after)).toEqual(scoreRows(within.study.roster, before));

  const shared = await shareableModel(within);
  expect(featuresOf(shared.stages[0].predictors[0]).join()).not.toMatch(/place\/|meanPlace/);
});

test('a formula does without places, and says so', async () => {
  const own = await studyOf(filesOfCourses({ ...simulated, log: [] }), DRAFT);
  const { spec, changes } = exportableSpec(own, stage);
  expect(changes.map(worded).join()).toMatch(/place among classmates/);
  expect(featuresOf(encodeRows(own.roster, spec, 'all', settledRows(own.roster))).join()).not.toMatch(
    /place/i,
  );
});

test('a profile compares a student with their own class', () => {
  const usualQuiz = (row) => profileStudent(roster, { row, stage }).marks[0].usual;
  const rowIn = (course) => roster.courses.of.indexOf(roster.courses.names.indexOf(course));
  expect(usualQuiz(rowIn('Unit 1'))).toBeLessThan(10);
  expect(usualQuiz(rowIn('Unit 3'))).toBeGreaterThan(40);
});
