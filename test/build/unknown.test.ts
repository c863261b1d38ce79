import { describe, expect, test } from 'vitest';
import { frameAt } from '../../src/features/frames';
import { fitPreparation } from '../../src/features/preparation';
import { featureSets } from '../../src/features/sets';
import { allRows } from '../../src/numeric/rows';
import { withAnswer } from '../../src/project/changes';
import { shortlistOf } from '../../src/results/shortlist';
import { signsAt, signsToday } from '../../src/score/signs';
import {
  afterPastTerm,
  classOf,
  dateAfter,
  logOf,
  MONDAY,
  moodleLogOf,
  rosterOf,
  userId,
  visits,
} from '../support/calendar';
import { conducted, csv, host, opened, prepared } from '../support/study';

const CLASS = classOf('N');
const unknownIn = ({ roster }) =>
  roster.ids.filter((_, row) => roster.activity.unknown[row]).map((id) => id.replace('Now|', ''));
const withLog = (students, rows, who, more?) =>
  afterPastTerm({ 'now.csv': rosterOf(students, more), 'log.csv': logOf(rows, who) });

describe('namesakes in a log that gives only names', () => {
  const students = CLASS.map((student, i) =>
    i < 4 ? { ...student, name: `Sam ${i < 2 ? 'Roe' : 'Wu'}` } : student,
  );
  const given = withLog(students, visits(students, MONDAY.now, 28, 'name'), 'Name');

  test('have every feature from activity blank, and the blank teaches nothing', async () => {
    const data = await prepared(...given);
    expect(unknownIn(data)).toEqual(['N100', 'N101', 'N102', 'N103']);
    const { roster } = data;
    const [row, stage] = [roster.ids.indexOf('Now|N100'), roster.stages[4]];
    for (const set of Object.keys(featureSets).slice(1)) {
      const frame = frameAt(roster, stage, set as never);
      const own = frame.features.filter(({ source }) => source.group === 'activity');
      expect(own.length).toBeGreaterThan(0);
      expect(own.filter(({ values }) => !Number.isNaN(values[row]))).toEqual([]);
    }
    const { columns } = fitPreparation(
      frameAt(roster, stage, 'habits'),
      allRows(80),
      data.recipe.variables,
      1,
    );
    expect(columns.filter(({ kind, source }) => kind === 'blank' && source.group === 'activity')).toEqual([]);
    expect(signsAt(roster, { stage, leftOut: [] }).concern[row]).toBe(50);
  });

  test('have missed no work in a table of marks that goes by names too', async () => {
    const rows = students.flatMap(({ name, mark }) =>
      [3, 10].map((day) => [name, `Quiz ${day}`, mark, dateAfter(MONDAY.now, day)]),
    );
    const files = {
      'now.csv': rosterOf(students),
      'marks.csv': csv([['Name', 'Assessment', 'Score', 'Date'], ...rows]),
    };
    const tables = [{ file: 'now.csv' }, { file: 'marks.csv', role: 'marks' }];
    const { roster } = await prepared(files, {
      terms: [{ name: 'Now', tables, start: MONDAY.now, asOf: true }],
    });
    expect([...signsToday(roster).concern.slice(0, 4)]).toEqual([50, 50, 50, 50]);
  });

  test('are not put at the top by a model', async () => {
    const results = await conducted(...given);
    const { listing } = await shortlistOf(results);
    const risks = listing.risks.slice(40);
    expect(new Set(risks.slice(0, 4)).size).toBe(1);
    expect(risks.filter((risk) => risk > risks[0]).length).toBeGreaterThan(10);
  });

  test('are known once the user says who is who', async () => {
    const own = host();
    const data = await opened(...given, {}, own);
    const question = data.checks.find(({ text }) => text.values.who === 'Sam Roe');
    expect(unknownIn(await own.read(withAnswer(data.inputs, question.choices[0])))).toEqual(['N102', 'N103']);
  });
});

