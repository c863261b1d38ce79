import { expect, test } from 'vitest';
import { matching, passing, valuesAmong } from '../../src/ui/students/filters';
import { linesOf } from '../../src/ui/students/lines';
import { sortedRows } from '../../src/ui/students/sorting';

const rows = Int32Array.of(3, 1, 0, 2);
const section = { type: 'category', levels: ['Lab 10', 'Lab 2'], values: Float64Array.of(0, 1, NaN, 1) };
const mark = { type: 'number', values: Float64Array.of(40, 70, NaN, 40) };
const kept = (passes) => [...rows.filter(passes)];

test('students keep their order within groups, and those who left come last among the gone', () => {
  const standings = new Map([
    [3, { kind: 'still' }],
    [1, { kind: 'new' }],
  ]);
  const { codes, others } = linesOf({ standings, changes: {} }, rows, ['Ann']);
  const lines = [...codes].map((code) => (code < 0 ? (others[~code].group ?? others[~code].name) : code));
  expect(lines).toEqual(['new', 1, 'still', 3, 'gone', 'Ann', 'rest', 0, 2]);
});

test('a blank sorts last either way, and students who are level keep their order', () => {
  const column = { sortKey: (row) => mark.values[row] };
  expect([...sortedRows(rows, column, false)]).toEqual([3, 0, 1, 2]);
  expect([...sortedRows(rows, column, true)]).toEqual([1, 3, 0, 2]);
});

test('a blank can be filtered for, and is in no range', () => {
  expect(valuesAmong(section, rows).map(({ text }) => text)).toEqual(['Lab 2', 'Lab 10', '']);
  expect(kept(passing(section, { texts: ['Lab 10', ''] }))).toEqual([0, 2]);
  expect(kept(passing(mark, { to: 40 }))).toEqual([3, 0]);
});

test('a search finds words in any order and column, without their accents', () => {
  const names = ['Zoë Adé', 'Zoe Brown', 'Al Ade', 'Bo Li'];
  const roster = { ids: names, identity: [{ values: names }] };
  const found = (search) => kept(matching(roster, [section], search, () => undefined));
  expect(found('ade, ZOE')).toEqual([0]);
  expect(found('zoe lab 2')).toEqual([1]);
});
