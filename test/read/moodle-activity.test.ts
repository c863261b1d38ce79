import { expect, test } from 'vitest';
import { dayOf } from '../../src/read/dates';
import { isHandIn } from '../../src/text/words';
import { event, moodleLog, table } from '../support/exports';
import { columnMeaning, leftOutOf, notesOf, tableOf, textsOf } from '../support/tables';

const WHEN = '2025-03-11 10:00:00';
const completion = (cells) =>
  tableOf(table('|Aka|Reading||Test|', (s, i) => [`${s.first} ${s.last}`, s.email, ...cells(i)]));

test.each([
  ['Concluída', 'Por concluir'],
  ['Completada', 'Incompleta'],
  ['Completed (did not achieve pass grade)', 'Not completed (set by A Teacher)'],
])('“%s” is an event and “%s” is not, though it has a time', async (done, notDone) => {
  const read = await completion(() => [done, WHEN, notDone, WHEN]);
  expect([read.rowCount, leftOutOf(read)]).toEqual([12, { 'read.notCompleted': 12 }]);
});

test('in an unknown language, a state that ever lacks a time means not completed', async () => {
  const read = await completion((i) => [
    i % 2 ? 'Zef' : 'Zef (oru)',
    WHEN,
    i % 2 ? 'Pol' : 'Pol (uldan)',
    i ? WHEN : '',
  ]);
  expect(read.rowCount).toBe(12);
  expect(notesOf(read)).not.toMatch(/does not show/);
});

test('where nothing tells the states apart, a note says so', async () => {
  expect(notesOf(await completion(() => ['Zef', WHEN, 'Pol', WHEN]))).toMatch(/which of “Zef” and “Pol”/);
});

test('a hand-in is known by its description, whatever the event is called', async () => {
  const handIn = event('Ana Muñoz', 50, {
    what: 'Oru kesvi',
    did: "has submitted the submission with id '4'",
  });
  const read = await tableOf(moodleLog([handIn]), 'logs_STAT_20250601-0823.csv');
  expect(textsOf(columnMeaning(read, 'event')).map(isHandIn)).toEqual([...Array(12).fill(false), true]);
  expect(textsOf(columnMeaning(read, 'id')).at(-1)).toBe('50');
  expect(read.downloadedDay).toBe(dayOf('2025-06-01'));
});

test('Italian hand-ins are known by name, and looking at one is none', () => {
  const names = [
    'Consegna compito',
    'Consegna tentativo quiz',
    'Visualizzazione stato consegna',
    'Creata consegna',
  ];
  expect(names.map(isHandIn)).toEqual([true, true, false, false]);
});

test('the database’s log goes by who acted, and keeps only what they did themselves', async () => {
  const row = (id, name, { level = 70, user = 5, course = 2, origin = 'web', real = 'NULL' } = {}) => [
    id,
    `\\x\\event\\${name}`,
    level === 70 ? 'mod_page' : 'core',
    level,
    9,
    user,
    course,
    1741600000,
    origin,
    real,
  ];
  const read = await tableOf([
    'id eventname component contextlevel contextinstanceid userid courseid timecreated origin realuserid'.split(
      ' ',
    ),
    row(1, 'course_module_viewed'),
    row(2, 'user_profile_viewed', { level: 30, user: 6, course: 3 }),
    row(3, 'course_module_viewed', { user: 0 }),
    row(4, 'user_graded'),
    row(5, 'course_module_viewed', { origin: 'restore' }),
    row(6, 'course_module_viewed', { real: 2 }),
  ]);
  expect(['id', 'resource', 'time'].map((meaning) => textsOf(columnMeaning(read, meaning)))).toEqual([
    ['5', '6', ''],
    ['mod_page: 9', 'core', 'mod_page: 9'],
    Array(3).fill('2025-03-10'),
  ]);
  expect(leftOutOf(read)).toEqual({ 'read.systemEvents': 1, 'read.doneToStudent': 1, 'read.loggedInAs': 1 });
  expect(notesOf(read)).toMatch(/2 courses/);
});
