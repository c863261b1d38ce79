import { beforeAll, describe, expect, test } from 'vitest';
import { weekList } from '../../src/export/lists/lists';
import { recordSheet } from '../../src/export/lists/record';
import {
  contactsOnAbsent,
  entryOn,
  lastUsed,
  revised,
  withContactsGiven,
} from '../../src/outreach/record/entries';
import { overviewOf } from '../../src/outreach/record/overview';
import { sinceContact } from '../../src/outreach/record/since';
import { hasBeenReached, reachedRows, statusesIn, statusOf } from '../../src/results/contact-status';
import { contactsByRow, withContacts } from '../../src/results/contacts';
import { LONGEST_TEXT, MOST_CONTACTS } from '../../src/results/weeks/contact';
import { messageOf, worded } from '../../src/text/say';
import { sinceHeading, sinceSentences } from '../../src/wording/contacts';
import { BY_RISK, simulateCourses } from '../support/courses';
import { office, panel, register } from '../support/office';
import { begun, CLASS as OWN_CLASS, classWith, sheetOf } from '../support/own-sheet';
import { Session } from '../support/session';
import { csv, KNOWN } from '../support/study';
import { classOf, exportsOf, recordedIn, shownIn } from '../support/weekly';

const entry = (given) => ({ date: '2026-10-01', by: '', how: 'email', text: '', earlier: [], ...given });
const contactsIn = (session) => session.inputs.memory.contacts;
const statusAt = (session, row, date) =>
  statusesIn(contactsIn(session), session.data, date).get(row)?.status ?? 'notContacted';
const reachedKeys = (session) => [
  ...new Set([...reachedRows(contactsIn(session), session.data)].map((row) => session.data.roster.keys[row])),
];

function told(session, place = 0) {
  const since = sinceContact(session.data, contactsIn(session)[place]);
  return typeof since === 'object' ? [sinceHeading(since), ...sinceSentences(since)].join(' ') : since;
}

test.each([
  ['notContacted', '2026-12-01', [{ how: 'none', text: 'A remark' }]],
  ['awaiting', '2026-10-07', [{}]],
  ['due', '2026-10-08', [{}]],
  ['due', '2026-10-08', [{}, { how: 'none', date: '2026-10-06' }]],
  ['awaiting', '2026-10-19', [{ lookAgain: '2026-10-20' }]],
  ['reached', '2026-12-01', [{ result: 'replied' }]],
  ['reached', '2026-12-01', [{ how: 'meeting' }]],
  ['due', '2026-10-20', [{ result: 'met', lookAgain: '2026-10-20' }]],
  ['snoozed', '2026-10-19', [{}, { how: 'none', lookAgain: '2026-10-20' }]],
  ['due', '2026-10-20', [{ how: 'none', lookAgain: '2026-10-20' }]],
  ['awaiting', '2026-10-05', [{ how: 'none', lookAgain: '2026-10-20' }, { date: '2026-10-03' }]],
])('a student is %s on %s after %j', (status, date, entries) => {
  expect(statusOf(entries.map(entry), date).status).toBe(status);
});

test('a snooze, a mistake and a call that did not get through have reached nobody', () => {
  const failed = [{ how: 'none' }, { isWithdrawn: true }, { result: 'unreachable' }].map(entry);
  expect([hasBeenReached(failed), hasBeenReached([...failed, entry()])]).toEqual([false, true]);
});

test('a correction keeps one version, however many changes it is made of', () => {
  const first = entry({ text: 'Rang' });
  const typed = ['Rang h', 'Rang home'].reduce((each, text, i) => revised(each, { text }, i > 0), first);
  expect([typed.text, typed.earlier.map(({ text }) => text)]).toEqual(['Rang home', ['Rang']]);
  expect(revised(typed, { text: 'Rang' }, true).earlier).toEqual([]);
  expect(revised(typed, { text: 'Rang home' }, false)).toBe(typed);
  expect(revised(typed, { isWithdrawn: true }, false)).toMatchObject({
    text: 'Rang home',
    earlier: [{}, {}],
  });
});

