import { expect, test } from 'vitest';
import { fill } from '../../src/features/fill';
import { fitPreparation } from '../../src/features/preparation';
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { mean, standardDeviation } from '../../src/numeric/summary';
import { simulateAdmissions } from '../../src/samples/admissions';
import { simulateCourse } from '../../src/samples/course';
import { simulateRecords } from '../support/records';
import { findingsOf } from '../../src/study/variables/findings';
import { trialSpec } from '../../src/study/variables/trial-model';
import { tryStrategies } from '../../src/study/variables/trials';
import { tryYears } from '../../src/study/variables/years';
import { leakSign } from '../../src/variables/leaks';
import { conducted, KNOWN, csv, prepared, rowsOf, studyOf } from '../support/study';

const random = new Random('guards');
const column = (size, draw) => new Float64Array(size).map((_, row) => draw(row));
const LEVELS = [...'abcdefgh'];

test.each([
  ['a leaving date', 'blanks', (y) => (y ? 100 * random.uniform() : NaN)],
  [
    'a date that only withdrawals have, among failures too',
    'blanks',
    (y) => (y && random.uniform() < 0.5 ? random.uniform() : NaN),
  ],
  ['a date of graduation', 'blanks', (y) => (y ? NaN : random.uniform())],
  ['a reason, with a level for none', 'values', (y) => (y ? 1 + random.integer(3) : 0), LEVELS],
  ['a total', 'values', (y) => 50 + (y ? -30 : 30) * random.uniform()],
  ['unpaid fees', undefined, (y) => +(random.uniform() < (y ? 0.33 : 0.012)), LEVELS],
  ['a strong mid-term mark', undefined, (y) => 2.4 * y + random.normal()],
  [
    'blanks that lean one way',
    undefined,
    (y) => (random.uniform() < (y ? 0.5 : 0.04) ? NaN : random.normal()),
  ],
])('for a risk, %s gives %s', (_, sign, draw, levels) => {
  for (const size of [200, 3000]) {
    const values = column(size, () => +(random.uniform() < 0.35));
    if (size > 200 || sign)
      expect(leakSign({ levels, values: values.map(draw) }, { kind: 'risk', values })).toBe(sign);
  }
});

test.each([
  ['the total on another scale', 'values', (y) => y / 5],
  ['a letter grade', 'values', (y) => [50, 60, 70, 80].filter((edge) => y >= edge).length, LEVELS],
  ['passed or not', 'values', (y) => +(y >= 50), LEVELS],
  ['a mid-term mark', undefined, (y) => y + 7 * random.normal()],
  ['a band of the mid-term', undefined, (y) => +(y + 8 * random.normal() > 60), LEVELS],
])('for a mark, %s gives %s', (_, sign, draw, levels) => {
  const values = column(100, () => 60 + 15 * random.normal());
  expect(leakSign({ levels, values: values.map(draw) }, { kind: 'mark', values })).toBe(sign);
});

test('a leak is named and left out until the user vouches for it', async () => {
  const run = (variables) =>
    conducted(simulateRecords({ students: 200 }), { methods: ['linear'], stages: [0], variables });
  const [guarded, vouched] = [await run({}), await run({ knownInTime: ['Exit interview'] })];
  expect(await findingsOf(guarded.study)).toMatchObject([{ kind: 'leak', columns: ['Exit interview'] }]);
  expect(guarded.scoreOf('linear').figures.roc.estimate).toBeLessThan(0.85);
  expect(vouched.scoreOf('linear').figures.roc.estimate).toBeGreaterThan(0.99);
});

test('near-copies share a fold, and empty or ordinary records are no copies', async () => {
  const files = simulateCourse({ students: 60 });
  expect((await prepared(files)).roster.twins).toBe(0);
  const lines = (await files[1].text()).split('\r\n').filter((line) => !/Student 101000[1-6]/.test(line));
  const copied = lines
    .filter((line, i) => line.includes('Student 1010000') && i % 30)
    .map((line) => line.replaceAll('1010000', '1010001'));
  const { roster } = await prepared(
    files.with(1, new File([[...lines, ...copied].join('\n')], files[1].name)),
  );
  expect([roster.twins, roster.foldGroup[1], new Set(roster.foldGroup).size]).toEqual([
    2,
    roster.foldGroup[0],
    59,
  ]);
});

test.each(['lasso', 'rfe', 'forward-aic', 'backward-p'])(
  'pure noise scores no better than chance after %s',
  async (selection) => {
    const areas = [];
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const own = new Random('noise', seed);
      const rows = Array.from({ length: 300 }, (_, i) => [
        `s${i}`,
        own.uniform() < 0.4 ? 'yes' : 'no',
        ...Array.from({ length: 30 }, () => own.normal().toFixed(3)),
      ]);
      const { scoreOf } = await conducted(
        { 'a.csv': csv([['id', 'Dropout', ...Array.from({ length: 30 }, (_, j) => `x${j}`)], ...rows]) },
        { methods: ['linear'], variables: { selection }, validation: { folds: 5 } },
      );
      areas.push(scoreOf('linear').figures.roc.estimate);
    }
    expect(mean(areas)).toBeLessThan(0.53);
  },
);

