import { expect, test } from 'vitest';
import { prepare } from '../../src/features/prepare';
import { simulateCourse } from '../../src/samples/course';
import { simulateInstitution } from '../../src/samples/institution';
import { fitFold } from '../../src/study/fit/fold';
import { frameAt } from '../../src/study/fit/frames';
import { predict } from '../../src/study/fit/predictor';
import { refit } from '../../src/study/fit/refit';
import { specOf } from '../../src/study/plan';
import { expectClose } from '../support/learners';
import { studyOf } from '../support/study';

test.each([
  ['a small class', () => simulateCourse({ students: 80, weeks: 5 })],
  ['a large class', () => simulateCourse({ students: 800, weeks: 5 })],
  ['a few cohorts', () => simulateInstitution({ students: 100 })],
  ['large cohorts', () => simulateInstitution({ students: 400 })],
])('a blend refitted from its outline predicts as it first did: %s', async (_, files) => {
  const study = await studyOf(files());
  const { roster } = study;
  const task = { spec: specOf(study, 'auto', roster.stages.at(-1)), split: 0 };
  const { outline, rows, predictions } = await fitFold(roster, task);
  expect(outline.members.length).toBeGreaterThan(1);
  const predictor = await refit(roster, { ...task, outline });
  const frame = frameAt(roster, task.spec.stage, predictor.featureSet);
  expectClose(predict(predictor, prepare(predictor.preparation, frame, rows)), predictions, 1e-6);
});
