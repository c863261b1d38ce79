import { describe, expect, test } from 'vitest';
import { sayingIfStudent } from '../../src/describe/staff';
import { writtenIn } from '../../src/recipe/written';
import { shortlistOf } from '../../src/results/shortlist';
import { noteAt } from '../../src/roster/notes';
import { today } from '../../src/roster/today';
import { worded } from '../../src/text/say';
import {
  classOf,
  dateAfter,
  logOf,
  MONDAY,
  moodleLogOf,
  rosterOf,
  userId,
  visits,
} from '../support/calendar';
import { Session } from '../support/session';
import { csv, opened, resultsFrom, studyFrom } from '../support/study';

const CLASS = classOf('N', 30).map((student) => ({ ...student, keenness: Math.max(0.3, student.keenness) }));
const VISITS = visits(CLASS, MONDAY.now, 21);
const byId = new Map(CLASS.map((student) => [student.id, student]));
const SESSIONS = [0, 7, 14].map((day) => dateAfter(MONDAY.now, day));
const came = (i, week) => (i && (i + week) % 4 ? 'Present' : 'Absent');
const namesIn = ({ roster }) => roster.identity.find(({ kind }) => kind === 'name').values;

const LOGS = {
  'Moodle’s log': moodleLogOf(CLASS, 21),
  'Canvas’s activity': csv([
    ['Global Student Id', 'Student Name', 'Content Type', 'Content Name', 'Times Viewed', 'Start Date'],
    ...VISITS.map(([id, time, page]) => [
      userId({ id }),
      byId.get(id).name,
      'page',
      page,
      2,
      time.slice(0, 10),
    ]),
  ]),
  'a plain log': logOf(VISITS, 'Username'),
  'a register with a row for each session': csv([
    ['Student ID', 'Date', 'Status'],
    ...CLASS.flatMap(({ id }, i) => SESSIONS.map((date, week) => [id, date, came(i, week)])),
  ]),
  'a register with a column for each': csv([
    ['Student ID', 'Name', ...SESSIONS],
    ...CLASS.map(({ id, name }, i) => [id, name, ...SESSIONS.map((_, week) => came(i, week))]),
  ]),
};

/** Its ID numbers are other students' user ids in Moodle, and it has one student who never visited. */
const GRADEBOOK = csv([
  ['First name', 'Last name', 'ID number', 'Login', 'Quiz: Quiz 1 (Real)', 'Course total (Real)'],
  ...[...CLASS, { id: 'N130', name: 'Never Came', mark: 0 }].map(({ id, name, mark }) => [
    ...name.split(' '),
    userId({ id }) + 1,
    id,
    mark,
    mark,
  ]),
]);

