import { expect, test } from 'vitest';
import { withoutMatch } from '../../src/project/changes';
import { unusedFiles, withoutModel } from '../../src/project/terms';
import { modelText } from '../../src/saved/model-file';
import { readProject } from '../../src/saved/project';
import { courseFiles, withCells, zipOf } from '../support/course';
import { fullModel } from '../support/full-model';
import { Session } from '../support/session';
import { conducted, hindrance } from '../support/study';

const course = await courseFiles();
const later = await courseFiles({ seed: 2, start: '2026-02-02' });
const { 'grades.csv': grades, 'log.csv': log, 'background.csv': background } = course;
const fileNames = ({ inputs }) => inputs.files.map(({ file }) => file.name);
const logOf = ({ data }) => data.files.find(({ role }) => role === 'activity');
const strangersIn = (session) => logOf(session).unmatched.map(({ who }) => who);

test.each([
  ['a PDF', { 'notes.pdf': '%PDF-1.7\n\0\0\0' }, /notes\.pdf/],
  ['an empty file', { 'more.csv': '' }, /more\.csv/],
  ['an empty file with the name of an open one', { 'grades.csv': '' }, /grades\.csv/],
  ['the first part of an open file', { 'grades.csv': grades.slice(0, 2000) }, /cut short/],
  ['an open file under a new name', { 'log (1).csv': log }, /already open/],
  ['two recipes', { 'a.json': '{}', 'b.json': '{}' }, /one at a time/],
])('%s is refused, and nothing else changes', async (_, files, refusal) => {
  const edited = await Session.ready(course);
  await edited.set(['terms', 0, 'start'], '2025-09-01');
  for (const session of [edited, await edited.reopened()]) {
    const before = session.inputs;
    await session.drop(files);
    expect(session.refusals).toEqual([expect.stringMatching(refusal)]);
    expect(session.inputs).toBe(before);
    expect(session.data.status).toBe('ready');
  }
});

test('a refused file spoils no other of its drop', async () => {
  const session = await Session.of({ ...course, 'empty.csv': '' });
  expect([session.refusals.length, fileNames(session).length]).toEqual([1, 3]);
});

test('two different files of one name are both kept, and two copies count once', async () => {
  const other = 'Student ID,Distance\n1010000,3\n1010001,4\n1010002,9';
  const files = [grades, background, other, background].map(
    (text, i) => new File([text], i ? 'more.csv' : 'a.csv'),
  );
  const session = await Session.of(files);
  expect(fileNames(session)).toEqual(['a.csv', 'more.csv', 'more (2).csv']);
  expect(session.data.columns.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Gender', 'Distance']),
  );
});

test('a file inside a zip can be removed, and the zip goes with its last', async () => {
  const session = await Session.ready({ 'a.zip': zipOf(course) });
  await session.remove('a.zip/log.csv');
  for (const { data } of [session, await session.reopened()])
    expect(data.files.map(({ file }) => file)).toEqual(['a.zip/grades.csv', 'a.zip/background.csv']);
  await session.remove('a.zip/grades.csv', 'a.zip/background.csv');
  expect(fileNames(session)).toEqual([]);
});

test.each([
  ['together', async (session) => session.drop(later, { newTerm: 'finished' })],
  [
    'one by one',
    async (session) => {
      await session.drop({ 'log.csv': later['log.csv'] }, { newTerm: 'finished' });
      for (const name of ['grades.csv', 'background.csv']) await session.drop({ [name]: later[name] });
    },
  ],
])('a term’s files, added %s, replace no earlier term’s of the same names', async (_, add) => {
  const session = await Session.ready(course);
  await add(session);
  const { ids } = session.data.roster;
  expect([ids[0], ids.at(-1), fileNames(session).length]).toEqual(['Term 1|1010000', 'Term 2|1020047', 6]);
});