describe('a running term', () => {
  const items = { 'Quiz A': 2, 'Quiz B': 4, 'Quiz C': 6, 'Final exam': 9 };
  // 100 comes on one day a week, and from week 4 on five. 101 never comes back, and misses Quiz B.
  const CLASS = classOf(30)
    .with(0, { id: 100, mark: (due) => (due > 3 ? 80 : 20), days: (week) => (week > 3 ? 5 : 1) })
    .with(1, { id: 101, mark: (due) => (due > 3 ? undefined : 25), days: (week) => Number(week <= 3) });
  const autumn = (week, students = CLASS, more) => exportsOf(students, week, { items, ...more });
  let saved;
  const opened = async () => {
    const session = await Session.of([saved]);
    return [session, await shownIn(session)];
  };

  beforeAll(async () => {
    const session = await Session.of(autumn(3), { newTerm: 'running' });
    await session.edit({ methods: ['linear'], stages: [2], decision: { capacity: 6 } });
    await shownIn(session);
    saved = await session.saved();
  });

  test('says what each did after the day of the contact, once the exports reach past it', async () => {
    const [first, week] = await opened();
    await first.contact(week.rowOf(100), { date: '2026-09-28' });
    await first.contact(week.rowOf(101), { date: '2026-09-28' });
    expect(told(first)).toBe('notYet');
    const session = await first.reopened();
    await session.drop(autumn(5));
    expect(told(session)).toBe(
      'Since this contact: First active on 29 Sept 2026. Active on 9 of the 14 days after, and on 2 of the 14 before. Newly marked: 80% on Quiz B.',
    );
    expect(told(session, 1)).toBe(
      'Since this contact: Active on none of the 14 days after, and on 2 of the 14 before. No new mark, though others in the class have one.',
    );
  });

  test('goes by the exports of the time where the date is beyond them all, and takes no renamed work for new', async () => {
    const [session, week] = await opened();
    await session.contact(week.rowOf(100));
    expect(told(session)).toBe('notYet');
    await session.drop(autumn(5, CLASS, { items: { 'Quiz A (first)': 2, 'Quiz B': 4, 'Final exam': 9 } }));
    await session.answerAll();
    expect(told(session)).toMatch(
      /^Since the exports that you had then, which ran to 28 Sept 2026: .* 9 of the 14 days after, and on 2 of the 14 before. Newly marked: 80% on Quiz B.$/,
    );
  });

  test('never tells the unknown as nothing', async () => {
    const [session] = await opened();
    await session.drop(autumn(5));
    const row = (await shownIn(session)).rowOf(101);
    await session.contact(row, { date: '2026-09-28' });
    const { roster } = session.data;
    const unknown = roster.activity.unknown.with(row, 1);
    const study = { ...session.data, roster: { ...roster, activity: { ...roster.activity, unknown } } };
    expect(sinceContact(study, contactsIn(session)[0])).toMatchObject({
      activity: 'unknown',
      marks: 'unknown',
    });
  });

  test('counts people, and keeps those due who have left the list or the class', async () => {
    const [session, week] = await opened();
    for (const number of [101, 102, 129]) await session.contact(week.rowOf(number), { date: '2026-09-28' });
    await session.contact(week.rowOf(103), { date: '2026-09-28', result: 'met' });
    await session.contact(week.rowOf(104), { date: '2026-09-28', isWithdrawn: true });
    await session.drop(autumn(5, CLASS.toSpliced(2, 1)));
    const [list, contacts] = [await shownIn(session), contactsIn(session)];
    const { due, ...counts } = overviewOf(contacts, list, '2026-10-12');
    expect(counts).toEqual({ listed: 6, contacted: 2, contactedOthers: 1 });
    expect(due.map(({ standing }) => standing).sort()).toEqual(['left', 'listed', 'unlisted']);
    expect(overviewOf(contacts, list, '2026-10-04').due).toEqual([]);

    const caseloads = [{ name: 'Ana', rows: [list.rowOf(101)] }];
    const { header, rows } = await weekList({ ...list, caseloads }, session.inputs, '2026-10-12');
    const cells = ['Contact status', 'Last contact', 'Caseload'].map((name) => rows[0][header.indexOf(name)]);
    expect(cells).toEqual(['Due for follow-up', '2026-09-28', 'Ana']);
    const record = await recordSheet(contacts, session.data);
    expect(record.rows.map(([key]) => key)).toEqual(['101', '102', '129', '103', '104']);
  });

  test('takes the name and way from the user’s own entries, and finds the day’s entry', async () => {
    const [session, week] = await opened();
    await session.contact(0, { how: 'phone' });
    await session.contact(1, { how: 'none', by: '', lookAgain: '2031-03-10' });
    const fromFile = [{ row: 2, id: 'workbook:1', details: entry({ by: 'Bo' }) }];
    const { contacts } = withContacts(session.inputs, week.study, fromFile).memory;
    expect(lastUsed(contacts)).toEqual({ by: 'Ana', how: 'phone' });
    const on = (row, how) => entryOn(contacts, week.study, row, { date: '2031-03-03', how });
    expect([on(0, 'email'), on(0, 'none'), on(1, 'email'), on(1, 'none')]).toEqual([
      contacts[0],
      undefined,
      undefined,
      contacts[1],
    ]);
  });

  test('refuses what is past the limits, and changes no roster', async () => {
    const [session, { study }] = await opened();
    const refusal = (added) =>
      Promise.resolve()
        .then(() => withContacts(session.inputs, study, added))
        .catch(messageOf);
    const long = entry({ text: 'x'.repeat(LONGEST_TEXT + 1) });
    expect(await refusal([{ row: 0, details: long }])).toMatch(/up to 10,000 characters/);
    expect(await refusal(new Array(MOST_CONTACTS + 1))).toMatch(/up to 200,000 entries/);
    await session.contact(0);
    expect(session.data.roster).toEqual(study.roster);
  });

  test('keeps its entries through a change of key, and the removal of every file', async () => {
    const [session, week] = await opened();
    await session.contact(week.rowOf(101));
    await session.drop(autumn(4, CLASS, { hasIds: false }));
    await session.answerAll();
    expect(reachedKeys(session)).toEqual(['s101@example.edu']);
    await session.remove('grades.csv', 'log.csv');
    await session.drop(autumn(5));
    await session.answerAll();
    expect(reachedKeys(session)).toEqual(['101']);
  });

  test('hands its entries to the next, where only a date to look again still holds', async () => {
    const [first, week] = await opened();
    await first.contact(week.rowOf(101), { date: '2026-09-28' });
    await first.contact(week.rowOf(102), { date: '2026-09-28', lookAgain: '2027-01-25' });
    await first.drop(autumn(9));
    await shownIn(first);
    const { choices } = first.data.checks.find(({ kind }) => kind === 'ended');
    await first.answer(choices.find(({ label }) => /has finished/.test(worded(label))));
    await first.set(['outcome'], { column: 'Course total (Percentage)', passMark: 50 });
    const session = await first.reopened();
    await session.drop(autumn(3, [...CLASS.slice(1, 3), ...classOf(30, 500)], { start: '2027-01-11' }));
    await session.answerAll();
    const list = await shownIn(session);
    const [again, reminded] = [list.rowOf(101), list.rowOf(102)];
    expect(contactsByRow(contactsIn(session), session.data.roster).get(again)).toHaveLength(1);
    expect(reachedRows(contactsIn(session), session.data).has(again)).toBe(false);
    expect([again, reminded].map((row) => statusAt(session, row, '2027-02-01'))).toEqual([
      'notContacted',
      'due',
    ]);
    expect(overviewOf(contactsIn(session), list, '2027-02-01').due).toHaveLength(1);
  });
});