test('each strategy fills as it says, in numbers and categories at once, and leaves the original alone', () => {
  const cause = column(2000, () => random.normal());
  const truths = [
    cause.map((value) => 2 * value + random.normal()),
    cause.map((value) => +(random.uniform() < sigmoid(4 * value))),
  ];
  const feature = (name, values, levels) => ({
    name,
    values,
    levels,
    source: { name, label: name, group: 'background', isColumn: true },
  });
  const gappy = truths.map((values, j) => values.map((value, row) => (row % (3 + j) ? value : NaN)));
  const frame = {
    rowCount: 2000,
    features: [feature('a', gappy[0]), feature('b', gappy[1], ['no', 'yes']), feature('c', cause)],
  };
  const filled = (settings) => {
    const [a, b] = fill(
      fitPreparation(frame, allRows(2000), settings, 1).fillings,
      frame,
      allRows(2000),
    ).features;
    const [numbers, right] = [
      a.values.filter((_, row) => row % 3 === 0),
      b.values.map((level, row) => +(level === truths[1][row])).filter((_, row) => row % 4 === 0),
    ];
    return {
      numbers,
      spread: standardDeviation(numbers),
      error: mean(numbers.map((value, i) => Math.abs(value - truths[0][3 * i]))),
      right: mean(right),
    };
  };
  expect(new Set(filled({ missing: 'constant', constant: -9 }).numbers)).toEqual(new Set([-9]));
  expect(new Set(filled({ missing: 'mean', within: 'b' }).numbers).size).toBe(3);
  const [regression, stochastic, pmm] = ['regression', 'stochastic', 'pmm'].map((missing) =>
    filled({ missing }),
  );
  expect(regression.error).toBeLessThan(0.9);
  expect(regression.right).toBeGreaterThan(0.8);
  for (const { spread, right } of [stochastic, pmm])
    expect([Math.abs(spread - standardDeviation(truths[0])) < 0.15, right > 0.68]).toEqual([true, true]);
  expect(pmm.numbers.every((value) => gappy[0].includes(value))).toBe(true);
  expect(gappy[0][0]).toBeNaN();
});

test('every strategy, exclusion included, is scored on the same students', async () => {
  const study = await studyOf(simulateAdmissions({ applicants: 150 }));
  const trials = await tryStrategies(study, trialSpec(study));
  expect(trials.map(({ score }) => score.figures.roc.estimate > 0.55)).toEqual(Array(6).fill(true));
  const errorOf = (name) => trials.find(({ strategy }) => strategy === name).hidden.numbers;
  expect(errorOf('regression')).toBeLessThan(errorOf('mean'));
});

test('zeros that could not have happened are filled, and the back-test of that year improves', async () => {
  const miss = async (draft) => {
    const study = await studyOf(simulateAdmissions(), draft);
    const { predicted, actual } = (await tryYears(study, trialSpec(study))).tests.find(
      ({ name }) => name === '2021',
    );
    return Math.abs(mean(predicted) - mean(actual));
  };
  expect(await miss({ columns: { 'Campus visits': { unobserved: ['2021'] } } })).toBeLessThan(
    (await miss({})) / 2,
  );
});

test('after a change of policy, a short window is recommended', async () => {
  const [header, ...rows] = await rowsOf(simulateAdmissions()[0]);
  const changed = rows.map((row) =>
    (row[1] < '2020' ? row.with(13, row[13] === 'Yes' ? 'No' : 'Yes') : row).with(12, ''),
  );
  const study = await studyOf(
    { 'a.csv': csv([header, ...changed]) },
    { columns: { 'Campus visits': { unobserved: ['2021'] } } },
  );
  expect(
    (await tryYears(study, trialSpec(study))).rules.find(({ isRecommended }) => isRecommended).window,
  ).toBeLessThanOrEqual(2);
});

test('a locked cohort is neither trained nor tested on, and derived columns take their parts’ stage and protection', async () => {
  const derived = [
    { name: 'Pace', kind: 'ratio', of: ['Credits passed 1st sem', 'Hours of paid work'] },
    { name: 'Mature', kind: 'bands', of: ['Age at entry'], cuts: [21] },
  ];
  const { roster, settings } = await prepared(simulateRecords({ students: 100 }), {
    ...KNOWN,
    locked: ['2024'],
    derived,
  });
  expect([settings.validation.test, roster.outcome.values.filter(Number.isFinite).length]).toEqual([
    ['2023'],
    300,
  ]);
  expect(roster.variables.filter(({ name }) => /^(Pace|Mature)/.test(name))).toMatchObject([
    { use: 'protected', levels: ['21 or more', 'under 21'] },
    { knownFrom: 1, use: 'predictor' },
  ]);
});