describe('a log with no roster', () => {
  test.each(Object.entries(LOGS))('gives a list with no question: %s', async (_, log) => {
    const { data } = await Session.of({ 'log.csv': log });
    expect([data.status, data.checks, data.roster.ids.length]).toEqual(['ready', [], 30]);
    expect(today(data.roster).number).toBe(3);
    const { flagged } = await shortlistOf(await resultsFrom(studyFrom(data)));
    expect(flagged).toContain(1);
    expect((await opened({ 'log.csv': log }, writtenIn(data.recipe))).roster).toEqual(data.roster);
  });

  test('takes its people from every download, and says whom it cannot see', async () => {
    const [early, late] = [CLASS.slice(0, 20), CLASS.slice(10)].map((some) => moodleLogOf(some, 21));
    const { data } = await Session.of({ 'a.csv': early, 'b.csv': late });
    expect(namesIn(data).toSorted()).toEqual(CLASS.map(({ name }) => name).sort());
    expect(worded(data.terms[0].cautions[0])).toMatch(/30 students.*never visited cannot be seen/);
  });

  test.each(['log.csv', 'logs_A_20261012-0800.csv'])(
    'goes on with next week’s download, named %s',
    async (name) => {
      const session = await Session.of({ 'log.csv': LOGS['Moodle’s log'] });
      await session.note(5, 'Wrote on Monday');
      await session.drop({ [name]: moodleLogOf(CLASS.slice(0, 29), 35) });
      const { status, terms, roster } = session.data;
      expect([status, terms.length, today(roster).number]).toEqual(['ready', 1, 5]);
      expect(noteAt(session.inputs.notes, roster, roster.ids.indexOf(CLASS[5].name))).toBe('Wrote on Monday');
    },
  );

  test('is still running when its project is opened and a gradebook is added', async () => {
    const session = await (await Session.of({ 'log.csv': LOGS['Moodle’s log'] })).reopened();
    await session.drop({ 'grades.csv': GRADEBOOK });
    await session.answerAll();
    expect([session.data.settings.isBySigns, session.data.roster.ids.length]).toEqual([true, 31]);
  });

  test('leaves out last year’s class, and starts the term with this year’s', async () => {
    const { data } = await Session.of({
      'log.csv': logOf([...visits(classOf('P'), MONDAY.past, 84), ...VISITS]),
    });
    expect([data.roster.ids, today(data.roster).number]).toEqual([[...byId.keys()], 3]);
  });

  test('leaves out staff that Moodle proves, and asks about the rest', async () => {
    const view = "viewed the course with id '5'";
    const log = moodleLogOf(CLASS, 21, [
      [3, 'Rita Marsh', 3, "viewed the log report for the course with id '5'"],
      [3, 'Omar Bell', 4, view],
      [4, 'Omar Bell', 4, "has graded the submission '8' for the user with id '12'"],
      [4, 'Guest user', 1, view],
      [4, '-', 0, view],
      [5, 'Admin User', 2, view],
      [5, 'Rita Marsh', 3, "assigned the role with id '4' to the user with id '5'", 'Ida Moss'],
      [5, 'Rita Marsh', 3, "unenrolled the user with id '10' using the enrolment method 'manual'"],
      [6, 'Ida Moss', 5, view],
      [6, 'Christopher Guest', 6, view],
    ]);
    const session = await Session.of({ 'log.csv': log });
    expect(session.data.roster.ids).toHaveLength(30);
    expect(session.data.checks.map(({ text }) => [text.values.who, text.values.why])).toEqual([
      [`${CLASS[0].name} · 10`, 'unenrolled'],
      ['Admin User · 2', 'account'],
      ['Ida Moss · 5', 'staffRole'],
    ]);
    await session.answer(session.data.checks[0].choices[1]);
    const guest = session.data.terms[0].people.find(({ who }) => who.startsWith('Christopher'));
    await session.answer({ changes: [], match: sayingIfStudent(1, guest, false) });
    expect(namesIn(session.data).toSorted()).toEqual(CLASS.map(({ name }) => name).sort());
    expect(session.data.checks).toHaveLength(2);
  });

  test('goes by a plain log’s column of roles, and takes “student7” for a student', async () => {
    const rows = [...VISITS, ['student7', VISITS[0][1], 'Page 0']].map((row) => [...row, 'Student']);
    const log = csv([
      ['User ID', 'Time', 'Resource', 'Role'],
      ...rows,
      ['T1', VISITS[0][1], 'Page 0', 'Teacher'],
    ]);
    expect((await Session.of({ 'log.csv': log })).data.roster.ids).toEqual([...byId.keys(), 'student7']);
  });

  test.each(Object.entries(LOGS).slice(0, 3))(
    'gives way to a gradebook, and keeps its notes: %s',
    async (_, log) => {
      const session = await Session.of({ 'log.csv': log });
      const { name, id } = CLASS[5];
      const rowOf = ({ identity }) =>
        Math.max(...identity.map(({ values }) => values.findIndex((text) => [name, id].includes(text))));
      await session.note(rowOf(session.data.roster), 'Wrote on Monday');
      await session.drop({ 'grades.csv': GRADEBOOK });
      await session.set(['terms', 0, 'asOf'], true);
      await session.answerAll();
      const { roster } = session.data;
      expect(roster.ids).toHaveLength(31);
      const noted = roster.ids.flatMap((_, row) => (noteAt(session.inputs.notes, roster, row) ? [row] : []));
      expect(noted).toEqual([5]);
    },
  );

  test('is refused, with a way back, once it is said to be finished', async () => {
    const session = await Session.of({ 'log.csv': LOGS['a plain log'] });
    await session.set(['terms', 0, 'asOf'], false);
    expect(session.data.obstacle.text.id).toBe('data.noStudents');
    await session.answer(session.data.obstacle.choices[0]);
    expect(session.data.status).toBe('ready');
  });
});

test('a running gradebook with no dates asks for none', async () => {
  const files = { 'a.csv': rosterOf(CLASS, { 'Quiz 1': ({ mark }) => mark, 'Quiz 2': () => '' }) };
  const session = await Session.of(files, { newTerm: 'running' });
  const asked = [];
  while (session.data.status === 'asks') {
    asked.push(session.data.questions[0].kind);
    await session.answer(session.data.questions[0].choices[0]);
  }
  expect([asked, session.data.status]).toEqual([['marks'], 'ready']);
});
