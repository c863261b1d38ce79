// What the list says of current students, against outcomes that the study never saw.
import { describe, expect, test } from 'vitest';
import { reportedBandBlocks } from '../../src/charts/students/bands';
import { coverageBlocks } from '../../src/charts/students/overview';
import { checkRisks, shownRisk, uncheckedRisks } from '../../src/evaluate/risk-bands';
import { studentList } from '../../src/export/lists/lists';
import { sigmoid } from '../../src/numeric/logistic';
import { Random } from '../../src/numeric/random';
import { allRows } from '../../src/numeric/rows';
import { mean } from '../../src/numeric/summary';
import { contactList } from '../../src/results/lists';
import { resultsFile } from '../../src/export/results-file';
import { checkOf, shownRiskOf } from '../../src/results/risk-check';
import { NO_INPUTS } from '../../src/project/inputs';
import { thisWeek } from '../../src/results/this-week';
import { checkAnswer, riskText, studentRiskSentence } from '../../src/wording/risks';
import { savedModel } from '../share/classes';
import { checked, figuresOf, markedClass, settingsOf, termOf } from '../support/marks';
import { conducted, csv, fitsMade } from '../support/study';

async function figuresAgainst({ study, decision }, marks, passMark = 50) {
  const list = await contactList(study, decision);
  return figuresOf([checked(list, list.waiting.toSorted(), marks, passMark)]);
}

describe.each(['skewed', 'zeros', 'lifted'])('%s marks', (kind) => {
  test('risks come true and the weakest are covered, by the study and by its saved model', async () => {
    const made = markedClass(kind, { known: 400, hidden: 1000 });
    const results = await conducted({ ...made.past, ...made.now }, settingsOf(made));
    const model = await savedModel(results);
    expect(model.stages[0].predictors[0].errors.marks).toBeUndefined();
    const scored = await conducted(
      made.now,
      { ...model.settings, terms: [termOf('Now', made.now)] },
      { model },
    );
    for (const own of [results, scored]) {
      const { risk, rate, calibrationError, byFifth } = await figuresAgainst(own, made.marks);
      expect(Math.abs(risk - rate)).toBeLessThan(0.04);
      expect(calibrationError).toBeLessThan(0.04);
      expect(Math.min(...byFifth)).toBeGreaterThan(0.82);
    }
  });
});

test('another pass mark is calibrated with no new fit, and the results file and Intervals tab agree', async () => {
  const made = markedClass('zeros', { known: 300, hidden: 1000 });
  const results = await conducted({ ...made.past, ...made.now }, settingsOf(made));
  const { study, decision } = results;
  const list = await contactList(study, decision);
  const { runs } = JSON.parse(await (await resultsFile(results, NO_INPUTS)).text());
  expect(runs.find(({ method }) => method === 'auto').risk).toEqual([...list.risks]);
  const [{ chart }] = coverageBlocks(study, [list.run], list.run);
  expect(chart.title).toMatch(/^Coverage by predicted mark/);
  expect(chart.rows.map(({ students, held }) => [students, held > 0.8])).toEqual(Array(5).fill([60, true]));

  const fits = fitsMade(study).length;
  const recipe = { ...study.recipe, outcome: { ...study.recipe.outcome, passMark: 70 } };
  const { risk, rate } = await figuresAgainst({ study: { ...study, recipe }, decision }, made.marks, 70);
  expect(Math.abs(risk - rate)).toBeLessThan(0.04);
  expect(fitsMade(study)).toHaveLength(fits);
});

test('where a later year fares better, the risks shown are nearer to what then comes true', async () => {
  const random = new Random('drift');
  const students = [2021, 2022, 2023, 2024].flatMap((year) =>
    Array.from({ length: 700 }, () => {
      const points = random.normal();
      return { year, points, left: random.uniform() < sigmoid(-1.6 * points - 0.6 * (year - 2021)) };
    }),
  );
  const status = ({ year, left }) => (year > 2023 ? '' : ['Stayed', 'Left'][Number(left)]);
  const rows = students.map((own, i) => [`S${10_000 + i}`, own.year, own.points.toFixed(2), status(own)]);
  const results = await conducted(
    { 'a.csv': csv([['Student ID', 'Cohort', 'Entry points', 'Status'], ...rows]) },
    {
      outcome: { column: 'Status', atRisk: ['Left'] },
      cohorts: { column: 'Cohort' },
      validation: { cohortColumn: 'Cohort', test: ['2023'] },
      methods: ['linear'],
    },
  );
  const { study, decision } = results;
  const list = await contactList(study, decision);
  const high = [...list.waiting].filter((row) => list.risks[row] > 0.7);
  const rate = mean(high.map((row) => Number(students[row].left)));
  const missOf = (riskOf) => Math.abs(mean(high.map(riskOf)) - rate);
  const [own, shown] = [
    missOf((row) => list.risks[row]),
    missOf((row) => shownRiskOf(study, list, row).risk),
  ];
  expect(own).toBeGreaterThan(0.15);
  expect(shown).toBeLessThan(0.6 * own);
  expect(checkAnswer(checkOf(study, list))).toMatch(/of “2023” in the highest band.*ran too high/);
  expect(studentRiskSentence(study, list, high[0])).toMatch(
    /^Risk: .*of “2023” in the same band.*\d+% \(\d+% to \d+%\)/,
  );

  const sheet = await studentList(await thisWeek(results, NO_INPUTS), NO_INPUTS, '2026-10-05');
  const cell = (name) => sheet.rows[0][sheet.header.indexOf(name)];
  const { most, bands } = checkOf(study, list);
  expect(['Risk', 'Risk is', 'Tested students in the band'].map(cell)).toEqual([
    most,
    'over this',
    bands.at(-1).students,
  ]);
});

function checkOfClass(count, steepness, seed = 1) {
  const random = new Random(seed);
  const logOdds = Float64Array.from({ length: count }, () => 4 * random.normal());
  const atRisk = logOdds.map((own) => Number(random.uniform() < sigmoid(steepness * own)));
  return checkRisks({ risks: logOdds.map(sigmoid), atRisk, groups: allRows(count) });
}

test('no figure is shown that the tested students cannot carry, and the order is kept', () => {
  const extremes = (check) => [1e-6, 0.999999].map((risk) => riskText(shownRisk(check, risk)));
  expect(extremes(checkOfClass(5000, 1))).toEqual(['under 1%', 'over 95%']);
  expect(checkOfClass(30, 1).most).toBeLessThanOrEqual(0.85);
  expect(extremes(uncheckedRisks(40))).toEqual(['under 15%', 'over 85%']);
  expect(extremes(checkOfClass(60, -1))).toEqual(Array(2).fill(expect.stringMatching(/^about/)));
  for (let seed = 1; seed <= 20; seed++) {
    const check = checkOfClass(200, 0.3, seed);
    const shown = Array.from({ length: 101 }, (_, i) => shownRisk(check, i / 100).risk);
    expect(shown).toEqual(shown.toSorted((a, b) => a - b));
  }
});

test('a report joins bands until no small count can be read from them', () => {
  const [{ table }] = reportedBandBlocks(checkOfClass(400, 0.5), 10);
  const counts = table.rows.flatMap(({ students, cameTrue }) => [
    cameTrue * students,
    (1 - cameTrue) * students,
  ]);
  expect(table.rows.length).toBeGreaterThan(1);
  expect(Math.min(...counts.map(Math.round))).toBeGreaterThanOrEqual(10);
  expect(reportedBandBlocks(checkOfClass(15, 1), 10)).toEqual([expect.stringMatching(/^Too few/)]);
});
