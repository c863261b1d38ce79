import { describe, expect, test } from 'vitest';
import { worded } from '../../src/text/say';
import { answered, atRiskIn, count, FAILING, fileOf, STUDENTS, withMarks } from '../support/asking';
import { opened, prepared } from '../support/study';

describe('the outcome', () => {
  test('is never a date or an id, and a mostly blank column comes last', async () => {
    const { questions } = await opened(
      fileOf('Student ID|Posts|Result|Dropout date', (s) => [
        s.id,
        s.noise,
        s.i % 4 ? '' : s.mark,
        s.i % 3 ? '' : '2025-10-21',
      ]),
    );
    expect(questions[0].choices.slice(0, -1).map(({ label }) => label)).toEqual(
      ['Result', 'Posts'].toSorted(),
    );
  });

  test('counts ABS and W as failing with no mark made up, and 999 as no result', async () => {
    const codes = ['ABS', 'W', 999, ''];
    const data = await prepared(withMarks((s) => codes[s.i] ?? s.mark));
    expect(data.roster.outcome.kind).toBe('risk');
    expect(atRiskIn(data)).toEqual([
      1,
      1,
      NaN,
      NaN,
      ...STUDENTS.slice(4).map(({ mark }) => Number(mark < 50)),
    ]);
    expect([...data.roster.leftDay.slice(2, 4)]).toEqual([-Infinity, NaN]);
  });

  test('can be decimal marks among many Ws', async () => {
    const data = await prepared(withMarks(({ i, mark }) => (i % 4 ? mark + i / 1000 : 'W')));
    expect(data.recipe.outcome).toMatchObject({ column: 'Final mark', atRisk: ['W'] });
  });

  test('can count its blanks as failing', async () => {
    const data = await answered(
      withMarks((s) => (s.i ? s.mark : '')),
      [/^Final/, /about each value/, /^Failed/],
    );
    expect(data.roster.outcome.values[0]).toBe(1);
  });

  test('stays a mark where those without one are left out, and they are not the current students', async () => {
    const data = await answered(
      withMarks((s) => (s.i ? s.mark : 'ABS')),
      [/^Final/, /predict marks/],
    );
    expect([data.roster.outcome.kind, data.roster.leftDay[0]]).toEqual(['mark', -Infinity]);
  });

  test('asks about a code beside a pass mark from a recipe', async () => {
    const { questions } = await opened(
      withMarks((s) => (s.i ? s.mark : 999)),
      { outcome: { column: 'Final mark', passMark: 50 } },
    );
    expect(worded(questions[0].text)).toContain('“999”');
  });

  test('is read downwards on a German scale', async () => {
    const data = await prepared(withMarks(({ i, mark }) => (mark < 50 ? 5 : [1, 1.7, 2.3, 3, 4][i % 5])));
    expect(data.recipe.outcome).toMatchObject({ passMark: 4, lowerIsBetter: true });
    expect(count(atRiskIn(data), 1)).toBe(FAILING);
  });

  test.each([
    [20, 10],
    [4, 2],
    [1000, 500],
  ])('out of %d is offered a pass mark of %d', async (top, passMark) => {
    const data = await prepared(withMarks(({ mark }) => ((mark * top) / 100).toFixed(2)));
    expect(data.recipe.outcome.passMark).toBe(passMark);
  });

  test('is refused where a spreadsheet has lost its decimal points', async () => {
    const data = await prepared(withMarks(({ i, mark }) => (i % 2 ? mark : `${mark}33333333333333`)));
    expect(data.obstacle.text.id).toBe('data.damagedMarks');
  });

  test('with extra credit keeps its scale', async () => {
    expect((await prepared(withMarks(({ i, mark }) => (i ? mark : 108)))).recipe.outcome.passMark).toBe(50);
  });

  test('refuses a pass mark that fails everyone, with a way out', async () => {
    const { obstacle } = await opened(
      withMarks(({ mark }) => mark),
      { outcome: { column: 'Final mark', passMark: 500 } },
    );
    expect([obstacle.text.id, obstacle.choices[0].label.id]).toEqual([
      'data.everyoneFails',
      'mend.askPassMark',
    ]);
  });

  test('parts letter grades as a registrar would', async () => {
    const letters = ['A', 'B+', 'C-', 'D', 'F', 'W', 'I', 'AU'];
    const { recipe } = await prepared(fileOf('Student ID|Final grade', (s) => [s.id, letters[s.i % 8]]));
    expect(recipe.outcome).toMatchObject({ atRisk: ['F', 'W'], unsettled: ['I'], withoutResult: ['AU'] });
  });
});
