import { describe, expect, test } from 'vitest';
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { isoDate } from '../../src/read/dates';
import { inCalc } from '../support/calc';
import { inSqlite, tableScript, usePostgres } from '../support/databases';
import { exportOfTable, sheetOf } from '../support/formulas';
import { expectClose } from '../support/learners';

const [TOWN, PAY] = ['Town "home"; DROP', "it's [pay]. x"];
const TOWNS = ["O'Fallon", 'Say "hi"', "'=1+1", 'Évora', 'a\\b', 'LEEDS', 'leeds', ''];
const DERIVED = [
  { name: 'wait', kind: 'days-between', of: ['Applied', 'Offered'] },
  { name: 'quick', kind: 'within-days', of: ['Applied', 'Offered'], days: 10 },
  { name: 'ratio', kind: 'ratio', of: [PAY, '__proto__'] },
  { name: 'steep', kind: 'bands', of: ['ratio'], cuts: [0] },
  { name: 'gap', kind: 'difference', of: [PAY, 'wait'] },
  { name: 'either', kind: 'first-filled', of: [PAY, '__proto__'] },
  { name: 'band', kind: 'bands', of: [PAY], cuts: [-1, 1] },
  { name: 'area', kind: 'level-map', of: [TOWN], map: { "O'Fallon": 'West', 'Say "hi"': 'West' } },
  { name: 'both', kind: 'interaction', of: ['band', 'Course'] },
];
const TYPES = { [PAY]: 'NUMERIC', Course: 'INTEGER', Applied: 'DATE', Offered: 'TIMESTAMP' };

function withDerived(kind, variables) {
  const random = new Random(kind);
  const rows = Array.from({ length: 300 }, (_, i) => {
    const town = i % 97 ? random.integer(TOWNS.length) : -1;
    const [pay, wait] = [Number(random.normal().toFixed(2)), random.integer(30)];
    const score = 0.3 * town - 1 + pay + wait / 20 + random.normal();
    const results = {
      mark: (50 + 9 * score).toFixed(1),
      risk: random.uniform() < sigmoid(score) ? 'Fail' : 'Pass',
    };
    return [
      `s${i}`,
      TOWNS[town] ?? `Rare ${i}`,
      i % 7 ? pay : '',
      random.integer(4),
      [33, 171, 9254][random.integer(3)],
      isoDate(20_000 + i),
      i % 11 ? `${isoDate(20_000 + i + wait)} 23:30:00` : '',
      i < 250 ? results[kind] : '',
    ];
  });
  const columns = Object.fromEntries([
    ['Course', { type: 'category', levelLabels: { 33: 'Arts', 171: 'Arts' } }],
    [PAY, { knownFrom: 0 }],
    ['__proto__', { knownFrom: 0 }],
  ]);
  const header = ['id', TOWN, PAY, '__proto__', 'Course', 'Applied', 'Offered', 'Result'];
  return exportOfTable([header, ...rows], { columns, derived: DERIVED, variables });
}

const PROGRAMMES = [
  ['Économie', 'ÉCONOMIE', 'économie '],
  ['Law  and Policy', 'Law and Policy', 'Law\u00a0and Policy'],
  ['B.Sc.', 'B.Sc', 'b.sc\u0001'],
  ['NULL', '?', '#N/A'],
];