test('in a sheet with no dates, entries follow a mended name, and others can be given by hand', async () => {
  const session = await begun(sheetOf(OWN_CLASS, 2));
  await recordedIn(session);
  const rowOf = (name) => session.data.roster.ids.indexOf(name);
  for (const name of ['Jonh Kim', 'Mia Ng']) await session.contact(rowOf(name));
  expect(told(session)).toBe('notYet');
  await session.drop(
    sheetOf(classWith({ 'Jonh Kim': { name: 'John Kim' }, 'Mia Ng': { name: 'Zara Quinn' } }), 3),
  );
  await session.answerAll();
  expect(statusAt(session, rowOf('John Kim'), '2031-03-04')).toBe('awaiting');
  expect(told(session)).toMatch(
    /^Since the exports that you had then: Newly marked: \d+ of 10 on Quiz 3[^,]*$/,
  );
  const { roster } = session.data;
  const [absent] = contactsOnAbsent(contactsIn(session), roster);
  await session.change((inputs) => withContactsGiven(inputs, absent, roster, rowOf('Zara Quinn')));
  expect(statusAt(session, rowOf('Zara Quinn'), '2031-03-04')).toBe('awaiting');
});

const STUDENTS = office({ cohorts: 7, size: 50 });

test.each([
  ['a row for each student and term', (now) => panel(STUDENTS, now, { hasStatus: true })],
  ['a row for each student', (now) => register(STUDENTS, now)],
])('an office’s term ends when its records name the next, with %s', async (_, exportAt) => {
  const first = await Session.ready({ 'a.csv': exportAt(11) });
  const { keys, outcome } = first.data.roster;
  const row = outcome.values.findLastIndex(Number.isNaN);
  await first.contact(row);
  const session = await first.reopened();
  expect([reachedKeys(session), told(session)]).toEqual([[keys[row]], 'notYet']);
  await session.drop({ 'a.csv': exportAt(12) });
  await session.answerAll();
  expect([reachedKeys(session), contactsIn(session).length]).toEqual([[], 1]);
});

test('one contact serves for all of a person’s courses, and a much older one has lapsed', async () => {
  const [header, ...rows] = simulateCourses({ courses: 2, size: 30 }).students;
  const shared = rows.map((row, i) => row.with(2, rows[i % 60][2]));
  const open = shared.map((row) => (row[1] === 2023 ? row.with(6, '').with(7, '') : row));
  const session = await Session.ready({ 'a.csv': csv([header, ...open]) }, { ...KNOWN, ...BY_RISK });
  const { keys, outcome } = session.data.roster;
  const row = outcome.values.findIndex(Number.isNaN);
  await session.contact(row);
  await session.contact(
    keys.findIndex((key) => key !== keys[row]),
    { date: '2030-03-03' },
  );
  expect(reachedRows(contactsIn(session), session.data).size).toBe(2);
  expect(reachedKeys(session)).toEqual([keys[row]]);
});

test('a new mark says once what it is out of', () => {
  const marks = [{ label: 'Lab 2 (/20)', mark: 7, outOf: 20 }];
  expect(sinceSentences({ marks, handedIn: [] })).toEqual(['Newly marked: 7 of 20 on Lab 2.']);
});
