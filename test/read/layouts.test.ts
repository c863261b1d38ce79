import { expect, test } from 'vitest';
import { sum } from '../../src/numeric/summary';
import { worded } from '../../src/text/say';
import { CLASS, event, gradebooks, moodleLog, table } from '../support/exports';
import { prepared } from '../support/study';

const START = { start: '2025-03-10' };
const grades = gradebooks['Moodle gradebook'];
const eventsOf = ({ roster: { activity } }) =>
  CLASS.map((_, row) => sum(activity.count.subarray(activity.start[row], activity.start[row + 1])));
const each = (count) => CLASS.map(() => count);

test.each(Object.entries(gradebooks))(
  '%s gives the total as the outcome, and lets nothing else that holds it predict',
  async (label, text) => {
    const { roster, files, obstacle } = await prepared({ 'grades.csv': text });
    expect(obstacle).toBeUndefined();
    expect(label).toContain(worded(files[0].label));
    expect(Array.from(roster.outcome.values)).toEqual(CLASS.map(({ total }) => total));
    expect(
      Array.from(
        roster.variables.find(({ use, name }) => use === 'undated' && /Quiz|Homework 1|Exam \(/.test(name))
          .values,
      ),
    ).toEqual(CLASS.map(({ quiz }) => quiz));
    expect(
      roster.variables.filter(({ use, name }) => use === 'predictor' && !/Section|Track/.test(name)),
    ).toEqual([]);
    expect(files[0].joined + sum(files[0].leftOut.map(({ count }) => count))).toBe(files[0].read);
  },
);

test('Canvas is said to omit those who dropped out', async () => {
  expect(
    (await prepared({ 'grades.csv': gradebooks['Canvas gradebook'] })).files[0].notes.map(worded).join(),
  ).toMatch(/inactive and concluded/);
});

test('only what a student did is their activity, and the ledger has the rest', async () => {
  const log = moodleLog([
    event('Course Teacher', 2),
    event('Course Teacher as Ana Muñoz', 2),
    event('Ana Muñoz', 50, { what: 'User graded', did: "updated the grade with id '3'" }),
    event('Ana Muñoz', 50, { origin: 'restore' }),
    event('-', 0),
    event('José Muñoz', 51, { time: '17/03/25, 10:15', context: 'User: Ana Muñoz' }),
  ]);
  const data = await prepared({ 'grades.csv': grades, 'log.csv': log });
  expect(eventsOf(data)).toEqual(each(1).with(1, 2));
  expect(data.roster.activity.resources.join()).not.toContain('Muñoz');
  expect(data.files[1]).toMatchObject({
    read: 18,
    joined: 13,
    matchedBy: [{ how: 'name.exact', students: 12 }],
  });
  expect(data.files[1].leftOut.map(({ count }) => count)).toEqual([1, 1, 1, 1, 1]);
});

test('a Moodle log in an unknown language is read by position and content', async () => {
  const log = moodleLog(
    [],
    'Aika|Käyttäjän koko nimi|Kohdekäyttäjä|Tapahtuman konteksti|Komponentti|Tapahtuman nimi|Kuvaus|Alkuperä|IP-osoite',
  );
  const data = await prepared({ 'grades.csv': grades, 'log.csv': log });
  expect([worded(data.files[1].label), eventsOf(data)]).toEqual(['Moodle log', each(1)]);
});

test('Moodle completion counts what was completed, when it was', async () => {
  const progress = table('|Email address|Notes||Quiz|2025-03-20', (s, i) => [
    `${s.first} ${s.last}`,
    s.email,
    'Completed',
    '2025-03-11 10:00:00',
    i ? 'Not completed' : 'Completed (achieved pass grade)',
    '2025-03-19 09:00:00',
  ]);
  expect(eventsOf(await prepared({ 'grades.csv': grades, 'progress.csv': progress }, START))).toEqual(
    each(1).with(0, 2),
  );
});

test('Canvas analytics sums its counts, and overlapping downloads count once', async () => {
  const header =
    'globalStudentId|globalCourseId|studentName|contentType|contentName|pageviewCount|participationCount|startDate';
  const row = (s, i, views, date) => [
    `1234${String(900 + i).padStart(13, '0')}`,
    7,
    'x',
    'course.pages.page',
    'Notes',
    views,
    0,
    date,
  ];
  const files = {
    'grades.csv': gradebooks['Canvas gradebook'],
    'first.csv': table(
      header,
      (s, i) => row(s, i, 2, '2025-03-12'),
      CLASS.map((s, i) => row(s, i, 1, '2025-03-11')),
    ),
    'second.csv': table(
      header,
      (s, i) => row(s, i, 3, '2025-03-12'),
      CLASS.map((s, i) => row(s, i, 4, '2025-03-13')),
    ),
  };
  const data = await prepared(files, START);
  expect(eventsOf(data)).toEqual(each(8));
  expect(data.files[1].leftOut).toMatchObject([{ reason: { id: 'data.leftOut.otherDownload' }, count: 12 }]);
});

test('a Canvas access report gives first accesses only', async () => {
  const report = table('User ID|Display Name|Category|Title|Views|Last Access|First Access', (s, i) => [
    900 + i,
    `${s.first} ${s.last}`,
    'wiki',
    'Notes',
    40,
    '2025-06-01 10:00',
    '2025-03-12 10:00',
  ]);
  const data = await prepared({ 'grades.csv': gradebooks['Canvas gradebook'], 'access.csv': report }, START);
  expect([eventsOf(data), data.roster.activity.day[0]]).toEqual([each(1), 2]);
});

test('Brightspace Course Access joins through its Users', async () => {
  const files = {
    'access.csv': table('OrgUnitId|UserId|DayAccessed', (_, i) => [66, 7000 + i, '2025-03-12T00:00:00.000Z']),
    'a-users.csv': table(
      'UserId|UserName|OrgDefinedId|FirstName|LastName',
      (s, i) => [7000 + i, `s${i}`, s.id, s.first, s.last],
      [[1, 'staff', '9', 'A', 'Teacher']],
    ),
    'grades.csv': gradebooks['Brightspace grades'],
  };
  expect(eventsOf(await prepared(files, START))).toEqual(each(1));
});
