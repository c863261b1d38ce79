import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { thisWeek } from '../../src/results/this-week';
import { samples } from '../../src/samples';
import { DISRUPTED_YEAR, simulateAdmissions } from '../../src/samples/admissions';
import { simulateInstitution } from '../../src/samples/institution';
import { simulateClass, STORIES } from '../../src/samples/term-class';
import { opened, resultsFrom, studyFrom } from '../support/study';

const rowsOf = async ([file]) =>
  Papa.parse(await file.text(), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

async function answersOf(name, draft) {
  const sample = samples.find((each) => each.name.id === `samples.${name}.name`);
  const data = await opened(sample.files(), { ...sample.draft, methods: ['linear'], ...draft });
  const results = await resultsFrom(studyFrom(data));
  const list = await thisWeek(results, data.inputs);
  const scene = { results, inputs: data.inputs, list, nameOf: (row) => `Row ${row}` };
  return { list, answers: await Promise.all(sample.tour.map(({ answer }) => answer(scene))) };
}

test('every path reaches a student, and ends among people', () => {
  for (const { tour, rounds = [] } of samples) {
    const steps = [tour, ...rounds.map((round) => round.tour)].flat().map(({ step }) => step);
    expect(steps).toContain('students');
    expect(['students', 'outreach']).toContain(steps.at(-1));
  }
});

test('the course’s last answer names the first student whom the list misses', async () => {
  const { list, answers } = await answersOf('course', { stages: [5] });
  const [, places, row] = answers.at(-1).match(/need (\d+) places\. Row (\d+) is not on the list/);
  const missed = [...list.rows].filter(
    (each) => !list.flagged[each] && list.study.roster.outcome.values[each] < 45,
  );
  expect([Number(row), list.rows[places - 1]]).toEqual([missed[0], missed[0]]);
  expect(answers.at(-1)).toContain(`misses ${missed.length} `);
});

test('the institution’s answers count the busiest adviser’s students, and give each remedy', async () => {
  const { list, answers } = await answersOf('institution');
  const { values, levels } = list.study.roster.variables.find(({ name }) => name === 'Adviser');
  const counts = levels.map(
    (_, level) => list.rows.filter((row) => list.flagged[row] && values[row] === level).length,
  );
  const most = Math.max(...counts);
  expect(answers[3]).toContain(`“${levels[counts.indexOf(most)]}” has the most, with ${most} students`);
  const [unremedied, ...remedied] = [...answers[2].matchAll(/gap is (\d+)/g)].map(([, gap]) => Number(gap));
  expect(Math.min(...remedied)).toBeLessThan(unremedied);
});

test('only those who dropped out have an exit interview', async () => {
  const rows = await rowsOf(simulateInstitution());
  const leavers = new Set(rows.filter((row) => row.Status === 'Dropped out').map((row) => row['Student ID']));
  expect(new Set(rows.filter((row) => row['Exit interview']).map((row) => row['Student ID']))).toEqual(
    leavers,
  );
});

test('the applicants are as their answers say', async () => {
  const rows = await rowsOf(simulateAdmissions());
  const years = [...new Set(rows.map((row) => row['Entry year']))];
  const hadVisits = (year) => rows.some((row) => row['Entry year'] === year && row['Campus visits']);
  expect(years.filter((year) => !hadVisits(year))).toEqual([DISRUPTED_YEAR]);
  expect(rows.filter((row) => row['Housing deposit'] && row.Enrolled === 'No')).toEqual([]);
  const unmet = (row) => row.Need - row['Aid offered'];
  const ordered = rows.toSorted((a, b) => unmet(a) - unmet(b));
  const third = rows.length / 3;
  const enrolled = [0, 1, 2].map(
    (k) => ordered.slice(k * third, (k + 1) * third).filter((row) => row.Enrolled === 'Yes').length,
  );
  expect(enrolled).toEqual(enrolled.toSorted((a, b) => b - a));
});

test('the student who recovers does almost nothing for four weeks, and then works steadily', () => {
  const stories = Object.keys(STORIES);
  const { visits } = simulateClass(stories.length)[stories.indexOf('recovers')];
  const days = [...new Set(visits.map(({ time }) => Math.floor(time)))];
  const daysIn = (week) => days.filter((day) => Math.floor(day / 7) + 1 === week).length;
  expect(Math.max(...[1, 2, 3, 4].map(daysIn))).toBeLessThanOrEqual(2);
  expect(Math.min(...[5, 6, 7].map(daysIn))).toBeGreaterThanOrEqual(4);
});
