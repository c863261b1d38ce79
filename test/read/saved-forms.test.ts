// Files as people save or type them give what a clean one gives, or a message that names the cause.
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readTables } from '../../src/read/file';
import { worded } from '../../src/text/say';
import { CLASS, gradebooks, table } from '../support/exports';
import { hindrance, prepared } from '../support/study';

const HEADER = 'Student ID|Programme|Entry points|Final mark';
const row = (s, i) => [1_010_000 + 1000 * i, ['Arts', 'Science'][i % 2], 300 + i, s.total];
const clean = table(HEADER, row);
const read = async (content) => (await readTables(new File([content], 'a.csv')))[0];

async function facts(content) {
  const data = await prepared({ 'a.csv': content });
  const { ids, outcome, variables } = data.roster ?? expect.unreachable(hindrance(data));
  return { ids, outcome, variables };
}

test.each([
  ['a row of units', table(HEADER, row, [['', '-', 'points', '%']])],
  ['units in brackets', table(HEADER, row, [['(number)', '(text)', '[0-600]', '/100']])],
  ['units of its own', table(HEADER, row, [['', '', 'UCAS', '']])],
  ['a row of descriptions', table(HEADER, row, [['As on the card', 'At entry', 'Best six', 'After resits']])],
  ['a row of groups above the names', `Student,,Results,\n${clean}`],
  ['a Markdown fence', `\`\`\`csv\n${clean}\n\`\`\`\n`],
  [
    'a Markdown table',
    clean.replace('\r\n', '\n---,:--,--:,---\n').replaceAll(',', ' | ').replace(/^.+$/gm, '| $& |'),
  ],
  ['spaces before quoted cells', clean.replace(/,(\w+)(?=,)/g, ', "$1"')],
  ['a closing rule', `${clean}\n==========`],
  ['a closing word', `${clean}\nRegistry`],
  ['a page number', `${clean}\nPage 1 of 1`],
  ['a row with a dash for an id', table(HEADER, row, [], [['-', '', '', '']])],
  ['full-width digits', clean.replace(',300,', ',３００,')],
  ['a full stop after a level', clean.replace('Arts', 'Arts.')],
  ['NUL and Ctrl-Z as padding', `${clean.replace('Arts', 'Arts\0\0')}\r\n\x1a`],
])('%s changes nothing', async (_, content) => {
  expect(await facts(content)).toEqual(await facts(clean));
});

test.each(Object.keys(gradebooks))('%s gains no student from a fence or a row of dashes', async (name) => {
  const text = gradebooks[name];
  const [header] = text.split('\r\n');
  const dashes = header.replace(/[^,]+/g, '-');
  const wanted = (await facts(text)).ids;
  expect((await facts(`\`\`\`\n${text}\n\`\`\``)).ids).toEqual(wanted);
  expect((await facts(text.replace(header, `${header}\r\n${dashes}`))).ids).toEqual(wanted);
});

// In an unknown language, only their positions say what columns are.
test.each(Object.keys(gradebooks).filter((name) => !name.includes('Finnish')))(
  '%s reads the same with its columns reversed',
  async (name) => {
    const reversed = Papa.unparse(Papa.parse(gradebooks[name]).data.map((cells) => cells.toReversed()));
    const [ours, wanted] = [await facts(reversed), await facts(gradebooks[name])];
    const unplaced = ({ variables }) => variables.map((each) => ({ ...each, place: undefined }));
    expect([ours.ids.length, ours.outcome, unplaced(ours)]).toEqual([12, wanted.outcome, unplaced(wanted)]);
  },
);

test('a row of units is entered in the ledger', async () => {
  expect((await read(table(HEADER, row, [['', '', 'points', '%']]))).leftOut).toEqual([
    { reason: { id: 'read.unitRows' }, count: 1, examples: ['points'] },
  ]);
});

test.each([
  ['Ann Lee', '', ''],
  ['Ann Lee', 'ABS', 'EX'],
  ['Ann Lee', 'withdrew', 'withdrew'],
  ['Mark', '7', ''],
])('%s with marks of “%s” and “%s” is a student, first or last', async (...student) => {
  const list = (...ends) =>
    table('Name|Quiz|Exam', (s) => [`${s.first} ${s.last}`, s.quiz, s.total], ...ends);
  expect([(await read(list([student]))).rowCount, (await read(list([], [student]))).rowCount]).toEqual([
    13, 13,
  ]);
});

test('remarks in place of marks are not taken for units once the students have begun', async () => {
  const text = 'Name,Quiz,Exam\nAnn,1,2\nBob,was ill,moved away\nCy,3,4\nDi,5,6';
  expect((await read(text)).rowCount).toBe(4);
});

test('full-width brackets do not hide a layout', async () => {
  const text = gradebooks['Moodle gradebook'];
  expect(await facts(text.replaceAll('(', '（').replaceAll(')', '）'))).toEqual(await facts(text));
});

test.each([
  ['1,010,000', (id) => id.toLocaleString('en')],
  ['1.010.000', (id) => id.toLocaleString('de')],
  ['1 010 000', (id) => id.toLocaleString('fr')],
  ['1’010’000', (id) => id.toLocaleString('de-CH')],
  ['1,010,000.00', (id) => id.toLocaleString('en', { minimumFractionDigits: 2 })],
  ['1.010000E+06', (id) => id.toExponential(6).replace('e+', 'E+0')],
])('ids written as %s join plain ones', async (_, written) => {
  const more = table('Student ID|Distance', (s, i) => [written(row(s, 11 - i)[0]), 11 - i]);
  const { roster, files } = await prepared({ 'a.csv': clean, 'b.csv': more });
  expect([...roster.variables.find(({ name }) => name === 'Distance').values]).toEqual([...CLASS.keys()]);
  expect(files[1].matchedBy).toEqual([{ how: 'id.format', students: 12 }]);
});

test('ids that a spreadsheet has rounded are refused, not merged', async () => {
  const rounded = table('Student ID|Final mark', (s, i) => [`2.0231${i >> 2}E+11`, s.total]);
  expect(hindrance(await prepared({ 'a.csv': rounded }))).toMatch(
    /“2.02310E\+11”, which a spreadsheet has rounded/,
  );
});

test('a legacy encoding is named, with a text by which to check it', async () => {
  const polish = Buffer.from('id,name\n1,Ann\n2,Micha\xb3\n', 'latin1');
  expect((await read(polish)).notes.map(worded)).toEqual([
    expect.stringMatching(/Windows-1252.*“Micha³”.*CSV UTF-8/),
  ]);
  expect((await read('id,name\n1,Ann\n2,Michał\n')).notes).toEqual([]);
});

test('a header that begins like another kind of file is read', async () => {
  expect((await read('BMI,id\n21,a\n24,b\n')).columns[0].values).toEqual(['', '21', '24']);
});
