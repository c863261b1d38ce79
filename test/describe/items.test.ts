import { expect, test } from 'vitest';
import { changesByEntry } from '../../src/describe/question';
import { modelText } from '../../src/saved/model-file';
import { worded } from '../../src/text/say';
import { fullModel } from '../support/full-model';
import { Session } from '../support/session';
import { conducted, csv, variableIn } from '../support/study';
import { canvasGrades, classOf, dateOf, moodleGrades } from '../support/downloads';

const [past, now] = [classOf(1, 40), classOf(2, 30, 3000)];
const [CANVAS, MOODLE] = ['Quiz 1 (81001)', 'Quiz: Quiz 1 (Real)'];
const settingsFor = (name) => ({ columns: { [name]: { knownFrom: 2 } }, stages: [2] });
const firstQuiz = (students, times = 1) => students.map(({ quizzes }) => times * quizzes[0]);
const valuesOf = ({ data }, name) => [...variableIn(data, name).values];
const renamings = ({ data }) => data.checks.filter(({ kind }) => kind === 'sameName');
const labelsOf = ({ choices }) => choices.map(({ label }) => worded(label));

async function twoTerms(finished, running, name) {
  const session = await Session.ready({ 'past.csv': finished }, settingsFor(name));
  await session.drop({ 'now.csv': running }, { newTerm: 'running' });
  return session;
}

const ofCanvas = (options) => twoTerms(canvasGrades(past, 12), canvasGrades(now, 4, options), CANVAS);
const ofMoodle = (...items) => twoTerms(moodleGrades(past, 12), moodleGrades(now, 4, { items }), MOODLE);

test.each([
  ['its name', { firstItem: 95001, items: [{ times: 2 }] }],
  ['the platform’s number', { items: [{ times: 2, title: 'Algebra' }] }],
])(
  'an item that goes from 10 to 20 points is known by %s, and rescaled with no question',
  async (_, options) => {
    const session = await ofCanvas(options);
    expect([session.data.status, renamings(session)]).toEqual(['ready', []]);
    expect(valuesOf(session, CANVAS)).toEqual(firstQuiz([...past, ...now], 2));
    expect(variableIn(session.data, CANVAS)).toMatchObject({
      outOf: 20,
      label: options.items[0].title ?? 'Quiz 1',
    });
    expect(session.data.notes.map(worded)).toContainEqual(expect.stringMatching(/rescaled/));
  },
);

test('items that are renamed outright are asked about, the likeliest first', async () => {
  const session = await ofCanvas({
    firstItem: 95001,
    items: [{ title: 'Algebra', times: 2 }, { title: 'Sets' }],
  });
  const asked = renamings(session);
  expect(asked.map(labelsOf)).toEqual([
    [CANVAS, 'Quiz 2 (81002)', 'No, it is new'],
    ['Quiz 2 (81002)', CANVAS, 'No, it is new'],
  ]);
  await session.answer(asked[0].choices[0]);
  expect(valuesOf(session, CANVAS)).toEqual(firstQuiz([...past, ...now], 2));
  await session.answer(renamings(session)[0].choices.at(-1));
  expect(renamings(session)).toEqual([]);
});

test.each([
  [{ header: 'Quiz: Quiz 1 (Percentage)', times: 10 }, 100],
  [{ times: 2 }, 20],
])('where no export states both scales, %o holds the study up until it is settled', async (item, outOf) => {
  const session = await ofMoodle(item);
  expect(session.data.questions.map(labelsOf)).toEqual([
    [`Yes: out of ${outOf} now, and 10 before`, expect.stringMatching(/^No/)],
  ]);
  await session.answerAll();
  for (const each of [session, await session.reopened()]) {
    expect(valuesOf(each, MOODLE)).toEqual(firstQuiz([...past, ...now], item.times));
    expect(variableIn(each.data, MOODLE).outOf).toBe(outOf);
  }
});

test('the user may give other points, or say that the scale is the same', async () => {
  const session = await ofMoodle({ times: 2 });
  const [{ choices, entries }] = session.data.questions;
  await session.answer({ changes: changesByEntry(entries[0], 25) });
  expect(valuesOf(session, MOODLE).slice(0, 40)).toEqual(firstQuiz(past, 2.5));
  await session.undo();
  await session.answer(choices[1]);
  expect([session.data.status, valuesOf(session, MOODLE).slice(0, 40)]).toEqual(['ready', firstQuiz(past)]);
});

test('a quiz that is only harder raises no question', async () => {
  const harder = now.map((each) => ({ ...each, quizzes: each.quizzes.map((mark) => Math.max(0, mark - 3)) }));
  expect((await twoTerms(moodleGrades(past, 12), moodleGrades(harder, 4), MOODLE)).data.status).toBe('ready');
});

