import { expect, test } from 'vitest';
import { writtenIn } from '../../src/recipe/written';
import { modelText } from '../../src/saved/model-file';
import { recipeText } from '../../src/saved/recipe';
import { fullModel } from '../support/full-model';
import { Session } from '../support/session';
import { conducted, csv } from '../support/study';

const rowsFrom = (first, count, cells) =>
  Array.from({ length: count }, (_, i) => [`S${first + i}`, (i * 7) % 20, ...cells(i)]);
const marksOf = (first, count) =>
  csv([
    ['Student ID', 'Entry score', 'Final mark'],
    ...rowsFrom(first, count, (i) => [30 + ((i * 11) % 60)]),
  ]);
const tutorsOf = (first, count) => csv([['Student ID', 'Distance'], ...rowsFrom(first, count, () => [])]);
const countsIn = ({ data: { roster } }) =>
  roster.terms.map((_, t) => roster.term.filter((each) => each === t).length);

async function twoTerms() {
  const session = await Session.ready({ 'marks.csv': marksOf(100, 40), 'more.csv': tutorsOf(100, 40) });
  await session.drop(
    { 'marks.csv': marksOf(500, 20), 'more.csv': tutorsOf(500, 20) },
    { newTerm: 'running' },
  );
  return session;
}

test('a file removed from an earlier term goes back there, and replaces none of the running term’s', async () => {
  const session = await twoTerms();
  await session.remove('marks.csv');
  await session.drop({ 'marks.csv': marksOf(100, 40) });
  expect([session.data.status, countsIn(session)]).toEqual(['ready', [40, 20]]);
});

test('a finished term added later goes before the running one, which takes next week’s file', async () => {
  const session = await Session.of({ 'marks.csv': marksOf(500, 20) });
  await session.set(['terms', 0, 'asOf'], true);
  await session.drop({ 'marks.csv': marksOf(100, 40) }, { newTerm: 'finished' });
  await session.answerAll();
  await session.drop({ 'marks.csv': marksOf(501, 22) });
  await session.answerAll();
  expect(countsIn(session)).toEqual([40, 22]);
});

test('a download with a number in its name is offered as the newer export', async () => {
  const session = await twoTerms();
  await session.drop({ 'marks (1).csv': marksOf(501, 22) });
  expect(session.data.questions[0].choices[0].label.id).toBe('ask.listIsNewer');
  await session.answerAll();
  expect(countsIn(session)).toEqual([40, 22]);
});

test('a recipe’s answers serve files of other names, with nothing asked again', async () => {
  const { recipe } = (await Session.ready({ 'marks 2026.csv': marksOf(100, 40) })).data;
  const session = await Session.of({
    'r.json': recipeText(writtenIn(recipe)),
    'marks 2027.csv': marksOf(200, 30),
  });
  await session.answer(session.data.obstacle.choices[0]);
  expect([session.data.status, session.data.recipe.outcome, countsIn(session)]).toEqual([
    'ready',
    recipe.outcome,
    [30],
  ]);
});

test('a model asks nothing about cohorts, and scores nobody who has already left', async () => {
  const recordsOf = (first, statuses) =>
    csv([
      ['Student ID', 'Entry score', 'Intake', 'Status'],
      ...rowsFrom(first, 60, (i) => [['Jan 2024', 'Sep 2024'][i % 2], statuses[i % 3]]),
    ]);
  const results = await conducted(
    { 'a.csv': recordsOf(100, ['Withdrawn', 'Graduated', 'Graduated']) },
    { methods: ['linear'], validation: { folds: 3 } },
  );
  const model = modelText(await fullModel(results));
  const { data } = await Session.of({
    'm.json': model,
    'b.csv': recordsOf(500, ['Withdrawn', 'Graduated', 'Enrolled']),
  });
  expect([data.status, data.roster.leftDay.filter(Number.isNaN).length]).toEqual(['ready', 20]);
});
