import { describe, expect, test } from 'vitest';
import { build } from '../../src/build/build';
import { readTables } from '../../src/read/file';
import { writtenIn } from '../../src/recipe/written';
import { simulateAdmissions } from '../../src/samples/admissions';
import { simulateRecords } from '../support/records';
import { readRecipe, recipeText } from '../../src/saved/recipe';
import { courseFiles } from '../support/course';
import { CLASS, gradebooks } from '../support/exports';
import { csv, filesOf, opened, prepared } from '../support/study';

const course = await courseFiles();
const running = await courseFiles({ seed: 2, start: '2026-09-07', weeksSoFar: 3 });
const tablesOf = (files, prefix = '') => Object.keys(files).map((name) => ({ file: prefix + name }));
const BY_HAND = { matches: [], excluded: [] };
const KEY = ['Module', 'Student ID'];
const enrolments = ['AAA', 'BBB'].flatMap((module) => CLASS.map((student) => ({ ...student, module })));

/** The items' details say which module a mark is in, so they hold part of the key. */
const withDetails = {
  'students.csv': csv([[...KEY, 'Final mark'], ...enrolments.map((s) => [s.module, s.id, s.total])]),
  'marks.csv': csv([
    ['Student ID', 'Assessment', 'Day submitted', 'Score'],
    ...enrolments.flatMap((s) => [1, 2].map((item) => [s.id, s.module + item, 6 * item, s.quiz])),
  ]),
  'items.csv': 'Module,Assessment,Due,Weight\nAAA,AAA1,7,40\nAAA,AAA2,14,60\nBBB,BBB1,7,50\nBBB,BBB2,14,50',
};

const STUDIES = {
  'a course': [course, { derived: [{ name: 'Band', kind: 'bands', of: ['Age'], cuts: [21] }] }],
  'a finished and a running term': [
    {
      ...course,
      ...Object.fromEntries(Object.entries(running).map(([name, text]) => [`now-${name}`, text])),
    },
    {
      terms: [
        { name: 'Then', tables: tablesOf(course) },
        { name: 'Now', tables: tablesOf(running, 'now-'), asOf: true },
      ],
    },
  ],
  'an institution': [simulateRecords({ students: 40 }), { locked: ['2024'] }],
  admissions: [simulateAdmissions({ applicants: 60 }), {}],
  'marks with details': [withDetails, {}],
  'a gradebook with hand-in dates': [{ 'a.csv': gradebooks['Gradescope grades'] }, { start: '2025-03-03' }],
};

describe.each(Object.entries(STUDIES))('for %s', (_, [files, draft]) => {
  test('build needs only the settings and the tables, in any order, and changes neither', async () => {
    const { settings, roster } = await prepared(files, draft);
    const tables = (await Promise.all(filesOf(files).map((file) => readTables(file)))).flat().reverse();
    const given = [JSON.parse(JSON.stringify(settings)), tables, BY_HAND];
    const before = JSON.stringify(given);
    expect(build(...given)).toEqual(roster);
    expect(JSON.stringify(given)).toBe(before);
  });

  test('the recipe written in gives the same roster, with no question and no proposal', async () => {
    const first = await prepared(files, draft);
    const written = readRecipe(recipeText(writtenIn(first.recipe)), 'a.json');
    const again = await opened(files, written, { recipeFile: 'a.json' });
    expect(again).toMatchObject({ status: 'ready', questions: [], proposals: [], setAside: [] });
    expect(again.roster).toEqual({ ...first.roster, proposedLeftAt: undefined });
    expect(writtenIn(again.recipe)).toEqual(written);
  });
});

test('a key may name a column of the items’ details', async () => {
  const { settings, roster } = await prepared(withDetails, { history: null });
  expect(settings.terms[0].tables[1]).toMatchObject({ id: KEY, details: 'items.csv' });
  expect(roster.marks.score).toHaveLength(48);
});
