import { describe, expect, test } from 'vitest';
import { withoutTableInTerm, withTableCopied, withTableMoved } from '../../src/project/move';
import { writtenIn } from '../../src/recipe/written';
import { textOf } from '../../src/roster/cells';
import { choose, dateAfter, daysOf, idsFrom, ledgerOf, listOf, logOf, visitsOf } from '../support/lists';
import { Session } from '../support/session';
import { csv, opened } from '../support/study';

const [A, B, C] = [100, 200, 300].map((first) => idsFrom(first, 30));
const filesIn = ({ inputs }) => inputs.draft.terms.map(({ tables }) => tables.map(({ file }) => file));
const sectionOf = ({ roster }, id) =>
  textOf(
    roster.variables.find(({ name }) => name === 'Section'),
    roster.ids.indexOf(String(id)),
  );

async function answering(files, pattern) {
  const session = await Session.of(files);
  await choose(session, pattern);
  await session.answerAll();
  return session;
}

describe('sections', () => {
  const files = { 'a.csv': listOf([...A, 200]), 'b.csv': listOf(B), 'c.csv': listOf(C) };

  test('are one roster after one answer, and a student in two counts once', async () => {
    const { data } = await answering(files, /^Other sections/);
    expect([data.status, data.recipe.terms.length, data.roster.ids.length]).toEqual(['ready', 1, 90]);
    expect([100, 200, 300].map((id) => sectionOf(data, id))).toEqual(['a', 'a and b', 'c']);
    expect(data.roster.outcome.values.every(Number.isFinite)).toBe(true);
    expect(data.files.map(({ read, joined }) => [read, joined])).toEqual([
      [31, 31],
      [30, 30],
      [30, 30],
    ]);
  });

  test('outlast a recipe, a project and next week’s exports under other names', async () => {
    const session = await answering(files, /^Other sections/);
    const again = await opened(files, writtenIn(session.data.recipe));
    expect(writtenIn(again.recipe)).toEqual(writtenIn(session.data.recipe));
    const reopened = await session.reopened();
    await reopened.drop({ 'x.csv': listOf([...C, 399]), 'y.csv': listOf([...A, 199]) });
    await choose(reopened, /^Newer exports, in place of “a.csv” and “c.csv”/);
    expect([reopened.data.status, reopened.data.roster.ids.length]).toEqual(['ready', 92]);
    expect([199, 399].map((id) => sectionOf(reopened.data, id))).toEqual(['a', 'c']);
  });

  test('of a further table are stacked too, each with its own ledger', async () => {
    const survey = (ids) =>
      csv([['Student ID', 'Distance', 'Campus'], ...ids.map((id) => [id, id % 7, 'N'])]);
    const { data } = await answering(
      { 'marks.csv': listOf([...A, ...B]), 's1.csv': survey(A), 's2.csv': survey([...B, 999]) },
      /^Another section/,
    );
    const { values } = data.roster.variables.find(({ name }) => name === 'Distance');
    expect([...values]).toEqual([...A, ...B].map((id) => id % 7));
    expect(ledgerOf(data.files[2])).toEqual({ read: 31, joined: 30, notOnRoster: 1 });
  });
});

describe('separate terms', () => {
  test('come from one answer, and each log goes with its students', async () => {
    const session = await answering(
      {
        ...{ 'a.csv': listOf(A), 'b.csv': listOf(B), 'c.csv': listOf(C) },
        'x.csv': logOf(visitsOf(C, '2026-09-07')),
        'y.csv': logOf(visitsOf(A, '2024-09-02'), visitsOf(B, '2025-09-01')),
      },
      /^A term each.*: “a.csv”/,
    );
    expect(filesIn(session)).toEqual([
      ['a.csv', 'y.csv'],
      ['b.csv', 'y.csv'],
      ['c.csv', 'x.csv'],
    ]);
    expect(session.data.terms.map(({ start }) => start)).toEqual(['2024-09-02', '2025-09-01', '2026-09-07']);
  });

  test('a later one runs if the first does, and takes no id that a note refers to', async () => {
    const session = await Session.of({ 'a.csv': listOf(A), 'b.csv': listOf(B) });
    await session.set(['terms', 0, 'asOf'], true);
    await session.change((inputs) => ({ ...inputs, notes: [{ person: { key: '2#7' }, text: 'Rang' }] }));
    await choose(session, /^A later term/);
    expect(session.inputs.draft.terms[1]).toMatchObject({ id: 3, asOf: true });
  });
});

