import { describe, expect, test } from 'vitest';
import { Random } from '../../src/numeric/random';
import { withAnswer } from '../../src/project/changes';
import { writtenIn } from '../../src/recipe/written';
import { currentStage } from '../../src/study/plan';
import { csv, host, opened } from '../support/study';

const NAMES = [1, 2].flatMap((semester) =>
  ['enrolled', 'approved', 'grade'].map((what) => `Semester ${semester} ${what}`),
);
const HEADER = ['Student ID', 'Entry score', ...NAMES, 'Status'];

/** @param resultsIn The semesters whose results each student has. They are enrolled for both. */
function students(prefix, count, resultsIn: (i: number) => number = () => 2) {
  const random = new Random('to come', prefix);
  return Array.from({ length: count }, (_, i) => {
    const ability = random.normal();
    const semester = (number) =>
      number > resultsIn(i)
        ? [5 + (i % 2), 0, 0]
        : [5 + (i % 2), 3 + Math.sign(ability), (12 + ability + random.normal()).toFixed(1)];
    const status = ability + random.normal() < -0.5 ? 'Dropout' : 'Graduate';
    return [
      `${prefix}${i}`,
      Math.round(100 + 10 * random.normal()),
      ...semester(1),
      ...semester(2),
      prefix === 'P' ? status : '',
    ];
  });
}

const PAST = students('P', 120);
const SETTINGS = {
  outcome: { column: 'Status', atRisk: ['Dropout'] },
  stageUnit: 'semester',
  otherColumns: { knownFrom: 0 },
  columns: Object.fromEntries(NAMES.map((name, j) => [name, { knownFrom: j < 3 ? 1 : 2 }])),
};
const TERMS = [
  { name: 'Past', tables: [{ file: 'a.csv' }] },
  { name: 'Now', tables: [{ file: 'b.csv' }], asOf: true },
];
const SHAPES = {
  'a running term': (now) => [
    { 'a.csv': csv([HEADER, ...PAST]), 'b.csv': csv([HEADER, ...now]) },
    { ...SETTINGS, terms: TERMS },
  ],
  'one table': (now) => [{ 'a.csv': csv([HEADER, ...PAST, ...now]) }, SETTINGS],
};

async function answering(given, choice) {
  const own = host();
  const asked = await opened(given[0], given[1], {}, own);
  expect(asked.questions.map(({ kind }) => kind)).toEqual(['reach']);
  return own.read(withAnswer(asked.inputs, asked.questions[0].choices[choice]));
}

describe.each(Object.entries(SHAPES))('enrolments with no results yet, in %s', (_, shape) => {
  const waiting = shape(students('N', 40, () => 1));

  test('are asked about, and the answer holds', async () => {
    expect(currentStage(await answering(waiting, 0)).number).toBe(1);
    const real = await answering(waiting, 1);
    expect([real.status, currentStage(real)?.number ?? 2]).toEqual(['ready', 2]);
  });

  test('hold nobody back once the results are in', async () => {
    const recipe = writtenIn((await answering(waiting, 0)).recipe);
    expect((await opened(waiting[0], recipe)).status).toBe('ready');
    const later = await opened(shape(students('N', 40))[0], recipe);
    expect([later.status, currentStage(later)?.number ?? 2]).toEqual(['ready', 2]);
  });
});

test('in one table, only those who wait for results are at the stage before', async () => {
  const { roster } = await answering(SHAPES['one table'](students('N', 40, (i) => (i < 20 ? 1 : 2))), 0);
  expect([...roster.progress.stage.slice(120)]).toEqual([...Array(20).fill(1), ...Array(20).fill(2)]);
});

test('one student’s early result does not move a running term on', async () => {
  const now = students('N', 40).map((row, i) => (i ? row.fill('', 5) : row));
  const [files, draft] = SHAPES['a running term'](now);
  expect(currentStage(await opened(files, draft as object)).number).toBe(1);
});
