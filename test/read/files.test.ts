import { CFB, utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { gzipSync, strToU8, unzipSync, zipSync, strFromU8 } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { textAt } from '../../src/read/dictionary';
import { readTables } from '../../src/read/file';
import { readInParts, readPart } from '../../src/read/in-parts';
import { numberAt } from '../../src/read/numbers';

const read = (content, name = 'file.csv') => readTables(new File([content], name));
const grid = ({ columns, rowCount }) => [
  columns.map(({ name }) => name),
  ...Array.from({ length: rowCount }, (_, row) => columns.map((column) => textAt(column, row))),
];
const ROWS = [
  ['id', 'Práctica 1', 'name'],
  ['0429', '7.5', 'Muñoz, José'],
  ['0430', '12', 'Two\nlines'],
];
const TEXT = Papa.unparse(ROWS);

function book(bookType, sheets = { Marks: ROWS }) {
  const made = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(made, utils.aoa_to_sheet(rows, { UTC: true }), name);
  return new Uint8Array(write(made, { type: 'array', bookType }));
}

function renamedSheet() {
  const parts = Object.entries(unzipSync(book('xlsx')));
  return zipSync(
    Object.fromEntries(
      parts.map(([name, bytes]) => [
        name.replace('sheet1', 'marks'),
        strToU8(strFromU8(bytes).replaceAll('sheet1.xml', 'marks.xml')),
      ]),
    ),
  );
}

test.each([
  ['UTF-8', TEXT],
  ['a byte-order mark', `\uFEFF${TEXT}`],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['UTF-16 with tabs', Buffer.from(`\uFEFF${Papa.unparse(ROWS, { delimiter: '\t' })}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['carriage returns alone', Papa.unparse(ROWS, { newline: '\r' })],
  ['colons', Papa.unparse(ROWS, { delimiter: ':' }).replace('Muñoz, José', '"$&"')],
  ['xlsx', book('xlsx')],
  ['an xlsx whose sheet is not sheet1.xml', renamedSheet()],
  ['xls', book('biff8')],
  ['ods', book('ods')],
  [
    'an HTML table',
    `<html><table>${ROWS.map((row) => `<tr>${row.map((cell) => `<td>${cell.replace('\n', '<br>')}</td>`).join('')}</tr>`).join('')}</table></html>`,
  ],
  ['gzip', gzipSync(strToU8(TEXT))],
  [
    'a zip with clutter',
    zipSync({
      'a.csv': strToU8(TEXT),
      '__MACOSX/._a.csv': new Uint8Array(9),
      'notes.pdf': strToU8('%PDF-1.4'),
    }),
  ],
])('reads %s, whatever the extension', async (_, content) => {
  expect((await read(content, 'grades.xls')).map(grid)).toEqual([ROWS]);
});

test('reads a workbook’s dates, percentages and sheets', async () => {
  const tables = await read(
    book('xlsx', {
      One: [
        ['id', 'when', 'share', 'x'],
        ['a', new Date('2025-03-30T23:30Z'), { t: 'n', v: 0.85, z: '0%' }, 1.234],
      ],
      Empty: [],
      Two: ROWS,
    }),
  );
  expect(tables.map(({ sheet }) => sheet)).toEqual(['One', 'Two']);
  expect(grid(tables[0])[1].slice(0, 3)).toEqual(['a', '2025-03-30', '85%']);
  expect(numberAt(tables[0].columns[3], 0)).toBe(1.234);
});

test('keeps characters and quoted lines whole across chunks, and finds a late accent', async () => {
  const rows = Array.from({ length: 40_000 }, (_, row) => [
    `s${row}`,
    `${row > 30_000 ? 'é' : 'e'.repeat(12)}\n"ü"`.replace('ü', row > 30_000 ? 'ü' : 'u'),
  ]);
  const text = Papa.unparse([['id', 'note'], ...rows]);
  for (const content of [text, Buffer.from(text, 'latin1')])
    expect(grid((await read(content))[0]).slice(1)).toEqual(rows);
});

test('reads a decimal comma after a semicolon, with no header', async () => {
  const [table] = await read('s1;7,5\ns2;8,25\n');
  expect([table.rowCount, numberAt(table.columns[1], 0)]).toEqual([2, 7.5]);
});

test('names empty and repeated headers, and leaves out an average', async () => {
  const [table] = await read(',mark,mark\nAnn,1,2\nBob,3,4\nAverage,2,3');
  expect(grid(table)).toEqual([
    ['Column 1', 'mark', 'mark (2)'],
    ['Ann', '1', '2'],
    ['Bob', '3', '4'],
  ]);
  expect(table.leftOut).toMatchObject([{ count: 1, examples: ['Average'] }]);
});

function encrypted() {
  const container = CFB.utils.cfb_new();
  CFB.utils.cfb_add(container, '/EncryptedPackage', [1, 2, 3]);
  return Uint8Array.from(CFB.write(container, { type: 'array' }));
}

function bomb() {
  const bytes = zipSync({ 'a.csv': strToU8(TEXT) }, { level: 0 });
  new DataView(bytes.buffer).setUint32(Buffer.from(bytes).indexOf('PK\x01\x02') + 24, 2e9, true);
  return bytes;
}

test.each([
  ['', /is empty/],
  ['id,mark\n', /no rows below its header/],
  ['id,name\n1,"Ann\n2,Bob\n', /quotation mark in row 2/],
  ['id,a,b\n1,2,3\n2,3,4\n3,4,5\n4,5', /cut short/],
  ['id,mark\ns1,7\ns2,6\ns3,7,5\ns4,1\ns5,2\n', /3 cells in row 3/],
  ['%PDF-1.7 and so on', /not a table/],
  [Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82), /not a table/],
  [book('xlsx').slice(0, 900), /damaged or cut short/],
  [gzipSync(strToU8(TEXT)).slice(0, 40), /damaged/],
  [encrypted(), /password/],
  [
    zipSync({ '[Content_Types].xml': new Uint8Array(1), 'word/document.xml': new Uint8Array(1) }),
    /a document/,
  ],
  [gzipSync(gzipSync(gzipSync(strToU8(TEXT)))), /archives deep/],
  [bomb(), /unpacks to over the limit/],
  [
    Papa.unparse([0, 1].map((row) => Array.from({ length: 5001 }, (_, j) => (row ? j : `c${j}`)))),
    /limit is 5,000/,
  ],
])('refuses a bad file (%#), naming it and the cause', async (content, cause) => {
  await expect(read(content)).rejects.toMatchObject({
    name: 'Problem',
    message: expect.stringMatching(new RegExp(`“file.csv”.*${cause.source}`)),
  });
});

test('a table reads the same however people save it', async () => {
  const students = fc.array(
    fc.tuple(
      fc.constantFrom('Zoë', "O'Neill, A.", 'Lee; "Li"', 'da Silva'),
      fc.integer({ min: 0, max: 9999 }),
    ),
    { minLength: 3, maxLength: 30 },
  );
  const ways = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    comma: fc.boolean(),
    title: fc.constantFrom(
      [],
      [['Marks for Statistics 101']],
      [
        ['Course:', 'Statistics'],
        ['Exported on 3 May, 2025', '', ''],
      ],
    ),
    gaps: fc.boolean(),
    repeats: fc.boolean(),
    padding: fc.constantFrom('', ' '),
    encoding: fc.constantFrom('utf8', 'latin1', 'utf16le'),
  });
  await fc.assert(
    fc.asyncProperty(students, ways, async (given, way) => {
      const header = ['Student', 'Name', 'Mark'];
      const rows = given.map(([name, mark], i) => [
        `s${i}`,
        name + way.padding,
        (mark / 100).toFixed(2).replace('.', way.comma ? ',' : '.'),
      ]);
      const all = [...way.title, header, rows[0], ...(way.repeats ? [header] : []), ...rows.slice(1)].flatMap(
        (row) => (way.gaps ? [row, ['', '', ''], ['']] : [row]),
      );
      const [table] = await read(
        Buffer.from((way.encoding === 'utf16le' ? '\uFEFF' : '') + Papa.unparse(all, way), way.encoding),
      );
      expect(grid(table)[0]).toEqual(header);
      expect(
        grid(table)
          .slice(1)
          .map((row, i) => [row[1], numberAt(table.columns[2], i)]),
      ).toEqual(given.map(([name, mark]) => [name, mark / 100]));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a file read in parts is the same table, and a cut inside quotes is noticed', async () => {
  const fileOf = (note) =>
    new File(
      [
        Papa.unparse([
          ['Title'],
          ['id', 'note'],
          ...Array.from({ length: 60_000 }, (_, row) =>
            row % 25_000 === 9 ? ['id', 'note'] : [`s${row % 977}`, note(row)],
          ),
        ]),
      ],
      'a.csv',
    );
  const plain = fileOf((row) => `é, "${row % 50}" and more`);
  const inParts = async (file, helpers) =>
    readInParts(
      { name: file.name, bytes: file, encoding: 'utf-8', dialect: { delimiter: ',', newline: '\n' } },
      await file.text(),
      helpers,
    );
  expect((await inParts(plain, [readPart, readPart])).finish()).toEqual((await readTables(plain))[0]);
  const cutInQuotes = fileOf((row) => (row === 30_000 ? 'line\n'.repeat(20_000) : 'a plain note here'));
  expect(await inParts(cutInQuotes, [readPart])).toBeUndefined();
});
