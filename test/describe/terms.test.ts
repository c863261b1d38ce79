import { describe, expect, test } from 'vitest';
import { writtenIn } from '../../src/recipe/written';
import { simulateCourse } from '../../src/samples/course';
import { answered, fileOf, STUDENTS, withMarks } from '../support/asking';
import { csv, opened, prepared } from '../support/study';

describe('a term', () => {
  test('in week 4 is not taken for a finished one', async () => {
    const data = await prepared(simulateCourse({ weeksSoFar: 4 }));
    expect([data.settings.isBySigns, data.outcome]).toEqual([true, undefined]);
  });

  test('whose outcome goes by another name is asked for it', async () => {
    const files = {
      ...withMarks(({ mark }) => mark),
      'b.csv': withMarks(({ mark }) => mark)['a.csv'].replace('Final mark', 'Nota'),
    };
    const terms = ['a.csv', 'b.csv'].map((file) => ({ name: file, tables: [{ file }] }));
    const data = await answered(files, [/^Nota/], { terms, outcome: { column: 'Final mark', passMark: 50 } });
    expect(data.roster.outcome.values.filter(Number.isFinite)).toHaveLength(240);
  });

  test('that is running brings no question with a new column', async () => {
    const now = fileOf('Student ID|Entry score|Puzzle', (s) => [s.id, s.school, s.noise])['a.csv'];
    const terms = [
      { name: 'Then', tables: [{ file: 'a.csv' }] },
      { name: 'Now', tables: [{ file: 'b.csv' }], asOf: true },
    ];
    const draft = {
      terms,
      outcome: { column: 'Final mark', passMark: 50 },
      columns: { 'Entry score': { knownFrom: 0 } },
    };
    expect((await opened({ ...withMarks(({ mark }) => mark), 'b.csv': now }, draft)).status).toBe('ready');
  });

  test('counts a plain log once where two downloads of it overlap', async () => {
    const events = STUDENTS.flatMap(({ id, i }) =>
      [1, 2, 3, 4].map((day) => [id, `2025-10-0${day} 09:${10 + (i % 40)}`, 'Notes']),
    );
    const logOf = (rows) => csv([['Student ID', 'Time', 'Page'], ...rows]);
    const { roster } = await prepared({
      ...withMarks(({ mark }) => mark),
      'log.csv': logOf(events),
      'again.csv': logOf(events.slice(40)),
    });
    expect(roster.activity.count.reduce((a, b) => a + b, 0)).toBe(events.length);
  });

  test('whose log has no years is offered a start that fits its weekends, over New Year too', async () => {
    const dayAndMonth = (day) => new Date(Date.UTC(2025, 10, 3 + day)).toUTCString().slice(5, 11);
    const weekdays = Array.from({ length: 98 }, (_, day) => day).filter((day) => day % 7 < 5);
    const events = STUDENTS.slice(0, 20).flatMap(({ id }) =>
      weekdays.map((day) => [id, `${dayAndMonth(day)} 09:00`]),
    );
    const { recipe } = await prepared({
      ...withMarks(({ mark }) => mark),
      'log.csv': csv([['Student ID', 'Time'], ...events]),
    });
    expect(recipe.terms[0].start).toBe('2025-11-03');
  });

  test('said to be finished is asked again only where more work is unmarked', async () => {
    const withQuizzes = (first) =>
      fileOf('Student ID|Quiz 1|Quiz 2|Final mark', (s) => [s.id, first(s), 0, s.mark]);
    const recipe = writtenIn(
      (
        await answered(
          withQuizzes(({ noise }) => noise),
          [/has finished/, /^Final/, /^Below 50/, /as shown/],
        )
      ).recipe,
    );
    expect(
      (
        await opened(
          withQuizzes(({ noise }) => noise),
          recipe,
        )
      ).status,
    ).toBe('ready');
    expect(
      (
        await opened(
          withQuizzes(() => 0),
          recipe,
        )
      ).questions[0].kind,
    ).toBe('finished');
  });

  test('that is over is not asked about', async () => {
    expect((await opened(simulateCourse())).questions.map(({ kind }) => kind)).toEqual([
      'passMark',
      'columns',
    ]);
  });

  test('without the log that another has is asked about, and then no activity is used', async () => {
    const [first, second] = [simulateCourse({ prefix: 'a' }), simulateCourse({ prefix: 'b', seed: 2 })];
    const terms = [
      { name: 'One', tables: [{ file: 'a-grades.csv' }, { file: 'a-log.csv' }] },
      { name: 'Two', tables: [{ file: 'b-grades.csv' }] },
    ];
    expect((await opened([...first, ...second], { terms })).questions[0].kind).toBe('unevenRecords');
    const data = await prepared([...first, ...second], { terms });
    expect([data.status, data.roster.activity]).toEqual(['ready', undefined]);
  });
});
