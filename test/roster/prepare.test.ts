import { expect, test } from 'vitest';
import { rosterAsOf } from '../../src/roster/as-of';
import { simulateCourse } from '../../src/samples/course';
import { simulateInstitution } from '../../src/samples/institution';
import { CLASS, event, gradebooks, moodleLog, table } from '../support/exports';
import { prepared } from '../support/study';

const grades = gradebooks['Moodle gradebook'];
const marks = table('Student ID|Email|Name|Final mark', (s) => [
  s.id,
  s.email,
  `${s.first} ${s.last}`,
  s.total,
]);
const variable = ({ roster }, name) => roster.variables.find((each) => each.name === name);

test.each([
  ['Student ID', (s) => Number(s.id), 'id, ignoring leading zeros'],
  ['E-mail', (s) => `${s.email.toUpperCase()} `, 'e-mail address, ignoring case and spacing'],
  ['Name', (s) => `${s.last}, ${s.first}`.normalize('NFD'), 'name, in another order'],
])('joins by %s, and says how', async (header, key, how) => {
  const data = await prepared({
    'marks.csv': marks,
    'more.csv': table(
      `${header}|Distance`,
      (s, i) => [key(s), i],
      [],
      [[key({ id: '9', email: 'x@example.edu', first: 'No', last: 'Body' }), 0]],
    ),
  });
  expect(Array.from(variable(data, 'Distance').values)).toEqual([...CLASS.keys()]);
  expect(data.files[1]).toMatchObject({
    matchedBy: [{ how, students: 12 }],
    unmatched: [{ why: 'unknown', rows: 1 }],
  });
});

test('namesakes and near matches are put to the user, who can match them by hand', async () => {
  const files = {
    'grades.csv': grades,
    'log.csv': moodleLog([event('Ana Muñoz', 99)]).replace('José Müller', 'Jose Muller'),
  };
  const { questions } = await prepared(files);
  const asked = questions.filter(({ kind }) => kind === 'match');
  expect(asked.map(({ candidates }) => candidates[0]).sort()).toEqual(['0410', '0410', '0414']);
  const matches = asked.map(({ file, who, candidates }) => ({
    file,
    who,
    student: who.includes('99') ? null : candidates[0],
  }));
  const settled = await prepared(files, {}, { byHand: { matches, excluded: [] } });
  expect([settled.files[1].joined, settled.questions.some(({ kind }) => kind === 'match')]).toEqual([
    12,
    false,
  ]);
});

test('one student on two rows is one student, ABS is no outcome, and f is F', async () => {
  const data = await prepared({
    'a.csv': table(
      'ID|Section|Sex|Final mark',
      (s, i) => [s.id, 'A', 'FfM'[i % 3], i === 1 ? 'ABS' : s.total],
      [],
      [['0410', 'B', 'F', 35]],
    ),
  });
  expect(data.roster.ids).toHaveLength(12);
  expect(data.roster.outcome.values[1]).toBeNaN();
  expect(variable(data, 'Sex')).toMatchObject({ levels: ['F', 'M'], use: 'protected' });
});

test('proposes the term, each mark’s week from the log, and zeros for the silent', async () => {
  const data = await prepared(simulateCourse());
  expect(data.settings).toMatchObject({
    start: '2025-09-08',
    protected: ['Gender'],
    outcome: { column: 'Course total (Percentage)', scale: [0, 100] },
  });
  expect(Object.values(data.settings.knownFrom)).toEqual([3, 5, 9]);
  expect(
    data.roster.variables
      .filter(({ use }) => use === 'predictor')
      .map(({ name }) => name)
      .join(),
  ).not.toMatch(/name|ID|mail|download/);
});

test('a mark handed in late is blank until it was in and marked', async () => {
  const data = await prepared(
    { 'grades.csv': gradebooks['Gradescope grades'] },
    { start: '2025-03-10', stages: [2, 4, 5] },
  );
  const quizAt = (stage) =>
    rosterAsOf(data.roster, data.roster.stages[stage])
      .variables.find(({ name }) => name === 'Quiz 1')
      .values.slice(0, 2);
  expect([0, 1, 2].map((stage) => quizAt(stage)[0])).toEqual([NaN, NaN, 2]);
  expect(quizAt(0)[1]).toBe(3);
});

