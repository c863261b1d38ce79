import { expect, test } from 'vitest';
import { notesOnAbsent, otherNotes } from '../../src/roster/notes';
import { otherNoteText } from '../../src/wording/other-notes';
import { Session } from '../support/session';
import { csv } from '../support/study';

const HEADER = ['Student ID', 'Email', 'Name', 'Final mark'];
const LETTERS = [...'abcdefghijkl'];
const CLASS = LETTERS.map((letter, i) => [
  `00${410 + i}`,
  `${letter}@example.edu`,
  `Ana ${letter}lee`,
  35 + 5 * i,
]);
const OUTCOME = { outcome: { column: 'Final mark', passMark: 50 } };
const marks = (change = (row) => row, header = HEADER) => csv([header, ...CLASS.map(change)]);

/** A session with a note on the third student. */
async function noted(text = marks(), settings = {}) {
  const session = await Session.ready({ 'a.csv': text }, { ...OUTCOME, ...settings });
  await session.note(2, 'Rang');
  return session;
}

const notedRows = (session) => Object.keys(session.notes());
const fromOtherTerms = ({ inputs, data: { roster } }) =>
  roster.ids.flatMap((id, row) =>
    otherNotes(inputs.notes, roster, row).map((note) => [id, otherNoteText(roster, row, note)]),
  );
const keyBy = (session, id) => session.set(['terms', 0, 'tables', 0, 'id'], id);

test('a note outlasts a term being added, renamed and removed, and follows its student into each', async () => {
  const session = await noted();
  await session.drop({ 'b.csv': csv([HEADER, ...CLASS.toReversed()]) }, { newTerm: 'finished' });
  expect(notedRows(session)).toEqual(['Term 1|00412']);
  await session.set(['terms', 0, 'name'], 'Autumn');
  expect(notedRows(session)).toEqual(['Autumn|00412']);
  expect(fromOtherTerms(session)).toEqual([['Term 2|00412', 'From an earlier term, “Autumn”: Rang']]);
  await session.remove('a.csv');
  expect(fromOtherTerms(session)).toEqual([['00412', 'From an earlier term: Rang']]);
});

test.each([
  ['renamed', marks(), '00412'],
  ['stripped of its zeros', marks((row) => row.with(0, Number(row[0]))), '412'],
  ['without its ids', marks((row) => row.slice(1), HEADER.slice(1)), 'c@example.edu'],
  ['with other headers', marks((row) => row.with(1, ''), HEADER.with(0, 'Student number')), '00412'],
  ['with new addresses', marks((row) => row.with(1, `new.${row[1]}`)), '00412'],
])('a note finds its student in the export %s', async (_, text, id) => {
  const session = await noted();
  await session.remove('a.csv');
  await session.drop({ 'next.csv': text });
  expect(notedRows(session)).toEqual([id]);
});

test('a note outlasts a change of key, even to ids among which its old key is someone else’s', async () => {
  const session = await noted(marks((row, i) => [...row, CLASS[11 - i][0]], [...HEADER, 'User ID']));
  for (const id of [['Email'], ['User ID'], ['Name'], []]) {
    await keyBy(session, id);
    expect(notedRows(session)).toEqual([session.data.roster.ids[2]]);
  }
});

test('a note on a student with a blank id is theirs once it is filled in', async () => {
  const session = await noted(marks((row, i) => (i === 2 ? row.with(0, '') : row)));
  expect(notedRows(session)).toEqual(['c@example.edu']);
  await session.drop({ 'a.csv': marks() });
  expect(notedRows(session)).toEqual(['00412']);
  await session.note(2, 'Rang again');
  expect(session.inputs.notes).toHaveLength(1);
});

test('under a compound key, a note is the person’s in each of their classes', async () => {
  const rows = ['AAA', 'BBB'].flatMap((module) => CLASS.map((row) => [module, ...row]));
  const session = await noted(csv([['Module', ...HEADER], ...rows]), { history: null });
  expect(notedRows(session)).toEqual(['AAA|00412', 'BBB|00412']);
  await session.drop({ 'a.csv': marks() });
  expect(notedRows(session)).toEqual(['00412']);
});

test('a row’s number names someone only in its own term, which no later term stands in for', async () => {
  const numbered = (shift) => marks((row, i) => [i % 2, row[3] + shift], ['Resits', 'Final mark']);
  const session = await noted(numbered(0));
  for (const shift of [1, 2])
    await session.drop({ [`${shift}.csv`]: numbered(shift) }, { newTerm: 'finished' });
  await session.note(24, 'Wrote');
  expect(session.notes()).toEqual({ 'Term 1|3': 'Rang', 'Term 3|1': 'Wrote' });
  await session.remove('a.csv', '2.csv');
  await session.drop({ '3.csv': numbered(3) }, { newTerm: 'finished' });
  expect(session.notes()).toEqual({});
  expect(notesOnAbsent(session.inputs.notes, session.data.roster)).toHaveLength(2);
});

test('an address that two students share finds neither for the other', async () => {
  const shared = (row, i) => (i === 3 ? row.with(1, CLASS[2][1]) : row);
  const session = await noted(marks(shared));
  expect(notedRows(session)).toEqual(['00412']);
  await session.drop({ 'a.csv': csv([HEADER, ...CLASS.map(shared).toSpliced(2, 1)]) });
  expect(notedRows(session)).toEqual([]);
});

test('a namesake in another term does not get the note', async () => {
  const session = await noted();
  const others = marks((row) => [`9${row[0]}`, `new.${row[1]}`, row[2], row[3]]);
  await session.drop({ 'b.csv': others }, { newTerm: 'finished' });
  expect(notedRows(session)).toEqual(['Term 1|00412']);
});
