import { expect, test } from 'vitest';
import { begun, choose, CLASS, classWith, labelsIn, sheetOf } from '../support/own-sheet';
import { classOf, exportsOf, recordedIn, shownIn } from '../support/weekly';

const namesIn = ({ inputs }) => inputs.files.map(({ file }) => file.name);

test('an older sheet of the same name is refused, or asked about where it only lacks a mark', async () => {
  const session = await begun(sheetOf(CLASS, 4));
  const { inputs } = session;
  await session.drop(sheetOf(CLASS, 2));
  expect(session.refusals).toEqual([expect.stringMatching(/older export than the open file of that name/)]);
  expect(session.inputs).toBe(inputs);
  await session.drop(sheetOf(classWith({ 'Mia Ng': { quizzes: [8, 8, 8, ''] } }), 4));
  expect(labelsIn(session)).toContain('An older export, to be left out');
});

test('a corrected sheet takes over, and the one that gave an earlier list cannot come back unasked', async () => {
  const session = await begun(sheetOf(CLASS, 2));
  await recordedIn(session);
  await session.drop(sheetOf(classWith({ 'Mia Ng': { essay: 'C' } }), 2));
  expect([session.data.status, session.refusals, namesIn(session)]).toEqual(['ready', [], ['marks.csv']]);
  await session.drop(sheetOf(CLASS, 2));
  expect(session.refusals).toEqual([expect.stringMatching(/older export/)]);
});

test('totals and counts that have grown are neither rescaled nor held against a newer sheet', async () => {
  const students = CLASS.map((student, i) => ({ ...student, classes: 1 + (i % 4) }));
  const session = await begun(sheetOf(students, 1));
  await session.drop(sheetOf(students, 2, { file: 'later.csv' }));
  expect([namesIn(session), session.inputs.draft.terms[0].scales]).toEqual([['later.csv'], undefined]);
});

async function withOtherCourse() {
  const gradebook = (students, week) => exportsOf(students, week)['grades.csv'];
  const session = await begun({ 'bio.csv': gradebook(classOf(20), 2) });
  const before = await shownIn(session);
  const { draft } = session.inputs;
  await session.drop({ 'chem.csv': gradebook(classOf(20, 500), 3) });
  return { session, before, draft, gradebook };
}

test('another course can be called the wrong file, and leaves no trace', async () => {
  const { session, draft } = await withOtherCourse();
  await choose(session, /wrong file/);
  expect([session.data.status, namesIn(session)]).toEqual(['ready', ['bio.csv']]);
  expect(session.inputs.draft).toEqual(draft);
});

test('so can exports that would begin a new term', async () => {
  const session = await begun(sheetOf(CLASS, 2));
  await recordedIn(session);
  const others = CLASS.map((student) => ({ ...student, name: `${student.name}son` }));
  await session.drop(sheetOf(others, 1));
  expect(session.data.questions[0].kind).toBe('nextTerm');
  await choose(session, /wrong file/);
  expect([session.data.status, namesIn(session), session.data.terms.length]).toEqual([
    'ready',
    ['marks.csv'],
    1,
  ]);
});

test('a class that is added beside a kept one leaves it its groups, week after week', async () => {
  const { session, before, gradebook } = await withOtherCourse();
  await choose(session, /another class/);
  await session.answerAll();
  await shownIn(session);
  await session.drop({ 'bio.csv': gradebook(classOf(20), 4) });
  await session.answerAll();
  const next = await shownIn(session);
  expect(before.listed.map((number) => next.byNumber[number]?.kind)).toEqual(Array(4).fill('still'));
  expect([next.changes.added, next.changes.joined, session.inputs.memory.weeks.length]).toEqual([0, 0, 2]);
});