/** Cells as people and their systems write them, with either decimal mark. */
function asWritten(mark, thousands, delimiter) {
  const random = new Random(mark);
  const decimal = (value) => value.toFixed(1).replace('.', mark);
  const rows = Array.from({ length: 240 }, (_, i) => {
    const [programme, code, year] = [random.integer(4), random.integer(4), 2021 + (i % 4)];
    const [attendance, grade, fee] = [
      100 * random.uniform(),
      20 * random.uniform(),
      500 + random.integer(2000),
    ];
    const result = 5 * programme + 3 * code + attendance / 4 + grade + fee / 200 + 6 * random.normal();
    return [
      `s${i}`,
      year,
      PROGRAMMES[programme][random.integer(3)],
      ['007', '10-20', '50%', 'TRUE'][code],
      i % 13 ? `${decimal(attendance)}%` : 'n/a',
      ['999', 'ABS', ''][i % 17] ?? decimal(grade),
      i === 5 ? '900 (1/2)' : String(fee).replace(/(?=\d{3}$)\B/, thousands) + (i % 2 ? `${mark}50` : ''),
      year === 2022 ? 0 : random.integer(5),
      1 + random.integer(3),
      i < 220 ? decimal(result) : '',
    ];
  });
  const header = [
    'id',
    'Year',
    'Programme',
    'Code',
    'Prior attendance',
    'Entry grade',
    'Fee',
    'Visits',
    'Site',
    'Result',
  ];
  const columns = {
    Code: { type: 'category', knownFrom: 0 },
    'Prior attendance': { knownFrom: 0 },
    'Entry grade': { knownFrom: 0, blanks: [999] },
    Fee: { knownFrom: 0 },
    Visits: { knownFrom: 0, unobserved: ['2022'] },
    Site: { type: 'number', knownFrom: 0, levelLabels: { 1: 'North', 2: 'North' } },
  };
  const variables = { window: 3, columns: { 'Entry grade': { missing: 'mean', within: 'Programme' } } };
  return exportOfTable([header, ...rows], { cohorts: { column: 'Year' }, columns, variables }, delimiter);
}

const cases = {
  mark: await withDerived('mark', { missing: 'mean', within: 'Course' }),
  risk: await withDerived('risk', {
    missing: 'pmm',
    columns: { [PAY]: { missing: 'constant', constant: -2 }, area: { missing: 'constant' } },
  }),
  points: await asWritten('.', ',', ','),
  commas: await asWritten(',', '.', ';'),
};
const all = Object.entries(cases);
const without = (name, table) => table.map((row) => row.filter((_, j) => table[0][j] !== name));
const inPostgres = usePostgres();

test.each(all)('the model of the case “%s” uses every column', (name, { predictor }) => {
  const weighted = predictor.preparation.columns.filter((_, j) => predictor.members[0].model.coefficients[j]);
  const used = new Set(weighted.map(({ feature }) => feature));
  expect(used.size).toBe(['mark', 'risk'].includes(name) ? 13 : 7);
});

describe.each([
  ['sqlite', inSqlite],
  ['postgres', inPostgres],
])('%s', (language, run) => {
  test.each(all)(
    'gives the page’s results from the file’s own cells: %s',
    async (_, { table, text, expected }) => {
      expectClose(await run(tableScript(table) + text(language)), expected, 1e-9);
    },
  );

  test('gives them from typed columns too', async () => {
    const { table, text, expected } = cases.mark;
    expectClose(await run(tableScript(table, TYPES) + text(language)), expected, 1e-9);
  });

  test.each(['Prior attendance', 'Programme', 'Year'])('fails on a table without “%s”', async (name) => {
    const { table, text } = cases.points;
    const script = tableScript(without(name, table)) + text(language);
    await expect(async () => run(script)).rejects.toThrow(new RegExp(`column.*${name}`));
  });
});

describe('LibreOffice Calc', () => {
  const resultsIn = (sheet) => sheet.slice(1).map((row) => row.at(-1));
  function expectResults(sheet, { expected }) {
    expect(resultsIn(sheet).filter((cell) => !Number.isFinite(parseFloat(cell)))).toEqual([]);
    expectClose(resultsIn(sheet).map(Number), expected, 1e-9);
  }

  test('gives the page’s results, and an error where a column is missing', async () => {
    const { mark, risk, points } = cases;
    const sheet = ({ text, table }, own = table) => sheetOf(text('spreadsheet'), own);
    const files = {
      'mark.csv': sheet(mark),
      'risk.csv': sheet(risk),
      'points.csv': sheet(points),
      'lacking.csv': sheet(points, without('Fee', points.table)),
    };
    const sheets = await inCalc(files, 'english');
    [mark, risk, points].forEach((each, i) => expectResults(sheets[i], each));
    expect(new Set(resultsIn(sheets[3]))).toEqual(new Set(['#N/A']));
    expect(mark.text('spreadsheet')).toMatch(/^Part of the sum/m);
  });

  test('gives them where the decimal mark is a comma', async () => {
    const { text, table } = cases.commas;
    const [sheet] = await inCalc({ 'commas.csv': sheetOf(text('spreadsheet'), table, ';') }, 'german');
    expectResults(sheet, cases.commas);
  });
});
