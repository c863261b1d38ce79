import { read, utils } from '@e965/xlsx';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { outputs } from '../../src/export/outputs';
import { workbookFile } from '../../src/export/workbook';
import { thisWeek, withPick } from '../../src/results/this-week';
import { namePartsOf } from '../../src/roster/name-parts';
import { withNote } from '../../src/roster/notes';
import { exportsOf, rawClass, resultsByModel, resultsBySigns, runningTerm } from '../support/raw-class';
import { csv, studyOf } from '../support/study';

const made = (id, results, inputs = results.study.data.inputs) =>
  outputs[id]({ results, inputs, heavy: { workbookFile } });
const rowsIn = async (file) => Papa.parse(await file.text(), { header: true }).data;
async function cellsIn(file) {
  const { Sheets, SheetNames } = read(await file.arrayBuffer());
  return utils.sheet_to_json(Sheets[SheetNames[0]]);
}

const more = {
  'First name': (_, i) => `Ana María${i}`,
  'Last name': (_, i) => `de la Cruz${i}`,
  Email: (_, i) => `a${i}@example.edu`,
  Note: (_, i) => `Room ${i % 3}`,
};
const files = exportsOf(rawClass(3), { more });

describe('with no model', () => {
  let results;
  beforeAll(async () => {
    results = await resultsBySigns(files, 30, {
      columns: { Note: { shown: true } },
      decision: { capacity: 0.2 },
    });
  });

  test('this week’s list has only those listed, fit for a mail merge', async () => {
    const { list } = JSON.parse(await (await made('results', results)).text());
    const rows = await cellsIn(await made('week', results));
    expect(rows.map((row) => row['Student ID'])).toEqual(list.students.slice(0, 6));
    expect(rows.map((row) => row.Facts)).toEqual(list.facts.slice(0, 6).map((own) => own.join('; ')));
    const i = Number(list.students[0]) - 700;
    expect(rows[0]).toEqual({
      'Student ID': `00${700 + i}`,
      Email: `a${i}@example.edu`,
      Name: `Ana María${i} de la Cruz${i}`,
      'First name': `Ana María${i}`,
      'Last name': `de la Cruz${i}`,
      Facts: expect.stringMatching(/\(class: /),
      'This week': 'New',
      'Weeks on the list': 1,
      'Note (2)': `Room ${i % 3}`,
      'By hand': '',
      'Contact status': 'Not yet contacted',
    });
    expect((await rowsIn(await made('week-csv', results)))[0]['Student ID']).toBe(`="00${700 + i}"`);
  });

  test('changes by hand and the user’s own notes go out as they were written', async () => {
    const list = await thisWeek(results, results.study.data.inputs);
    const [first, last] = [list.rows[0], list.rows.at(-1)];
    const note = 'Missed Quiz 3. Ask why. Emailed her on 14 Oct; 90% sure.';
    let inputs = withPick(results.study.data.inputs, list, last, {
      isListed: true,
      reason: 'Asked for help',
    });
    inputs = withPick(inputs, list, first, { isListed: false, reason: 'On leave' });
    inputs = { ...inputs, notes: withNote([], list.study.roster, last, note) };
    const week = await rowsIn(await made('week-csv', results, inputs));
    expect(week).toHaveLength(6);
    expect(week.at(-1)).toMatchObject({ 'By hand': 'Added', Reason: 'Asked for help', Note: note });
    const all = await rowsIn(await made('list', results, inputs));
    expect(all).toHaveLength(30);
    expect(all[6]).toMatchObject({ 'On the list': 'No', 'By hand': 'Taken off', Reason: 'On leave' });
    expect(all[5].Note).toBe(note);
    expect(Object.keys(all[0]).join()).not.toMatch(/risk|predict/i);
  });
});

test('no past student is beside the current ones, and a rise is that of the risk', async () => {
  const results = await resultsByModel(files, 30);
  const rows = await rowsIn(await made('list', results));
  expect(rows.map(({ Term }) => Term)).toEqual(Array(30).fill('Now'));
  expect(await rowsIn(await made('week-csv', results))).toHaveLength(
    rows.filter((row) => row['On the list'] === 'Yes').length,
  );
  const before = await rowsIn(
    await made('list', { ...results, decision: { ...results.decision, stage: 2 } }),
  );
  const byGain = rows
    .map((row) => {
      const was = before.find((each) => each['Student ID'] === row['Student ID']);
      return {
        rise: Number(row['Rise in risk since week 2, in points']),
        gain: row['Predicted mark'] - was['Predicted mark'],
      };
    })
    .sort((a, b) => a.gain - b.gain);
  expect(byGain[0].rise).toBeGreaterThan(0);
  expect(byGain.at(-1).rise).toBeLessThan(0);
});

test('at the end of term the real mark stands beside the prediction', async () => {
  const results = await resultsByModel();
  const [first] = await rowsIn(await made('list', results));
  expect(Object.keys(first).join()).toContain('Predicted mark,Real mark');
  const { ids, outcome } = results.study.roster;
  expect(Number(first['Real mark'])).toBe(outcome.values[ids.indexOf(first['Student ID'])]);
});

const LEE = { first: 'Ann', last: 'Lee' };

test.each([
  [['Name'], ['"Lee, Ann"'], (i) => [`"Kim${i}, Bo"`], LEE],
  [['Name'], ['"Ann Lee, Jr."'], (i) => [`"Kim${i}, Bo"`], undefined],
  [['Name'], ['"Lee, Ann"'], (i) => [`Bo Kim${i}`], undefined],
  [['Name'], ['Ann Lee'], (i) => [`Bo Kim${i}`], undefined],
  [['Surname', 'First name'], ['Lee', 'Ann'], (i) => [`Kim${i}`, 'Bo'], LEE],
])('a name is parted only where the file proves it: %j, %j', async (headers, own, other, parts) => {
  const rows = Array.from({ length: 12 }, (_, i) => [`s${10 + i}`, ...(i ? other(i) : own), 5 + (i % 4)]);
  const named = { 'a.csv': csv([['Student ID', ...headers, 'Quiz 1'], ...rows]) };
  const { roster } = await studyOf(named, { terms: [runningTerm(named, 14)] });
  expect(namePartsOf(roster, 0)).toEqual(parts);
});
