import { strFromU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  likelyStudents,
  withDateGiven,
  withDiscarded,
  withStudentGiven,
} from '../../src/outreach/workbooks/held';
import { checkRowCount } from '../../src/outreach/workbooks/limits';
import { merged } from '../../src/outreach/workbooks/merge';
import { readDrop, withDrop } from '../../src/project/drop';
import { NO_INPUTS } from '../../src/project/inputs';
import { withReturned } from '../../src/project/returned';
import { worded } from '../../src/text/say';
import { dealtWeek, idIn, zipOf } from '../support/dealt-week';
import { TODAY, told } from '../support/returns';
import { filesOf } from '../support/study';
import { advisedExports, booksIn, filled, saved } from '../support/workbooks';

const { session, list, zip, books, book, start, dropped, again, inTurn } = await dealtWeek();

describe('writing', () => {
  test('each workbook has a safe name of its own, and only its own students in any part', async () => {
    expect(Object.keys(books).sort()).toEqual(
      ['ada-obi', 'ada-obi-2', 'bo-li', 'con', 'eve', 'hal-ng', 'zoë-roy', '王芳']
        .map((stem) => `earlymark-${stem}.xlsx`)
        .sort(),
    );
    const files = Object.values(unzipSync(new Uint8Array(await zip.arrayBuffer())));
    files.forEach((bytes, i) => {
      const text = Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join();
      const own = list.caseloads[i].rows.map((row) => list.study.roster.keys[row]).sort();
      expect([...new Set([...text.matchAll(/\b[Ns](1\d\d)\b/g)].map(([, id]) => id))].sort()).toEqual(own);
      expect(text).not.toMatch(/Gender|Female|Male|<f>/);
    });
    expect(idIn(book, 1)).toBe('107');
  });

  test('it shows earlier entries, and unfilled adds nothing and is no student data', async () => {
    const memory = await inTurn(start, saved(filled(book, { how: 'Phone', text: 'Working nights' })));
    const next = await zipOf(list, memory.contacts);
    expect((await booksIn(next))['earlymark-hal-ng.xlsx'][1]).toContain(
      '5 Oct 2026 · Phone · by Hal Ng · Working nights',
    );
    const result = await dropped(memory, new File([next], 'back.zip'));
    expect([result.count, result.drop.data, told(result.memory)]).toEqual([8, [], told(memory)]);
  });
});

