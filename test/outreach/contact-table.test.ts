import { expect, test } from 'vitest';
import { doubtfulDate, proposedMapping, withTable } from '../../src/outreach/workbooks/contact-table';
import { enrolledIn } from '../../src/results/weeks/register';
import { worded } from '../../src/text/say';
import { dealtWeek } from '../support/dealt-week';
import { told } from '../support/returns';
import { csv } from '../support/study';

const { list, start, dropped, again } = await dealtWeek();

const HEADER = [
  'Record',
  'Staff Organizer',
  'Student Name',
  'Student E-mail',
  'Follow-up due',
  'Created',
  'Channel',
  'Status',
  'Summary',
];
const ROWS = [
  [
    'r1',
    'Bo Li',
    'Student N101',
    's101@example.edu',
    '',
    '10/05/2026 9:30 AM',
    'Phone Call',
    'No Show',
    'Left word',
  ],
  ['r2', 'Bo Li', '"N102, Student"', '', '', '10/06/2026 9:30 AM', 'In Person', 'Attended', ''],
  ['r3', 'Bo Li', 'Student N103', 'other@example.edu', '', '10/06/2026 9:30 AM', 'Email', 'Sent', ''],
  [
    'r4',
    'Bo Li',
    'Student N101',
    's101@example.edu',
    '10/20/2026',
    '10/07/2026 9:30 AM',
    'Email',
    'Sent',
    '',
  ],
  ['r5', 'Bo Li', 'Student N104', 's104@example.edu', '', '03/02/2026 9:30 AM', 'Email', 'Sent', 'Last year'],
];
const exported = (rows) => new File([csv([HEADER, ...rows])], 'export.csv');

test('a contact table is offered, its columns are proposed, and a later export adds each contact once', async () => {
  const { offered, drop } = await dropped(start, exported(ROWS.slice(0, 3)));
  expect(drop.data).toEqual([]);
  const [{ table }] = offered;
  const mapping = proposedMapping(table, enrolledIn(list.study));
  expect(mapping).toMatchObject({
    date: 'Created',
    by: 'Staff Organizer',
    how: 'Channel',
    result: 'Status',
    text: 'Summary',
  });
  expect(doubtfulDate(table, mapping)).toMatch(/^10\/05/);
  const once = again(withTable(start, table, { ...mapping, order: 'month-first' }));
  expect(told(once)).toEqual([
    '101|2026-10-05|phone|unreachable|Left word||Bo Li',
    '102|2026-10-06|meeting|met|||Bo Li',
  ]);
  expect(once.returns.held).toMatchObject([{ cause: 'otherId' }]);
  const { memory, tally } = await dropped(once, exported(ROWS.slice(1)));
  expect([tally.added, tally.known, memory.returns.held.length]).toEqual([2, 1, 1]);
  expect(memory.contacts.map(({ term }) => term)).toEqual([1, 1, 1, 0]);
});

test('a newer export of an open table is student data, though it has a date of contact', async () => {
  const rows = [
    ['ID number', 'Adviser', 'Gender', 'Contact date'],
    [101, 'Hal Ng', 'Male', '2026-10-06'],
  ];
  expect((await dropped(start, new File([csv(rows)], 'week 5.csv'))).drop.data).toHaveLength(1);
});

test('a further table of students is not taken for one', async () => {
  const file = new File(
    [
      csv([
        ['ID number', 'Joined', 'Campus'],
        [101, '2026-09-01', 'North'],
        [102, '2026-09-02', 'South'],
      ]),
    ],
    'more.csv',
  );
  expect((await dropped(start, file)).drop.data).toHaveLength(1);
});

test('one with too many rows for a student is refused, and spoils no other', async () => {
  const [{ table }] = (await dropped(start, exported(ROWS.slice(0, 3)))).offered;
  const mapping = { ...proposedMapping(table, enrolledIn(list.study)), order: 'month-first' };
  const known = again(withTable(start, table, mapping));
  const many = Array.from({ length: 1001 }, (_, i) => ROWS[0].with(0, `m${i}`).with(-1, `Call ${i}`));
  const long = new File([csv([HEADER, ...many])], 'long.csv');
  const { refusals, tally, count } = await dropped(known, long, exported(ROWS.slice(1, 4)));
  expect(refusals.map(worded)).toEqual([
    expect.stringMatching(/^“long.csv” has over 1,000 rows for one student/),
  ]);
  expect([count, tally.added]).toEqual([1, 1]);
});
