import { expect, test } from 'vitest';
import { withDifferentPeople, withSamePerson } from '../../src/project/same-person';
import { withPick } from '../../src/results/this-week';
import { likelySameIn } from '../../src/results/weeks/likely-same';
import { notesOnAbsent, withNoteGiven } from '../../src/roster/notes';
import { begun, CLASS, classWith, sheetOf } from '../support/own-sheet';
import { recordedIn } from '../support/weekly';

const OTHER_MARKS = [1, 2, 1, 2];
const rowOf = ({ data }, name) => data.roster.ids.indexOf(name);
const askedIn = ({ inputs }, list) => likelySameIn(list, inputs.memory, inputs.notes);

/** Jonh has a note and is listed by hand in week 2, and week 3's sheet has him changed. */
async function afterChange(change, file) {
  const session = await begun(sheetOf(CLASS, 2));
  const first = await recordedIn(session);
  const row = rowOf(session, 'Jonh Kim');
  await session.note(row, 'Rang home');
  await session.change((inputs) => withPick(inputs, first, row, { isListed: true, reason: 'Ill' }));
  await recordedIn(session);
  await session.drop(sheetOf(classWith({ 'Jonh Kim': change }), 3, { file }));
  await session.answerAll();
  return [session, await recordedIn(session)];
}

async function expectFollowed(session, name) {
  const list = await recordedIn(session);
  const row = rowOf(session, name);
  expect(session.notes()).toEqual({ [name]: 'Rang home' });
  expect([list.picks.get(row).reason, list.standings.get(row).kind]).toEqual(['Ill', 'still']);
  expect(list.historyOf(row).map(({ byHand }) => byHand.reason)).toEqual(['Ill']);
  expect([list.changes.joined, list.changes.left, askedIn(session, list)]).toEqual([0, 0, []]);
}

test.each([
  ['John Kim', 'marks.csv'],
  ['John Kim', 'later.csv'],
  ['Jonh Park', 'marks.csv'],
])('the same marks prove that “%s” in %s is the one who has gone', async (name, file) => {
  const [session] = await afterChange({ name }, file);
  await expectFollowed(session, name);
});

test('with other marks it is asked, and a yes brings everything over', async () => {
  const [session, list] = await afterChange({ name: 'John Kim', quizzes: OTHER_MARKS });
  const asked = askedIn(session, list);
  expect([session.notes(), asked.map(({ names }) => names)]).toEqual([{}, [['Jonh Kim', 'John Kim']]]);
  await session.change((inputs) => withSamePerson(inputs, list.study, asked[0]));
  await expectFollowed(await session.reopened(), 'John Kim');
});

test('a no is kept with the project', async () => {
  const [session, list] = await afterChange({ name: 'Joan Kim', quizzes: OTHER_MARKS });
  await session.change((inputs) => withDifferentPeople(inputs, askedIn(session, list)[0]));
  const again = await session.reopened();
  expect([again.notes(), askedIn(again, await recordedIn(again))]).toEqual([{}, []]);
});

test('an unlike name is neither taken nor asked about, and the note can be given by hand', async () => {
  const [session, list] = await afterChange({ name: 'Zara Quinn' });
  const { roster } = session.data;
  const [note] = notesOnAbsent(session.inputs.notes, roster);
  expect(askedIn(session, list)).toEqual([]);
  const notes = withNoteGiven(session.inputs.notes, note, roster, rowOf(session, 'Zara Quinn'));
  await session.change((inputs) => ({ ...inputs, notes }));
  expect(session.notes()).toEqual({ 'Zara Quinn': 'Rang home' });
});
