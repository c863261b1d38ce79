import { read } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { csvFile } from '../../src/export/csv';
import { workbookFile } from '../../src/export/workbook';

test('a cell that a spreadsheet would run is written as text', async () => {
  const rows = [['=6+1', '@a\nb', -3]];
  expect(await (await csvFile(['+a', 'b', 'c'], rows)).text()).toBe(`"'+a",b,c\r\n"'=6+1","'@a\nb",-3`);
  expect(
    read(await workbookFile({ title: 'Students', header: ['a', 'b', 'c'], rows }).arrayBuffer()).Sheets
      .Students.A2,
  ).toMatchObject({ t: 's', v: '=6+1' });
});

test('no cell begins a formula in a wide form, nor after a semicolon, tab or line break', async () => {
  const texts = ['＝1+1 Brisk', '\u200b＋1', 'Alba;=1+1; Arden', 'a\r\n＠b', 'a; b', '−3'];
  expect((await (await csvFile(texts, [])).text()).split(',')).toEqual([
    `"'＝1+1 Brisk"`,
    `"'\u200b＋1"`,
    "Alba;'=1+1; Arden",
    `"a\r\n'＠b"`,
    'a; b',
    '−3',
  ]);
});
