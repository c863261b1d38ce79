import { beforeAll, expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { explain } from '../../src/results/explain';
import { contactList } from '../../src/results/lists';
import { shareableModel } from '../../src/results/shareable';
import { testFold } from '../../src/study/fit/fold';
import { specOf } from '../../src/study/plan';
import { findingsOf } from '../../src/study/variables/findings';
import { conducted, csv, prepared, resultsFrom, studyFrom } from '../support/study';

const random = new Random('exam');
const students = Array.from({ length: 160 }, (_, i) => {
  const mark = Math.round(55 + 12 * random.normal());
  const near = (spread) => Math.round(mark + spread * random.normal());
  const work = [
    ['Task A', 5, near(14)],
    ['Final Exam', 19, near(1)],
    ['Task B', 12, near(14)],
  ];
  return { id: `s${100 + i}`, gender: 'FM'[random.integer(2)], mark, work };
});

const filesWith = (isKept) => ({
  'students.csv': csv([
    ['Student ID', 'Gender', 'Final mark'],
    ...students.map((s) => [s.id, s.gender, s.mark]),
  ]),
  'marks.csv': csv([
    ['Student ID', 'assessment', 'day submitted', 'score'],
    ...students.flatMap(({ id, work }) => work.filter(isKept).map((each) => [id, ...each])),
  ]),
});
const WHOLE = filesWith(() => true);
const NO_EXAM = filesWith(([name]) => name !== 'Final Exam');
const DRAFT = {
  outcome: { column: 'Final mark', passMark: 45 },
  columns: { Gender: { protected: true } },
  stages: [4],
  methods: ['linear'],
  validation: { folds: 3 },
  decision: { equalise: 'Gender', remedy: 'reduction' },
};

let guarded;
let clean;
beforeAll(async () => {
  [guarded, clean] = [await conducted(WHOLE, DRAFT), await conducted(NO_EXAM, DRAFT)];
});

test('the exam is named, and the study is that of a table without it', async () => {
  expect(await findingsOf(guarded.study)).toMatchObject([
    { kind: 'leak', columns: [expect.stringMatching(/^final exam$/i)], isGuarded: true },
  ]);
  const [one, other] = await Promise.all(
    [guarded, clean].map(async ({ study, decision }) => {
      const { run, tested } = await contactList(study, decision);
      return [run.predictions, tested, await explain(study, run, [0, 1, 2])];
    }),
  );
  expect(one).toEqual(other);
});

test('an exam that is marked after the last stage is named too', async () => {
  const { study } = await conducted(WHOLE, { ...DRAFT, stages: [3], decision: undefined });
  expect(await findingsOf(study)).toMatchObject([{ kind: 'leak', text: { id: 'study.leakOfLateItem' } }]);
});

test('a saved model passes over the exam too', async () => {
  const model = await shareableModel(guarded);
  const [one, other] = await Promise.all(
    [WHOLE, NO_EXAM].map(async (files) => {
      const { study, decision } = await resultsFrom(
        studyFrom(await prepared(files, model.settings, { model })),
      );
      const { risks, tested, waiting } = await contactList(study, decision);
      return [risks, tested, waiting];
    }),
  );
  expect(one).toEqual(other);
});

test('the user can vouch for an item', async () => {
  const { study, scoreOf } = await conducted(WHOLE, { ...DRAFT, variables: { knownInTime: ['Final Exam'] } });
  expect(await findingsOf(study)).toEqual([]);
  expect(scoreOf('linear').figures.mae.estimate).toBeLessThan(2);
});

test('a fit judges an item without the outcomes of those whom it predicts', async () => {
  const { roster } = guarded.study;
  const task = { spec: specOf(guarded.study, 'linear', roster.stages[0]), split: 0 };
  const { rows, predictions } = await testFold(roster, task);
  const values = roster.outcome.values.map((mark, row) => (rows.includes(row) ? 100 - mark : mark));
  const flipped = await testFold({ ...roster, outcome: { kind: 'mark', values } }, task);
  expect(flipped.predictions).toEqual(predictions);
});
