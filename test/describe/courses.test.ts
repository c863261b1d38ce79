import { expect, test } from 'vitest';
import { NO_INPUTS } from '../../src/project/inputs';
import { projectOf } from '../../src/project/save';
import { writtenIn } from '../../src/recipe/written';
import { projectFile } from '../../src/saved/project';
import { courseColumns, listedColumns } from '../../src/ui/data/column-roles';
import { BY_RISK, simulateCourses } from '../support/courses';
import { csv, host, KNOWN, prepared } from '../support/study';

const simulated = simulateCourses({ courses: 3, size: 12 });
const [header, ...rows] = simulated.students;
const keyedBy = (id, students = simulated.students, draft = {}) =>
  prepared(
    { 'students.csv': csv(students) },
    { ...KNOWN, ...BY_RISK, tables: [{ file: 'students.csv', role: 'students', id }], ...draft },
  );
const KEY = ['Course', 'Year', 'Student ID'];
const classCount = ({ roster }) => new Set(roster.courses.classOf).size;

test('the part of a key that is no term is proposed, and a class is a course in a year', async () => {
  const data = await keyedBy(KEY);
  expect(data.proposals.map(({ path }) => path[0])).toContain('course');
  expect(data.roster.courses.names).toEqual(['Unit 1', 'Unit 2', 'Unit 3']);
  expect(classCount(data)).toBe(6);
  expect(writtenIn(data.recipe).course).toBe('Course');
  expect(classCount(await keyedBy(KEY, undefined, { cohorts: null }))).toBe(6);
});

test.each([
  ['Semester', ['A', 'B', 'C']],
  ['Class', ['Fall', 'Spring', 'Summer']],
  ['Run', ['2013B', '2013J', '2014B']],
  ['Attempt', [1, 2, 3]],
])('“%s” in a key is not taken for a course', async (name, levels) => {
  const students = [header.with(0, name), ...rows.map((row, i) => row.with(0, levels[i % 3]))];
  expect((await keyedBy(KEY.with(0, name), students)).recipe.course).toBeNull();
});

test.each(['Course', 'course_id', 'Unit'])('“%s” can be cleared, and is still offered', async (name) => {
  const data = await keyedBy(KEY.with(0, name), [header.with(0, name), ...rows]);
  expect(data.recipe.course).toBe(name);
  const cleared = await keyedBy(KEY.with(0, name), [header.with(0, name), ...rows], { course: null });
  expect(cleared.roster.courses).toBeUndefined();
  expect(courseColumns(listedColumns(cleared), null)).toEqual([name]);
});

test('where each student is in one course, it is not proposed and can be chosen', async () => {
  expect((await keyedBy(['Student ID'])).recipe.course).toBeNull();
  expect(classCount(await keyedBy(['Student ID'], undefined, { course: 'Course' }))).toBe(6);
});

test.each(['Gone', 'Result'])('“%s” as the course is set aside', async (course) => {
  const data = await keyedBy(KEY, undefined, { course });
  expect(data.status).toBe('ready');
  expect(data.setAside.map(({ setting }) => setting)).toEqual(['course']);
});

test('work of one name has its own due day in each class', async () => {
  const marks = rows.map(([course, , id]) => [id, 'Essay', 60, 3, course === 'Unit 1' ? 5 : 50]);
  const { roster } = await prepared(
    {
      'students.csv': csv(simulated.students),
      'marks.csv': csv([['Student ID', 'Item', 'Score', 'Day', 'Due'], ...marks]),
    },
    {
      ...KNOWN,
      ...BY_RISK,
      course: 'Course',
      tables: [{ file: 'students.csv' }, { file: 'marks.csv', role: 'marks', time: 'Day', due: 'Due' }],
    },
  );
  expect(roster.marks.classOf).toBe(roster.courses.classOf);
  expect(roster.marks.items.map(({ dueDay }) => dueDay)).toEqual([5, 5, 50, 50, 50, 50]);
});

test('a project whose study says nothing of courses opens without them', async () => {
  const { inputs, recipe } = await keyedBy(KEY);
  const project = await projectOf({ inputs, recipe, tried: [] });
  const reopened = async (studied) => {
    const own = host();
    const file = new File([await projectFile({ ...project, studied })], 'a.project.earlymark');
    return (await own.read((await own.drop(NO_INPUTS, [file])).inputs)).recipe.course;
  };
  expect(await reopened(project.studied)).toBe('Course');
  expect(await reopened({ ...project.studied, course: undefined })).toBeNull();
});