describe('activity is unknown', () => {
  test('for a student whose name the log spells a little otherwise, but not for one who never came', async () => {
    const inLog = CLASS.slice(1).with(0, { ...CLASS[1], name: `${CLASS[1].name}s` });
    const data = await prepared(...withLog(CLASS, visits(inLog, MONDAY.now, 28, 'name'), 'Name'));
    expect(unknownIn(data)).toEqual(['N101']);
  });

  test('for a section of which nobody is in the log', async () => {
    const sections = { Section: (_, i) => (i < 28 ? 'A' : 'B') };
    const data = await prepared(
      ...withLog(CLASS, visits(CLASS.slice(1, 28), MONDAY.now, 28), undefined, sections),
    );
    expect(unknownIn(data)).toEqual(CLASS.slice(28).map(({ id }) => id));
  });

  test('for a student who lacks the id that the log goes by', async () => {
    const students = CLASS.with(0, { ...CLASS[0], id: '' });
    const data = await prepared(...withLog(students, visits(CLASS, MONDAY.now, 28), undefined));
    expect(unknownIn(data)).toEqual([CLASS[0].name]);
  });
});

describe('a late joiner', () => {
  const steady = CLASS.map((student) => ({ ...student, keenness: 2 }));
  const students = steady.with(0, { ...steady[0], joined: 14 }).with(1, { ...steady[1], joined: 99 });
  const enrolling = (day, student) => [
    day,
    'Admin User',
    2,
    `enrolled the user with id '${userId(student)}' using`,
    student.name,
  ];
  const joinedOn = (_, i) => dateAfter(MONDAY.now, [14, 26][i] ?? -20);
  const habitsIn = ({ roster }, week) =>
    Object.fromEntries(
      frameAt(roster, roster.stages[week], 'habits').features.map(({ name, values }) => [
        name,
        values.slice(40, 43),
      ]),
    );

  test.each([
    [
      'Moodle’s log',
      afterPastTerm({
        'now.csv': rosterOf(students),
        'log.csv': moodleLogOf(students, 28, [
          enrolling(14, students[0]),
          enrolling(26, students[1]),
          enrolling(20, students[2]),
        ]),
      }),
    ],
    [
      'a column of the roster',
      withLog(students, visits(students, MONDAY.now, 28), undefined, { 'Enrolment date': joinedOn }),
    ],
  ])('is not absent before the day that %s gives', async (_, given) => {
    const data = await prepared(...given);
    expect([...data.roster.activity.joinedDay.slice(40, 43)]).toEqual([14, 26, 0]);
    const habits = habitsIn(data, 4);
    for (const habit of [
      'activeDays',
      'activeWeeks',
      'total',
      'longestGap',
      'idleDays',
      'regularity',
      'trend',
    ]) {
      const [late, justCome, usual] = habits[`activity/${habit}`];
      expect(late).toBeCloseTo(usual);
      expect(justCome).toBeNaN();
    }
    expect(habitsIn(data, 1)['activity/total'][0]).toBeNaN();
  });

  test('came with the first session that Moodle’s register took for them', async () => {
    const sessions = ['7 Sep', '14 Sep', '21 Sep', '28 Sep'].map((day) => `${day} 2026 9.00AM All students`);
    const cells = (i) =>
      sessions.map((_, j) => (!i && j < 2 ? 'User enrolment starts 20.09.2026' : 'P (2/2)'));
    const rows = CLASS.map(({ id, name }, i) => [...name.split(' ').reverse(), id, ...cells(i)]);
    const { roster } = await opened({
      'a.csv': csv([['Last name', 'First name', 'Student ID', ...sessions], ...rows]),
    });
    expect([...roster.activity.joinedDay.slice(0, 2)]).toEqual([14, 0]);
  });

  test('is not made by a column of dates that students were active before', async () => {
    const dates = { Registered: (_, i) => dateAfter(MONDAY.now, i % 3 ? -5 : 20) };
    const data = await prepared(...withLog(students, visits(students, MONDAY.now, 28), undefined, dates));
    expect(data.roster.activity.joinedDay.some(Boolean)).toBe(false);
  });
});
