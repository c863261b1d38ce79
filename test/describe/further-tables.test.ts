import { describe, expect, test } from 'vitest';
import { answered, STUDENTS, withMarks } from '../support/asking';
import { csv, opened, prepared } from '../support/study';

describe('a further table', () => {
  const list = withMarks(({ mark }) => mark);
  const rowsOf = (cells) =>
    STUDENTS.flatMap((s) => [0, 1, 2, 3].map((k) => cells(s, k, `2025-10-${10 + 5 * k}`)));
  const further = (header, cells) => ({ ...list, 'b.csv': csv([header.split('|'), ...rowsOf(cells)]) });
  const secondTable = ({ recipe }) => recipe.terms[0].tables[1];

  test('is never timed by a date that belongs to the student', async () => {
    const files = further('Student ID|Enrolment date|Assessment|Score|Marked on', (s, k, day) => [
      s.id,
      `2025-08-2${s.i % 5}`,
      `Task ${k}`,
      s.noise + k,
      day,
    ]);
    expect(secondTable(await prepared(files)).time).toBe('Marked on');
  });

  test('with two columns of dates is asked which is the time', async () => {
    const { questions } = await opened(
      further('Student ID|Ruv|Nal', (s, k, day) => [s.id, day.replace('-10-', '-11-'), day]),
    );
    expect([questions[0].kind, questions[0].choices.map(({ label }) => label)]).toEqual([
      'time',
      ['Ruv', 'Nal'],
    ]);
  });

  test('under unknown headers never takes its key for the piece of work', async () => {
    const data = await answered(
      further('zub|vek|tor', (s, k) => [s.id, `mip ${k}`, s.noise + k]),
      [/^A mark/],
    );
    expect(secondTable(data)).toMatchObject({ id: ['zub'], item: 'vek', score: 'tor' });
  });

  test('with the first one’s headers can be another term, and loses nobody', async () => {
    const data = await prepared({ ...list, 'b.csv': list['a.csv'].replaceAll('S1', 'S2') });
    expect([data.recipe.terms.length, data.roster.ids.length]).toEqual([2, 240]);
  });

  test('on another scale is not pooled', async () => {
    const data = await prepared({
      ...list,
      'b.csv': withMarks(({ mark }) => mark / 5)['a.csv'].replaceAll('S1', 'S2'),
    });
    expect(data.obstacle.text.id).toBe('data.scalesDiffer');
  });
});
