import { expect, test } from 'vitest';
import { csvFile } from '../../src/export/csv';
import { workbookFile } from '../../src/export/workbook';
import { inLocale } from '../../src/text/locale';
import { inCalc } from '../support/calc';

/** Any that is run leaves 42. */
const SUMS = [
  '=6*7',
  ' =6*7',
  '＝6*7',
  'Alba;=6*7; Arden',
  'a;"=6*7";b',
  'a\n=6*7;b',
  'a\r\n=6*7;b',
  'a\t=6*7\tb',
];
const HEADER = ['id', 'Name;=6*7;', 'Mark'];
const rows = SUMS.map((text, i) => [`s${i}`, text, -3]);

test.each(['english', 'german'])('Calc runs no cell of a CSV file opened in %s', async (country) => {
  const unguarded = 'a,=6*7,b;=6*7;c';
  const [sheet, control] = await inCalc(
    { 'a.csv': await csvFile(HEADER, rows), 'b.csv': unguarded },
    country,
  );
  expect(control.flat()).toContain('42');
  expect(sheet.flat().join().match(/6\*7/g)).toHaveLength(SUMS.length + 1);
  expect(sheet.flat().filter((cell) => /^\s*[=＝]|42/.test(cell))).toEqual([]);
});

test('Calc in Brazil reads the numbers of a Brazilian CSV file, and runs none of its cells', async () => {
  const cells = [['Sá; Ana', 1234.5, -0.125], ...[...SUMS, 'a,=6*7,b'].map((text) => [text, 1, 2])];
  const files = { 'a.csv': await inLocale('pt-BR', () => csvFile(['Nome', 'Nota', 'Risco'], cells)) };
  const [[sheet], [misread]] = [await inCalc(files, 'brazilian'), await inCalc(files, 'english')];
  expect(sheet[1]).toEqual(['Sá; Ana', '1234.5', '-0.125']);
  expect([sheet, misread].flat(2).filter((cell) => /^\s*[=＝]|42/.test(cell))).toEqual([]);
});

test('Calc keeps the zeros and digits of ids in a list for a mail merge', async () => {
  const ids = ['00123', '07700900000', '12345678901234567890', '+34600123456', '12E3'];
  const rows = ids.map((id) => [id, 'x']);
  const files = {
    'a.csv': await csvFile(['id', 'Name'], rows, { keepsDigits: true }),
    'b.csv': await csvFile(['id', 'Name'], rows),
  };
  const [sheet, plain] = await inCalc(files, 'english');
  expect(sheet.slice(1)).toEqual(rows);
  expect(plain[1][0]).toBe('123');
});

test('Calc opens a workbook with odd and very long cells, and keeps them as text', async () => {
  const texts = ['=6*7', 'Ann\vLee\u0001', '_x0041_', 'half \ud83d\uffff', 'N'.repeat(33_000)];
  const book = workbookFile({ header: ['Name\u0002'], rows: texts.map((text) => [text]) });
  const [sheet] = await inCalc({ 'a.xlsx': book });
  expect(sheet.flat()).toEqual(['Name ', '=6*7', 'Ann Lee ', '_x0041_', 'half ��', `${'N'.repeat(32_766)}…`]);
});