describe('reading', () => {
  test('a workbook with too many rows is refused', () => {
    const table = { file: 'a.xlsx', rowCount: 200_000 };
    expect(() => checkRowCount(table)).not.toThrow();
    expect(() => checkRowCount({ ...table, rowCount: 200_001 })).toThrow(/a\.xlsx.*200,000/);
  });

  test('a workbook with too many rows for a student is refused', async () => {
    const cells = filled(book, { date: '2026-10-06', how: 'phone' });
    const place = cells[1].length - 2;
    const copies = Array.from({ length: 1001 }, (_, i) => cells[1].with(place, `Adviser ${i}`));
    const { refusals, memory } = await dropped(start, saved([...cells, ...copies]));
    expect([refusals.map(worded).join(), memory.contacts]).toEqual([
      expect.stringMatching(/over 1,000 rows for one student/),
      [],
    ]);
  });

  test.each([
    [
      { how: 'Phone ', date: '6/10/2026' },
      { how: 'phone', date: '2026-10-06', text: '' },
    ],
    [
      { how: 'e-mail', date: '10/6/26' },
      { how: 'email', date: '2026-10-06' },
    ],
    [
      { how: 'CALLED', date: 46301 },
      { how: 'phone', date: '2026-10-06' },
    ],
    [
      { how: 'x', date: 'Tue 6 Oct' },
      { how: 'other', date: '2026-10-06', text: '' },
    ],
    [
      { date: '6.10.', lookAgain: '20 octobre 2026' },
      { date: '2026-10-06', lookAgain: '2026-10-20' },
    ],
    [
      { how: '電話 [3]', result: 'No reply yet [1]' },
      { how: 'phone', result: 'awaiting', text: '' },
    ],
    [{ text: 'Will try later' }, { how: 'none', date: '2026-10-05', text: 'Will try later' }],
    [{ how: 'will call' }, { how: 'none', text: 'How: will call' }],
    [
      { how: 'rang her mother', result: 'no answer' },
      { how: 'phone', result: 'awaiting', text: 'How: rang her mother' },
    ],
    [{ date: 'last week', result: 'hard to say' }, { text: 'Date: last week\nWhat came of it: hard to say' }],
  ])('%j', async (typed, entry) => {
    expect((await inTurn(start, saved(filled(book, typed)))).contacts).toMatchObject([
      { ...entry, by: 'Hal Ng' },
    ]);
  });

  test('sorting, other headings, fewer columns and other formats change nothing', async () => {
    const cells = filled(book, { date: '2026-10-05', how: 'phone', text: 'a, "b"' }, {}, { how: 'email' });
    const [header, ...rows] = cells;
    const clean = await inTurn(start, saved(cells));
    expect(clean.contacts).toHaveLength(2);
    for (const file of [
      saved([header, ...rows.toReversed()], 'Copy of it.csv'),
      saved([['Hal’s students'], [], ...cells.map((row) => row.toReversed())], 'it.ods'),
      saved([header.map((name) => name.replace(/.*(?=\[EM[1-6])/, '見出し ')), ...rows]),
      saved(cells.map((row) => row.slice(3))),
    ]) {
      expect(told(await inTurn(start, file)), file.name).toEqual(told(clean));
      expect((await dropped(clean, file)).memory).toEqual(clean);
    }
    expect(told(await inTurn(clean, saved(cells.map((row) => row.slice(0, -1)))))).toEqual(told(clean));
  });

  test('a copied row is a second contact, and an added column or student is kept', async () => {
    const other = book[1].map((_, j) => (j ? '' : 'Student N140'));
    const cells = filled(
      [book[0], book[1], book[1], book[2], other],
      { how: 'email' },
      { how: 'phone' },
      {},
      { how: 'meeting' },
    );
    const memory = await inTurn(start, saved(cells.map((row, i) => [...row, ['Mine', '', '', 'Ill'][i]])));
    expect(memory.contacts.map(({ person, how, text }) => [person.key, how, text])).toEqual([
      ['107', 'email', ''],
      ['107', 'phone', ''],
      [idIn(book, 2), 'none', 'Mine: Ill'],
      ['140', 'meeting', ''],
    ]);
  });

  test('a row with no student or a doubtful date is held, and the answer is remembered', async () => {
    const blank = book[1].map(() => '');
    const file = saved(
      filled(
        [book[0], book[1], blank, book[2], ['Nobody Known', ...blank.slice(1)]],
        { how: 'email' },
        { how: 'phone' },
        { date: '1/2/2027' },
        { how: 'x' },
      ),
    );
    let memory = await inTurn(start, file, file);
    const [unnamed, undated, stranger] = memory.returns.held;
    expect(memory.returns.held.map(({ cause }) => cause)).toEqual(['unnamed', 'date', 'nobody']);
    memory = withDiscarded(memory, [stranger]);
    memory = withStudentGiven(memory, unnamed, likelyStudents(list.study, memory, unnamed)[0]);
    memory = again(withDateGiven(memory, undated, '2027-02-01'));
    expect(memory.contacts.map(({ person, how, date }) => [person.key, how, date])).toEqual([
      ['107', 'email', '2026-10-05'],
      ['107', 'phone', '2026-10-05'],
      [idIn(book, 2), 'other', '2027-02-01'],
    ]);
    expect(await inTurn(memory, file)).toEqual(memory);
  });

  test('a date that a spreadsheet stored with day and month swapped is asked about', async () => {
    const { returns } = await inTurn(start, saved(filled(book, { date: '2026-06-10' })));
    expect(returns.held[0].doubts[0].dates).toEqual(['2026-10-06', '2026-06-10']);
  });

  test('with no project they are refused, and zipped with exports they stay out of the roster', async () => {
    const file = saved(filled(book, { how: 'phone' }));
    const alone = await readDrop([file], session.host.reader);
    expect(withReturned(NO_INPUTS, alone.returned).refusals.map(worded).join()).toMatch(
      /Open the project first/,
    );
    const files = [...filesOf(advisedExports(5)).slice(0, 2), file];
    const entries = await Promise.all(
      files.map(async (each) => [each.name, new Uint8Array(await each.arrayBuffer())]),
    );
    const drop = await readDrop(
      [await session.saved(), new File([zipSync(Object.fromEntries(entries))], 'all.zip')],
      session.host.reader,
    );
    const { inputs } = withReturned((await withDrop(NO_INPUTS, drop)).inputs, drop.returned);
    const next = await session.host.read(inputs);
    expect(JSON.stringify(inputs.draft)).not.toContain('filled');
    expect(merged(inputs.memory, next, TODAY).memory.contacts).toMatchObject([
      { how: 'phone', date: '2026-10-05' },
    ]);
  });
});
