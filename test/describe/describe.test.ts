import { expect, test } from 'vitest';
import { rosterAsOf } from '../../src/roster/as-of';
import { namesOf } from '../../src/roster/columns';
import { stageName } from '../../src/roster/stage';
import { simulateCourse } from '../../src/samples/course';
import { simulateRecords } from '../support/records';
import { worded } from '../../src/text/say';
import { CLASS, event, gradebooks, moodleLog, table } from '../support/exports';
import { hindrance, opened, prepared, variableIn } from '../support/study';

const grades = gradebooks['Moodle gradebook'];
const marks = table('Student ID|Email|Name|Final mark', (s) => [
  s.id,
  s.email,
  `${s.first} ${s.last}`,
  s.total,
]);

test.each([
  ['Student ID', (s) => Number(s.id), 'id.loose'],
  ['E-mail', (s) => `${s.email.toUpperCase()} `, 'email.spacing'],
  ['Name', (s) => `${s.last}, ${s.first}`.normalize('NFD'), 'name.loose'],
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
  expect(Array.from(variableIn(data, 'Distance').values)).toEqual([...CLASS.keys()]);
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
  const asked = (await prepared(files)).checks.filter(({ kind }) => kind === 'match');
  expect(asked.map(({ choices }) => choices[0].match.person.key).sort()).toEqual(['0410', '0410', '0414']);
  const matches = asked.map(({ choices }) => choices.at(choices[0].match.who.includes('99') ? -1 : 0).match);
  const settled = await prepared(files, {}, { byHand: { matches, excluded: [] } });
  expect([settled.files[1].joined, settled.checks]).toEqual([12, []]);
});

test('one student on two rows is one student, ABS fails with no mark made up, and f is F', async () => {
  const data = await prepared({
    'a.csv': table(
      'ID|Section|Sex|Final mark',
      (s, i) => [s.id, 'A', 'FfM'[i % 3], i === 1 ? 'ABS' : s.total],
      [],
      [['0410', 'B', 'F', 35]],
    ),
  });
  expect(data.roster.ids).toHaveLength(12);
  expect([data.roster.outcome.kind, data.roster.outcome.values[1]]).toEqual(['risk', 1]);
  expect(variableIn(data, 'Sex')).toMatchObject({ levels: ['F', 'M'], use: 'protected' });
});

test('proposes the term, each mark’s week from the log, and zeros for the silent', async () => {
  const data = await prepared(simulateCourse());
  expect(data.settings).toMatchObject({
    terms: [{ start: '2025-09-08' }],
    outcome: { column: 'Course total (Percentage)', scale: [0, 100] },
  });
  const { variables } = data.roster;
  expect(namesOf(variables.filter(({ isProtected }) => isProtected))).toEqual(['Gender']);
  expect(variables.map(({ knownFrom }) => knownFrom).filter(Boolean)).toEqual([3, 5, 9, Infinity]);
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
  const { settings, questions, checks, roster } = await opened(simulateRecords({ students: 100 }));
  expect(settings.outcome).toEqual({
    column: 'Status',
    atRisk: ['Dropped out'],
    notAtRisk: ['Graduated'],
    unsettled: ['Enrolled'],
    withoutResult: [],
    event: 'droppedOut',
  });
  expect(settings.validation).toEqual({ cohortColumn: 'Cohort', test: ['2024'] });
  expect(roster.stages.map(stageName).map(worded)).toEqual(['At enrolment', 'Semester 1']);
  expect([...questions, ...checks].map(({ kind }) => kind)).toEqual(['outcome', 'atRisk', 'columns']);
});

test('a log of several cohorts is noticed', async () => {
  const earlier = Array.from({ length: 30 }, (_, i) =>
    event(`Earlier Student${i}`, 500 + i, { time: '17/03/23, 10:00' }),
  );
  expect(
    (await prepared({ 'grades.csv': grades, 'log.csv': moodleLog(earlier) })).files[1].notes
      .map(worded)
      .join(),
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
  const { roster, checks, notes } = await prepared(files, { terms });
  expect(roster.activity.resources.filter((name) => name.startsWith('Course'))).toEqual([
    'Course: Statistics 2025',
  ]);
  expect(checks.filter(({ kind }) => kind === 'sameName').map(({ text }) => worded(text))).toEqual([
    'Is “File: Lecture slide” the same as the earlier “File: Lecture slides”?',
  ]);
  expect(notes.map(worded).join()).toMatch(/no match/);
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
  [
    { 'log.csv': moodleLog() },
    { terms: [{ name: 'Past', tables: [{ file: 'log.csv' }], asOf: false }] },
    /No file lists the students/,
  ],
  [{ 'grades.csv': grades, 'log.csv': moodleLog() }, { start: '2026-01-05' }, /Move the start of term/],
  [{ 'marks.csv': marks }, { columns: { 'Shoe size': { ignored: true } } }, /the column “Shoe size”/],
  [{ 'marks.csv': marks }, { tables: [{ file: 'marks.csv' }, { file: 'gone.csv' }] }, /“gone.csv”/],
  [
    { 'one.csv': table('ID|Status', (s) => [s.id, 'Graduated']) },
    { outcome: { column: 'Status', atRisk: ['Left'], notAtRisk: ['Graduated'] } },
    /Nobody’s “Status” is “Left”/,
  ],
  [
    { 'one.csv': table('ID|Status', (s, i) => [s.id, i ? 'Graduated' : 'Left']) },
    { outcome: { column: 'Status', atRisk: ['Left'] } },
    /1 student is at risk/,
  ],
])('names what stops the study (%#), and keeps the files', async (files, draft, cause) => {
  const data = await prepared(files, draft, { recipeFile: 'a.json' });
  expect(hindrance(data)).toMatch(cause);
  expect(data.files).toHaveLength(Object.keys(files).length);
});

test.each([
  ['5/03/25', /day or the month comes first/],
  ['17 March', /no year/],
])('asks about dates such as %s, and keeps the files', async (date, question) => {
  const data = await opened({ 'grades.csv': grades, 'log.csv': moodleLog().replaceAll('17/03/25', date) });
  expect([data.status, data.files.length]).toEqual(['asks', 2]);
  expect(hindrance(data)).toMatch(question);
});
