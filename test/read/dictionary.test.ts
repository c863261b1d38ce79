import { expect, test } from 'vitest';
import { atRows, columnFrom, Dictionary, rewritten, textAt } from '../../src/read/dictionary';

const textsOf = (column) => Array.from(column.codes, (_, row) => textAt(column, row));

test.each([
  [255, 1],
  [256, 2],
  [65_535, 2],
  [65_536, 4],
  [270_000, 4],
])('%i distinct texts are kept whole in codes of %i bytes', (count, bytes) => {
  const texts = Array.from({ length: count + 9 }, (_, row) => `t${row % count}`);
  const column = columnFrom('x', texts.length, (row) => `${texts[row]} `);
  const joined = new Dictionary();
  joined.add('first');
  joined.addAll(column);
  expect([column.codes.BYTES_PER_ELEMENT, column.values.length]).toEqual([bytes, count + 1]);
  expect(textsOf(joined.column('x')).join()).toBe(['first', ...texts].join());
  expect(textsOf(atRows(column, [count - 1, -1]))).toEqual([texts[count - 1], '']);
  expect(textsOf(rewritten(column, (text) => text.slice(-1))).join()).toBe(
    texts.map((text) => text.slice(-1)).join(),
  );
});

test('texts that name an object’s properties, or look like its indices, are texts like any other', () => {
  const texts = ['__proto__', 'constructor', '7', '07', '4294967295', '', '__proto__', '7'];
  expect(textsOf(columnFrom('x', texts.length, (row) => texts[row]))).toEqual(texts);
});