test('the same students’ marks prove a new name and scale from week to week', async () => {
  const session = await ofMoodle();
  const changes = [
    { header: 'Quiz: Algebra (Real)', times: 1.2 },
    { header: 'Quiz: Sets (Percentage)', times: 10 },
    { times: 1 },
  ];
  for (const [k, item] of changes.entries()) {
    await session.drop({ [`week ${k}.csv`]: moodleGrades(now, 5 + k, { items: [item] }) });
    expect([session.data.status, renamings(session)]).toEqual(['ready', []]);
    const wanted = firstQuiz([...past, ...now], item.times).map((mark) => expect.closeTo(mark, 1));
    expect(valuesOf(session, MOODLE)).toEqual(wanted);
  }
});

test('items that are renumbered keep their settings, and the new one is apart', async () => {
  const session = await ofMoodle();
  const items = [2, 3, 1].map((number) => ({ header: `Quiz: Quiz ${number} (Real)` }));
  await session.drop({ 'next.csv': moodleGrades(now, 5, { items }) });
  expect(valuesOf(session, MOODLE)).toEqual(firstQuiz([...past, ...now]));
  expect(variableIn(session.data, MOODLE).label).toBe('Quiz: Quiz 2');
});

test('any item can be matched by hand, or kept apart from its namesake', async () => {
  const session = await ofMoodle();
  await session.set(['terms', 1, 'sameAs', MOODLE], MOODLE);
  expect(session.data.terms[1].freeItems).toEqual([MOODLE]);
  await session.set(['terms', 1, 'sameAs', 'Quiz: Quiz 2 (Real)'], MOODLE);
  expect(valuesOf(session, MOODLE).slice(40)).toEqual(now.map(({ quizzes }) => quizzes[1]));
});

test('settings that are left behind by an item with no marks yet are offered to the others', async () => {
  const session = await Session.of({ 'a.csv': moodleGrades(now, 2) }, { newTerm: 'running' });
  await session.set(['columns', 'Quiz: Quiz 2 (Real)', 'knownFrom'], 4);
  await session.drop({ 'b.csv': moodleGrades(now, 4, { items: [{}, { header: 'Quiz: Test 2 (Real)' }] }) });
  await session.answer(renamings(session)[0].choices[0]);
  expect(variableIn(session.data, 'Quiz: Quiz 2 (Real)')).toMatchObject({
    label: 'Quiz: Test 2',
    knownFrom: 4,
  });
});

test.each([
  [CANVAS, canvasGrades(past, 12), canvasGrades(now, 4, { firstItem: 95001, items: [{ times: 2 }] }), 20],
  [
    MOODLE,
    moodleGrades(past, 12),
    moodleGrades(now, 4, { items: [{ header: 'Quiz: Quiz 1 (Percentage)', times: 10 }] }),
    100,
  ],
])(
  'a saved model has %s on its own scale, and the export’s points are kept',
  async (name, finished, running, outOf) => {
    const results = await conducted({ 'past.csv': finished }, { ...settingsFor(name), methods: ['linear'] });
    const session = await Session.ready({
      'a.model.json': modelText(await fullModel(results)),
      'now.csv': running,
    });
    expect(valuesOf(session, name)).toEqual(firstQuiz(now));
    expect(variableIn(session.data, name)).toMatchObject({
      outOf: 10,
      asExported: { times: outOf / 10, outOf },
    });
  },
);

test('an item in a table of dated marks is rescaled by its stated points', async () => {
  const marksOf = (students, outOf, start) =>
    csv([
      ['Student ID', 'Assignment', 'Score', 'Out of', 'Date'],
      ...students.flatMap(({ id, quizzes }) => [
        [id, 'Essay', (quizzes[0] * outOf) / 10, outOf, dateOf(10, start)],
        [id, 'Report', quizzes[1], 10, dateOf(20, start)],
      ]),
    ]);
  const start = '2025-09-08';
  const session = await Session.ready({
    'a.csv': moodleGrades(past, 12, { start }),
    'b.csv': marksOf(past, 10, start),
  });
  await session.drop({ 'c.csv': moodleGrades(now, 4), 'd.csv': marksOf(now, 20) }, { newTerm: 'running' });
  await session.answerAll();
  const { items, item, score } = session.data.roster.marks;
  const essays = [...score].filter((_, entry) => items[item[entry]].name === 'essay');
  expect(essays).toEqual(firstQuiz([...past, ...now], 2));
});