test('proposes a yes/no outcome, semesters and a test on the latest settled cohort', async () => {
  const { settings, questions, roster } = await prepared(simulateInstitution({ students: 100 }));
  expect(settings.outcome).toEqual({
    column: 'Status',
    atRisk: ['Dropped out'],
    notAtRisk: ['Graduated'],
    name: 'dropped out',
  });
  expect(settings.validation).toEqual({ cohortColumn: 'Cohort', test: ['2024'] });
  expect(roster.stages.map(({ name }) => name)).toEqual(['At enrolment', 'Semester 1']);
  expect(questions.map(({ kind }) => kind)).toEqual(['at-risk', 'semesters']);
});

test('resolved settings give the same roster again', async () => {
  for (const files of [simulateCourse({ students: 30 }), simulateInstitution({ students: 40 })]) {
    const first = await prepared(files);
    expect((await prepared(files, JSON.parse(JSON.stringify(first.settings)))).roster).toEqual(first.roster);
  }
});

test('a log of several cohorts is noticed', async () => {
  const earlier = Array.from({ length: 30 }, (_, i) =>
    event(`Earlier Student${i}`, 500 + i, { time: '17/03/23, 10:00' }),
  );
  expect(
    (await prepared({ 'grades.csv': grades, 'log.csv': moodleLog(earlier) })).files[1].notes.join(),
  ).toMatch(/more than one cohort/);
});

test('terms are matched by name, doubts are asked, and a running total is no outcome', async () => {
  const logOf = (year, contexts) =>
    moodleLog(contexts.map((context) => event('Ana Muñoz', 50, { context }))).replaceAll('/25,', `/${year},`);
  const files = {
    'a.csv': grades,
    'a-log.csv': logOf(25, ['Course: Statistics 2025', 'File: Lecture slides']),
    'b.csv': grades,
    'b-log.csv': logOf(26, ['Course: Statistics 2026', 'File: Lecture slide', 'Page: New']),
  };
  const terms = ['a', 'b'].map((name) => ({
    name,
    tables: [{ file: `${name}.csv` }, { file: `${name}-log.csv` }],
    asOf: name === 'b' || undefined,
  }));
  const { roster, questions, notes } = await prepared(files, { terms });
  expect(roster.activity.resources.filter((name) => name.startsWith('Course'))).toEqual([
    'Course: Statistics 2025',
  ]);
  expect(questions.filter(({ kind }) => kind === 'same-name')).toMatchObject([
    { name: 'File: Lecture slide', candidate: 'File: Lecture slides' },
  ]);
  expect(notes.join()).toMatch(/no match/);
  expect(roster.outcome.values.filter(Number.isNaN)).toHaveLength(12);
});

test.each([
  [
    { 'marks.csv': marks, 'other.csv': 'Student ID,Age\nx1,20\nx2,21\nx3,22' },
    {},
    /no student in common.*“x1”.*“0410”/,
  ],
  [{ 'people.csv': table('Student ID|Region', (s) => [s.id, 'North']) }, {}, /No column looks like/],
  [{ 'few.csv': marks.split('\r\n').slice(0, 6).join('\n') }, {}, /Only 5 students have an outcome/],
  [{ 'log.csv': moodleLog() }, {}, /No file lists the students/],
  [{ 'grades.csv': grades, 'log.csv': moodleLog() }, { start: '2026-01-05' }, /Move the start of term/],
  [
    { 'grades.csv': grades, 'log.csv': moodleLog().replaceAll('17/03', '5/03') },
    {},
    /day or the month comes first/,
  ],
  [{ 'grades.csv': grades, 'log.csv': moodleLog().replaceAll('17/03/25', '17 March') }, {}, /no year/],
  [{ 'marks.csv': marks }, { ignore: ['Shoe size'] }, /“ignore” names the column “Shoe size”/],
  [{ 'marks.csv': marks }, { tables: [{ file: 'gone.csv' }] }, /“gone.csv”/],
  [
    { 'one.csv': table('ID|Status', (s) => [s.id, 'Graduated']) },
    { outcome: { column: 'Status', atRisk: ['Left'], notAtRisk: ['Graduated'] } },
    /0 students are at risk/,
  ],
])('names what stops the study (%#), and keeps the files', async (files, draft, cause) => {
  const data = await prepared(files, draft);
  expect(data.problem).toMatch(cause);
  expect(data.files).toHaveLength(Object.keys(files).length);
});
