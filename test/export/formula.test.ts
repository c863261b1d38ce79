import { HyperFormula } from 'hyperformula';
import Papa from 'papaparse';
import startSqlite from 'sql.js';
import { describe, expect, test } from 'vitest';
import { spreadsheet, sqlite } from '../../src/export/formula/dialects';
import { exportableSpec, writeFormula } from '../../src/export/formula/formula';
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { dayOf, isoDate } from '../../src/read/dates';
import { finalFitOf, predictorOf } from '../../src/study/fits';
import { worded } from '../../src/text/say';
import { expectClose } from '../support/learners';
import { studyOf } from '../support/study';

const [TOWN, PAY] = ['Town "home"; DROP', "it's [pay]. x"];
const HEADER = ['id', TOWN, PAY, '__proto__', 'Course', 'Applied', 'Offered', 'Result'];
const TOWNS = ["O'Fallon", 'Say "hi"', '=1+1', 'Évora', 'a\\b', 'LEEDS', 'leeds', ''];
const DERIVED = [
  { name: 'wait', kind: 'days-between', of: ['Applied', 'Offered'] },
  { name: 'quick', kind: 'within-days', of: ['Applied', 'Offered'], days: 10 },
  { name: 'ratio', kind: 'ratio', of: [PAY, '__proto__'] },
  { name: 'gap', kind: 'difference', of: [PAY, 'wait'] },
  { name: 'either', kind: 'first-filled', of: [PAY, '__proto__'] },
  { name: 'band', kind: 'bands', of: [PAY], cuts: [-1, 1] },
  { name: 'area', kind: 'level-map', of: [TOWN], map: { "O'Fallon": 'West', 'Say "hi"': 'West' } },
  { name: 'both', kind: 'interaction', of: ['band', 'Course'] },
];

function rowsFor(kind) {
  const random = new Random(kind);
  return Array.from({ length: 300 }, (_, i) => {
    const [town, pay, wait] = [
      i % 97 ? random.integer(TOWNS.length) : -1,
      Number(random.normal().toFixed(2)),
      random.integer(30),
    ];
    const score = 0.3 * town - 1 + pay + wait / 20 + random.normal();
    const result =
      i >= 250
        ? ''
        : kind === 'mark'
          ? Number((50 + 9 * score).toFixed(1))
          : random.uniform() < sigmoid(score)
            ? 'Fail'
            : 'Pass';
    return [
      `s${i}`,
      TOWNS[town] ?? `Rare ${i}`,
      i % 7 ? pay : '',
      random.integer(4),
      [33, 171, 9254][random.integer(3)],
      isoDate(20_000 + i),
      i % 11 ? isoDate(20_000 + i + wait) : '',
      result,
    ];
  });
}

describe.each([
  ['mark', { missing: 'mean', within: 'Course' }],
  [
    'risk',
    {
      missing: 'pmm',
      columns: { [PAY]: { missing: 'constant', constant: -2 }, area: { missing: 'constant' } },
    },
  ],
])('for a %s', async (kind, variables) => {
  const rows = rowsFor(kind);
  const draft = {
    outcome: { column: 'Result' },
    columns: Object.fromEntries([
      ['Course', { type: 'category', levelLabels: { 33: 'Arts', 171: 'Arts' } }],
      [PAY, { knownFrom: 0 }],
      ['__proto__', { knownFrom: 0 }],
    ]),
    derived: DERIVED,
    variables,
    settings: { linear: { penalty: 'ridge' } },
  };
  const study = await studyOf({ 'a.csv': Papa.unparse([HEADER, ...rows]) }, draft);
  const { spec, changes } = exportableSpec(study, study.roster.stages[0]);
  const predictor = await predictorOf(study, spec);
  const { predictions } = await finalFitOf(study, spec);
  const waiting = rows.slice(250).map((row) => row.map((cell) => (cell === '' ? null : cell)));

  test('says what it cannot write, and uses every column', () => {
    expect(changes.map(worded).join()).toMatch(kind === 'risk' ? /Predictive mean matching/ : /^$/);
    expect(new Set(predictor.preparation.columns.map(({ feature }) => feature)).size).toBe(12);
  });

  test('SQLite gives the page’s predictions', async () => {
    const database = new (await startSqlite({ useOldExtensionFunctions: false })).Database();
    database.run(`CREATE TABLE students (${HEADER.map((name) => `"${name.replaceAll('"', '""')}"`)})`);
    for (const row of waiting) database.run(`INSERT INTO students VALUES (${row.map(() => '?')})`, row);
    expectClose(
      database.exec(writeFormula(study, predictor, sqlite))[0].values.map((row) => row.at(-1)),
      predictions,
      1e-9,
    );
  });

  test('a spreadsheet gives the page’s predictions', () => {
    const columns = [];
    const formula = writeFormula(study, predictor, spreadsheet(columns));
    const asCell = (cell) =>
      typeof cell !== 'string' ? cell : /^\d{4}-/.test(cell) ? dayOf(cell) + 25_569 : `'${cell}`;
    const found = waiting.map((row) => {
      const sheet = [
        columns.map(() => 'x'),
        [...columns.map((name) => asCell(row[HEADER.indexOf(name)])), formula],
      ];
      return HyperFormula.buildFromArray(sheet, { licenseKey: 'gpl-v3', smartRounding: false }).getCellValue({
        sheet: 0,
        row: 1,
        col: columns.length,
      });
    });
    expect(found.filter((value) => typeof value !== 'number')).toEqual([]);
    expectClose(found, predictions, 1e-9);
  });
});