test('a corrected export of an earlier term replaces its namesake', async () => {
  const session = await Session.ready(course);
  const renamed = Object.entries(later).map(([name, text]) => [`later-${name}`, text]);
  await session.drop(Object.fromEntries(renamed), { newTerm: 'finished' });
  await session.drop({ 'grades.csv': withCells(grades, 'Course total (Percentage)', (_, i) => `${i} %`) });
  expect([session.data.roster.outcome.values[7], fileNames(session).length]).toEqual([7, 6]);
});

test('a file that was left out is used when it is added again, and a refusal begins no term', async () => {
  const session = await Session.ready(course);
  await session.set(['terms', 0, 'tables', 2], undefined);
  const before = session.inputs;
  expect(unusedFiles(before).map(({ tables }) => tables)).toEqual([['log.csv']]);
  await session.drop({ 'log.csv': log.slice(0, 2000) }, { newTerm: 'running' });
  expect(session.inputs).toBe(before);
  await session.drop({ 'log.csv': log });
  expect(session.data.roster.activity).toBeDefined();
});

test('a file dropped with a project is added to it', async () => {
  const project = await (await Session.ready({ 'grades.csv': grades })).saved();
  const session = await Session.of([new File([log], 'log.csv'), project]);
  expect([session.data.status, fileNames(session)]).toEqual(['ready', ['grades.csv', 'log.csv']]);
});

test('a project saves the bytes of a file that was renamed on opening', async () => {
  const session = await Session.ready(course);
  await session.drop(later, { newTerm: 'finished' });
  const { files } = await readProject(await session.saved());
  expect(await files.find(({ name }) => name === 'Term 2, log.csv').text()).toBe(later['log.csv']);
});

async function withNoteAndMatch(files = course) {
  const session = await Session.ready(files);
  await session.note(0, 'Rang on Monday.');
  await session.match(logOf(session), strangersIn(session)[0], 5);
  return session;
}

test('a second account can be matched, and the match lasts, and can be undone', async () => {
  const eventsOf = ({ data: { roster } }) => roster.activity.count.reduce((a, b) => a + b, 0);
  const unmatched = eventsOf(await Session.ready(course));
  const session = await (await withNoteAndMatch()).reopened();
  await session.remove('log.csv');
  await session.drop({ 'logs_20251006.csv': log });
  expect([strangersIn(session), eventsOf(session)]).toEqual([[], unmatched + 3]);
  expect(logOf(session).matchedBy).toContainEqual({ how: 'hand', students: 1 });
  await session.change((inputs) => withoutMatch(inputs, inputs.byHand.matches[0]));
  expect([strangersIn(session).length, eventsOf(session)]).toEqual([1, unmatched]);
});

test('notes and matches stay when a model is dropped on a project', async () => {
  const model = modelText(await fullModel(await conducted(course, { methods: ['linear'], stages: [2] })));
  const session = await withNoteAndMatch();
  await session.drop({ 'a.model.json': model }, { isStudied: true });
  expect(hindrance(session.data)).toMatch(/Add the running term’s files/);
  await session.change(withoutModel);
  expect([session.notes(), strangersIn(session)]).toEqual([{ 1010000: 'Rang on Monday.' }, []]);
});

test('with blank ids, the total is no part of the key, so notes and matches outlast next week’s gradebook', async () => {
  const blank = withCells(grades, 'ID number', (id, i) => (i < 2 ? '' : id));
  const session = await withNoteAndMatch({ ...course, 'grades.csv': blank });
  const before = session.notes();
  await session.drop({
    'grades.csv': withCells(blank, 'Course total (Percentage)', (_, i) => `${i + 30} %`),
  });
  expect(session.data.settings.terms[0].tables[0].id).toEqual(['ID number']);
  expect([session.notes(), strangersIn(session)]).toEqual([before, []]);
  expect(before).toEqual({ 's1010000@example.edu': 'Rang on Monday.' });
});

test('the marking delay in force is in the recipe, for each kind of mark', async () => {
  const session = await Session.ready(course, { markingDelay: { marksTable: 2 } });
  expect(session.data.recipe.markingDelay).toEqual({ gradebook: 7, marksTable: 2 });
});
