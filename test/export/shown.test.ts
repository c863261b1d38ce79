import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { outputs } from '../../src/export/outputs';
import { NO_INPUTS } from '../../src/project/inputs';
import { identifies, shownColumns } from '../../src/roster/shown';
import { advisedClass, SHOWN } from '../support/advised';
import { conducted, host, resultsFrom, studyFrom } from '../support/study';

const heavy = { fingerprint: async () => '0'.repeat(64) };
let results;
beforeAll(async () => void (results = await conducted(advisedClass(), SHOWN)));

async function made(id, from = results) {
  const { inputs, files } = from.study.data;
  return (await outputs[id]({ results: from, inputs, files, tried: [], heavy })).text();
}

const listOf = async (from) => Papa.parse(await made('list', from), { header: true }).data;

test('the list has each shown column as it was written, with no formula to run', async () => {
  const list = await listOf(results);
  const student = (id) => list.find((row) => row['Student id'] === id);
  expect(student('s100')).toMatchObject({ Adviser: "'=Quill()", Locker: '007100', Joined: '2025-09-01' });
  expect(student('s100').Phone).toBe('07700900000');
  expect(Object.keys(list[0]).filter((name) => name.startsWith('Locker'))).toEqual(['Locker']);
  expect(student('s101').Adviser).toBe('');
  expect(student('s102').Adviser).toMatch(/^Dr /);
  expect(list.map((row) => row.Facts).join()).not.toMatch(/Adviser|Locker|Dr /);
});

test.each(['summary', 'card', 'model', 'recipe'])('the %s holds no shown value', async (id) => {
  expect(await made(id)).not.toMatch(/Okafor|Lindqvist|Quill|\b0071\d\d|07700900/);
});

test('a shown column is not tested against the outcome', async () => {
  const tests = await results.study.cached('screen', {
    stage: results.study.roster.stages.at(-1),
    ofBlanks: false,
  });
  expect(tests.map(({ name }) => name)).toEqual(['Entry grade']);
});

test('a list from a saved model has the new term’s shown columns', async () => {
  const own = host();
  const model = new File([await made('model')], 'earlymark.model.json');
  const { inputs } = await own.drop(NO_INPUTS, [model, ...advisedClass({ isFinished: false })]);
  const list = await listOf(await resultsFrom(studyFrom(await own.read(inputs))));
  expect(list.find((row) => row['Student id'] === 's102').Phone).toBe('07700900002');
});

test('a value identifies a student where few share it', () => {
  const { roster } = results.study;
  const identifying = (id) =>
    shownColumns(roster)
      .filter((column) => identifies(roster, column, roster.ids.indexOf(id)))
      .map(({ name }) => name);
  expect(['s100', 's101', 's102'].map(identifying)).toEqual([
    ['Adviser', 'Locker', 'Phone'],
    ['Locker', 'Phone'],
    ['Locker', 'Phone'],
  ]);
});
