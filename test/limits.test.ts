import { readFileSync } from 'node:fs';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { NO_INPUTS } from '../src/project/inputs';
import { limits } from '../src/read/limits';
import { readProject } from '../src/saved/project';
import { office, panel, register, termName, transcript } from './support/office';
import { csv, hindrance, host, prepared } from './support/study';

/** The size is looked at before the contents, so a file need only claim it. */
const claiming = (name, size, content) =>
  Object.defineProperty(new File([content], name), 'size', { value: size });

const refusalOf = async (file) => (await host().drop(NO_INPUTS, [file])).refusals.join();

/** A zip whose directory says that one of its entries unpacks to so many bytes. */
function unpackingTo(size, entries) {
  const bytes = zipSync(entries, { level: 0 });
  new DataView(bytes.buffer).setUint32(Buffer.from(bytes).indexOf('PK\x01\x02') + 24, size, true);
  return bytes;
}

test.each([
  ['a.csv', limits.textBytes, 'id,mark\n1,2\n', /4,000 MB. Export it as several smaller CSV/],
  ['a.xlsx', limits.packedBytes, 'PK\x03\x04', /200 MB for a workbook.*as CSV files, which may be larger/],
  ['a.html', limits.packedBytes, '<table>', /200 MB for a workbook, a zip or a web page/],
  ['a.json', limits.savedBytes, '{}', /400 MB for a recipe or a model/],
  ['a.earlymark', limits.projectBytes, 'PK\x03\x04', /^The project “a.earlymark” holds over 2,040 MB/],
])('%s is refused past its own limit, with its own remedy', async (name, most, content, reason) => {
  expect(await refusalOf(claiming(name, most + 1, content))).toMatch(reason);
});

test('a project that unpacks to too much, or is cut short, is not told to be exported', async () => {
  const whole = readFileSync('test/formats/1/sample.project.earlymark');
  const open = (bytes) => readProject(new File([bytes], 'a.earlymark'));
  await expect(open(unpackingTo(3e9, { 'project.json': strToU8('{}') }))).rejects.toThrow(
    /^The project .* holds over/,
  );
  await expect(open(whole.subarray(0, 900))).rejects.toThrow(/^The project .* cut short/);
});

test.each([
  ['of one line', 'x'.repeat(5e6), /has more than 4,194,304 characters in row 3/],
  [
    'of many lines, in quotes',
    `"${'some words\n'.repeat(5e5)}"`,
    /quoted cell in row 3 that runs on past the limit/,
  ],
])('an over-long cell %s is not called an unclosed quotation mark', async (_, cell, reason) => {
  // Unpacking hands the text over in small pieces, as a browser does with any file.
  const packed = gzipSync(strToU8(`id,note\ns1,a\ns2,${cell}\ns3,b\n`));
  expect(await refusalOf(new File([packed], 'a.csv.gz'))).toMatch(reason);
});

test('a transcript may have 2,000 rows for one student, and no more', async () => {
  const withRows = (count) => {
    const own = Array.from({ length: count }, (_, i) => [
      'X',
      termName(i % 10),
      `Z${Math.floor(i / 10)}`,
      5,
      60,
    ]);
    return prepared({ 'a.csv': `${transcript(office({ size: 30 }), 15)}\n${csv(own)}` });
  };
  expect(hindrance(await withRows(2000))).toBe('');
  expect(hindrance(await withRows(2001))).toMatch(
    /One student in “.*” has 2,001 rows, and the limit is 2,000/,
  );
});

test.each([
  ['records by term', panel],
  ['dates of leaving', register],
])('too many terms are refused, whether they come from %s', async (_, exported) => {
  const files = { 'a.csv': exported(office({ size: 30 }), 15) };
  expect(hindrance(await prepared(files))).toBe('');
  vi.spyOn(limits, 'stays', 'get').mockReturnValue(500);
  expect(hindrance(await prepared(files))).toMatch(/terms come to [\d,]+ in all, and the limit is 500\./);
});