describe('a file that serves two terms', () => {
  const later = [...B, ...A.slice(0, 15)];
  const filesWith = (start) => ({
    'a.csv': listOf(A),
    'b.csv': listOf(later),
    'log.csv': logOf(visitsOf(A, '2025-09-01'), visitsOf(later, start), [[999, start, 'Notes']]),
  });
  const WEEKLY = [0, 7, 14, 21, 28, 35];

  test.each(['2026-09-07', '2025-10-13'])('counts no event twice, with the second from %s', async (start) => {
    const { data } = await answering(filesWith(start), /^A later term/);
    expect(data.terms.map((term) => term.start)).toEqual(['2025-09-01', start]);
    expect(['Term 1|100', 'b.csv|100'].map((id) => daysOf(data.roster, id))).toEqual([WEEKLY, WEEKLY]);
    expect(data.files.filter(({ role }) => role === 'activity').map(ledgerOf)).toEqual([
      { read: 451, joined: 180, otherTerm: 180, otherDates: 90, notOnRoster: 1 },
      { read: 451, joined: 270, otherTerm: 90, otherDates: 90, notOnRoster: 1 },
    ]);
    const again = await opened(filesWith(start), writtenIn(data.recipe));
    expect(again.roster.activity).toEqual(data.roster.activity);
  });

  test('is used unasked by a term that has no log and whose students it holds', async () => {
    const { 'b.csv': list, ...first } = filesWith('2026-09-07');
    const session = await Session.ready(first);
    await session.drop({ 'b.csv': list }, { newTerm: 'finished' });
    expect([session.data.status, daysOf(session.data.roster, 'Term 2|100')]).toEqual(['ready', WEEKLY]);
  });

  test('keeps the terms apart in next week’s download of it', async () => {
    const { 'b.csv': list, ...first } = filesWith('2026-09-07');
    const session = await Session.ready(first);
    await session.drop({ 'b.csv': list }, { newTerm: 'running' });
    await session.drop({ 'log.csv': logOf(visitsOf(A, '2025-09-01'), visitsOf(later, '2026-09-07', 7)) });
    const { name } = session.inputs.draft.terms[1];
    expect(daysOf(session.data.roster, `${name}|100`)).toEqual([...WEEKLY, 42]);
    expect(daysOf(session.data.roster, 'Term 1|100')).toEqual(WEEKLY);
  });

  test('asks for each start where the students are the same', async () => {
    const log = logOf(visitsOf(A, '2025-09-01'), visitsOf(A, '2026-02-02'));
    const session = await Session.of({ 'a.csv': listOf(A), 'b.csv': listOf(A.slice(1)), 'log.csv': log });
    await choose(session, /^A later term/);
    expect(session.data.questions[0].text.id).toBe('ask.startOfShared');
    await session.answerAll();
    expect(session.data.terms.map(({ start }) => start)).toEqual(['2025-09-01', '2026-02-02']);
    expect(daysOf(session.data.roster, 'b.csv|105')).toEqual(WEEKLY);
  });

  test('gives a student who repeats each term’s own marks', async () => {
    const marksOf = (ids, start, score) =>
      ids.flatMap((id) => [1, 2].map((k) => [id, `Quiz ${k}`, score, dateAfter(start, 14 * k)]));
    const rows = [...marksOf(A, '2025-09-01', 3), ...marksOf(later, '2026-09-07', 8)];
    const marks = csv([['Student ID', 'Assessment', 'Score', 'Date'], ...rows]);
    const { data } = await answering(
      { 'a.csv': listOf(A), 'b.csv': listOf(later), 'm.csv': marks },
      /^A later/,
    );
    expect([...data.roster.marks.score]).toEqual(rows.map(([, , score]) => score));
  });

  test('can be taken from one term, moved, and used in another as well', async () => {
    const session = await answering(filesWith('2026-09-07'), /^A later term/);
    const logIn = (term) => session.data.files.find((each) => each.file === 'log.csv' && each.term === term);
    await session.change((inputs) => withoutTableInTerm(inputs, logIn(1)));
    expect(filesIn(session)).toEqual([['a.csv', 'log.csv'], ['b.csv']]);
    await session.change((inputs) => withTableMoved(inputs, logIn(0), 1));
    expect(filesIn(session)).toEqual([['a.csv'], ['b.csv', 'log.csv']]);
    await session.change((inputs) => withTableCopied(inputs, logIn(1), 0));
    expect([filesIn(session)[0], session.data.status]).toEqual([['a.csv', 'log.csv'], 'ready']);
  });
});

describe('a catalogue', () => {
  const catalogue = (header, first) =>
    csv([header.split('|'), ...idsFrom(first, 200).map((id) => [id, `Exercise ${id}`, id % 4, id % 7])]);

  test('that shares no id with the students is set aside with no question', async () => {
    const session = await Session.of({
      'a.csv': catalogue('id|Title|Course|Points', 5000),
      'b.csv': listOf(A),
    });
    expect(session.data.questions.map(({ kind }) => kind)).not.toContain('rows');
    expect(ledgerOf(session.data.files.find(({ file }) => file === 'a.csv'))).toEqual({
      read: 200,
      joined: 0,
      things: 200,
    });
    expect(session.data.roster.ids.length).toBe(30);
  });

  test.each([
    ['whose ids happen to be students’', 'id|Title|Course|Points', 50],
    ['in an unknown language', 'zub|vek|tor|mip', 50_000],
  ])('%s is asked about', async (_, header, first) => {
    const session = await Session.of({ 'a.csv': catalogue(header, first), 'b.csv': listOf(A) });
    await choose(session, /^A thing/);
    await session.answerAll();
    expect([session.data.status, session.data.roster.ids.length]).toEqual(['ready', 30]);
  });
});
