import { expect, test } from 'vitest';
import { columnFrom } from '../../src/read/dictionary';
import { outOf } from '../../src/read/out-of';
import { csv, prepared, variableIn } from '../support/study';

const columnOf = (name, cells = ['3', '9', '']) => columnFrom(name, cells.length, (row) => cells[row]);

test.each([
  ['Quiz(out of 15)', 15],
  ['Quiz 1 out of 12.5', 12.5],
  ['quiz_out_of_15', 15],
  ['Devoir /20', 20],
  ['Note/20', 20],
  ['Devoir 1 (/20)', 20],
  ['Contrôle 2 sur 20', 20],
  ['Essay [40 pts]', 40],
  ['Lab 2 (max. 25)', 25],
  ['Essay (%)', 100],
  ['Essay %', 100],
  ['Essay (20%)', undefined],
  ['Essay 20%', undefined],
  ['Quiz 12/10', undefined],
  ['Exam 2025/26', undefined],
  ['Part 1 out of 3', undefined],
  ['Quiz 1 (814998)', undefined],
])('“%s” is out of %s', (name, points) => expect(outOf(columnOf(name))).toBe(points));

test('a percentage is out of 100, whatever its points', () => {
  expect(outOf({ ...columnOf('Quiz /10', ['85.00 %']), maximum: 10 })).toBe(100);
});

const students = Array.from({ length: 30 }, (_, i) => [`S${100 + i}`, i % 11, 30 + 2 * i]);

test.each([
  ['a row of points', ['Out of', 12, 100]],
  ['a row of units', ['', '/12', '/100']],
])('%s gives a variable its points', async (_, row) => {
  const data = await prepared({ 'a.csv': csv([['Student ID', 'Quiz', 'Final mark'], row, ...students]) });
  expect(variableIn(data, 'Quiz').outOf).toBe(12);
});

test('a table of dated marks gives each item its own points', async () => {
  const marks = students.flatMap(([id, quiz]) => [
    [id, 'Quiz', quiz, 10, '2025-09-20'],
    [id, 'Essay', 4 * quiz, 40, '2025-10-20'],
  ]);
  const { roster } = await prepared({
    'a.csv': csv([['Student ID', 'Entry score', 'Final mark'], ...students]),
    'b.csv': csv([['Student ID', 'Assignment', 'Score', 'Out of', 'Date'], ...marks]),
  });
  expect(roster.marks.items.map((item) => item.outOf)).toEqual([40, 10]);
});
