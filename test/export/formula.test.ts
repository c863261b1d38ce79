import { expect, test } from 'vitest';
import { besideList } from '../../src/export/formula/beside-list';
import { nestingOf } from '../../src/export/formula/sql';
import { Random } from '../../src/numeric/random';
import { isoDate } from '../../src/read/dates';
import { baseRisks } from '../../src/results/risks';
import { samples } from '../../src/samples';
import { worded } from '../../src/text/say';
import { unconducted } from '../share/classes';
import { exportOf, exportOfTable } from '../support/formulas';
import { studyOf } from '../support/study';

/** 120 students, of whom 20 are current, with the given columns and a mark. */
function classWith(columns) {
  const random = new Random('formula');
  const rows = Array.from({ length: 120 }, (_, i) => [
    `s${i}`,
    ...Object.values(columns).map((cellOf) => cellOf(i)),
    i < 100 ? (40 + (i % 12) + (i % 7) + 9 * random.normal()).toFixed(1) : '',
  ]);
  return [['id', ...Object.keys(columns), 'Result'], ...rows];
}

const known = (...names) => Object.fromEntries(names.map((name) => [name, { knownFrom: 0 }]));
const points = (i) => (i % 11 ? i % 7 : '');

test('SQL Server’s form stays within its nesting however many groups fill the blanks', async () => {
  const table = classWith({ Programme: (i) => `Group ${'ABCDEFGHIJKL'[i % 12]}`, Points: points });
  const variables = { missing: 'mean', within: 'Programme' };
  const query = (await exportOfTable(table, { variables, columns: known('Points') })).text('sqlServer');
  expect(query).toContain("N'group l'");
  expect(nestingOf(query.replace(/^--.*/gm, ''))).toBe(2);
});

test('it says which cohorts it was fitted on, and how it fills blanks', async () => {
  const table = classWith({ Year: (i) => 2020 + Math.floor(i / 20), Points: points });
  const variables = { window: 2, leaveOut: ['2023'], missing: 'pmm' };
  const draft = { cohorts: { column: 'Year' }, variables, columns: known('Points') };
  const { text, changes } = await exportOfTable(table, draft);
  expect(text('sqlite')).toContain('fitted on 40 students with an outcome, in “2022” and “2024”');
  expect(changes.map(worded).join()).toMatch(/Predictive mean matching/);
});

const dayFirst = (i) =>
  isoDate(20_000 + i)
    .split('-')
    .reverse()
    .join('/');
const WAIT = { derived: [{ name: 'wait', kind: 'days-between', of: ['A', 'B'] }] };

test.each([
  ['sqlite', /converted the cells of “A”/, { A: (i) => `${i}:30:00` }, {}],
  ['postgres', /misread the cells of “A”/, { A: (i) => `${i} (${i}/120)` }, {}],
  ['spreadsheet', /misread the cells of “A”/, { A: dayFirst, B: (i) => isoDate(20_200 + (i % 9)) }, WAIT],
  ['spreadsheet', /only some cells of “A”/, { A: (i) => (i % 2 ? `${i % 9}%` : i % 9) }, {}],
  ['spreadsheet', /“A” has levels/, { A: (i) => ['01', '1', 'x', 'y', 'z'][i % 5] }, {}],
])('the %s form is refused: %s', async (language, cause, columns, draft) => {
  const { text } = await exportOfTable(classWith(columns), { columns: known('A'), ...draft });
  expect(() => text(language)).toThrow(cause);
});

test('it is refused where the page hides dates that came after the stage', async () => {
  const table = classWith({ A: () => '2025-01-01', B: (i) => isoDate(20_300 + i) });
  const { text } = await exportOfTable(table, { ...WAIT, start: '2025-09-01', stages: [0] });
  expect(() => text('sqlite')).toThrow(/some cells of “wait” came after/);
});

test('it is refused for what is worked out from a history, and written for the columns at entry', async () => {
  const { files, draft } = samples.find((sample) => sample.draft.history);
  const study = await studyOf(files(), draft);
  const [atEntry, later] = [await exportOf(study, study.roster.stages[0]), await exportOf(study)];
  expect(atEntry.text('postgres')).toContain('students."Entry grade"');
  expect(() => later.text('postgres')).toThrow(/no row of your files holds “Credits passed”/);
});

test('current students’ results are shown beside the list’s, which come from another model', async () => {
  const table = classWith({ Points: points });
  const { study, stage, predictor, byId } = await exportOfTable(table, {
    columns: known('Points'),
    methods: ['knn'],
  });
  const list = await baseRisks(study, unconducted(study).decision);
  const shown = await besideList(study, stage, predictor, list);
  expect(shown).toHaveLength(8);
  for (const { row, formula, list: listed } of shown) {
    expect(study.roster.outcome.values[row]).toBeNaN();
    expect(formula).toBe(byId.get(study.roster.ids[row]));
    expect(listed).toBe(list.run.predictions[row]);
    expect(listed).not.toBe(formula);
  }
});
