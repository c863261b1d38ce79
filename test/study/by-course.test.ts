import { expect, test } from 'vitest';
import { judgeCourses } from '../../src/evaluate/course-figures';
import { modelSections } from '../../src/export/report/models';
import { writeIn } from '../../src/export/report/writing';
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { byCourseOf } from '../../src/study/compare/by-course';
import { courseWarnings } from '../../src/wording/courses';
import { BY_MARK, BY_RISK, filesOfCourses, simulateCourses } from '../support/courses';
import { conducted } from '../support/study';

/** Held-out predictions of a course, from a model whose level for it is a little out. */
function tested(kind, random, size, { strength = 1.3, shift = 0.15 * random.normal() } = {}) {
  const level = 0.5 * random.normal() - 1;
  const signal = Float64Array.from({ length: size }, () => random.normal());
  const truth = signal.map((own) => level + shift + (strength ? strength * own : 1.3 * random.normal()));
  const predicted = signal.map((own) => level + (strength || 1.3) * own);
  const groups = signal.map((_, i) => i);
  if (kind === 'mark') return { groups, predicted, actual: truth.map((own) => own + random.normal()) };
  return {
    groups,
    predicted: predicted.map(sigmoid),
    actual: truth.map((own) => Number(random.uniform() < sigmoid(own))),
  };
}

const ordinary = (kind, random, count) =>
  Array.from({ length: count }, () =>
    tested(kind, random, 10 + random.integer(120), { strength: 0.7 + random.uniform() }),
  );

test.each(['risk', 'mark'])('%s: with no bad course, at most one study in 20 warns', (kind) => {
  const warned = Array.from({ length: 100 }, (_, seed) =>
    judgeCourses(kind, ordinary(kind, new Random(seed, kind), seed % 10 ? 8 : 100)).some(
      ({ faults }) => faults.length,
    ),
  );
  expect(warned.filter(Boolean).length).toBeLessThanOrEqual(5);
});

test.each(['risk', 'mark'])('%s: each planted fault is named among 100 courses', (kind) => {
  const random = new Random(1, kind);
  const planted = [{ strength: 0, shift: 0 }, { shift: 1.5 }, { shift: -2 }].map((fault) =>
    tested(kind, random, 600, fault),
  );
  const faults = judgeCourses(kind, [...planted, ...ordinary(kind, random, 97)]).map((each) => each.faults);
  expect(faults[0]).toEqual(['noBetter']);
  expect(faults[1]).toContain('tooLow');
  expect(faults[2]).toContain('tooHigh');
  expect(faults.slice(3).flat()).toEqual([]);
});

test.each([
  ['risk', BY_RISK],
  ['mark', BY_MARK],
])('%s: a study names a bad course and a new one, and its card hides a small one', async (_, draft) => {
  const { students } = simulateCourses({ courses: 4, size: 500, years: 3, bad: 1 });
  const newcomers = students
    .slice(-8)
    .map((row, i) => ['Brand new', 2024, 900 + i, ...row.slice(3, 6), '', '']);
  const few = students.slice(-4).map((row, i) => ['Seminar', 2024, 800 + i, ...row.slice(3)]);
  const files = filesOfCourses({ students: [...students, ...newcomers, ...few], log: [] });
  const results = await conducted(files, { ...draft, course: 'Course' });
  const { study } = results;
  const run = results.runOf('linear');
  const found = await byCourseOf(study, run);
  expect(found.courses.map(({ name }) => name)).toContain('Seminar');
  expect(courseWarnings(study, found, run.spec.stage)).toEqual([
    'Week 3: the model serves 1 course badly.',
    expect.stringMatching(/^In “Unit 2”, the model did no better/),
    expect.stringMatching(/^“Brand new” has current students/),
  ]);

  const sections = await writeIn('en-GB', modelSections({ ...results, form: 'technical', minimumCount: 10 }));
  const card = JSON.stringify(sections.find(({ title }) => title === 'Results by course'));
  expect(card).not.toContain('Seminar');
  expect(card).toContain('2 courses are left out');
});
