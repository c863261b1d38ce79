import { expect, test } from 'vitest';
import { factsOf, profileOf } from '../../src/results/facts';
import { differenceSentences } from '../../src/wording/students';
import { Session } from '../support/session';
import { csv } from '../support/study';
import { classOf, exportsOf, shownIn } from '../support/weekly';

const items = { 'Quiz A': 2, 'Final exam': 9 };
const [PAST, NOW] = [classOf(40, 700), classOf(20)];

/** Everyone but the first student opens a further resource. */
function withResource(files, name, first) {
  const rows = files['log.csv']
    .split('\n')
    .filter((row) => row.includes('Notes') && !row.includes(`N${first}`));
  const more = rows.map((row) => row.replace('Page: Notes', name)).join('\n');
  return { ...files, 'log.csv': `${files['log.csv'].trimEnd()}\n${more}` };
}

async function twoTerms(past, now) {
  const session = await Session.of(past, { newTerm: 'finished' });
  await session.set(['terms', 0, 'asOf'], false);
  await session.set(['outcome'], { column: 'Course total (Percentage)', passMark: 50 });
  await session.drop(now, { newTerm: 'running' });
  await session.edit({ methods: ['linear'], stages: [4] });
  await session.answerAll();
  return session;
}

const pastFiles = exportsOf(PAST, 9, { items, start: '2026-01-12' });

test('a table of background that holds both terms’ students is read for both', async () => {
  const session = await twoTerms(pastFiles, exportsOf(NOW, 4, { items }));
  const rows = [...PAST, ...NOW].map(({ id }) => [`s${id}@example.edu`, 'FM'[id % 2]]);
  await session.drop({ 'registry.csv': csv([['Email address', 'Gender'], ...rows]) });
  await session.answerAll();
  const { values } = session.data.roster.variables.find(({ name }) => name === 'Gender');
  expect(values.filter(Number.isFinite)).toHaveLength(60);
});

test('facts call a resource what the student’s own term calls it', async () => {
  const session = await twoTerms(
    withResource(pastFiles, 'File: Syllabus 2025', 700),
    withResource(exportsOf(NOW, 4, { items }), 'File: Syllabus 2026', 100),
  );
  const week = await shownIn(session);
  expect(week.study.roster.activity.resources).not.toContain('File: Syllabus 2026');
  expect(profileOf(week, week.rowOf(100)).unopened).toEqual(['File: Syllabus 2026']);
});

test('work that is missed is not also said to be unopened', async () => {
  const students = NOW.with(0, { ...NOW[0], mark: () => undefined });
  const files = withResource(exportsOf(students, 4, { items }), 'Quiz: Quiz A', 100);
  const week = await shownIn(await Session.of(files, { newTerm: 'running' }));
  const [facts] = await factsOf(week, [week.rowOf(100)]);
  expect(facts.map(({ kind }) => kind).filter((kind) => /missing|unopened/.test(kind))).toEqual(['missing']);
});

test('Moodle’s percentages are out of 100 with their signs gone', async () => {
  const grades = exportsOf(NOW, 4, { items })['grades.csv'].replaceAll(' %', '');
  const week = await shownIn(await Session.of({ 'grades.csv': grades }, { newTerm: 'running' }));
  const [[fact]] = await factsOf(week, [week.rowOf(100)]);
  expect(fact).toMatchObject({ kind: 'mark', value: 30, outOf: 100 });
});

test('students who lack what the model uses are not called alike', () => {
  expect(differenceSentences({ shifts: [], lacking: ['Quiz A'] })[0]).toMatch(/^These students differ/);
});

test('an office’s lists are ordered by their results, and namesakes do not bring an extract to the wrong one', async () => {
  const extract = (first, hasStatus) =>
    csv([
      ['Student ID', 'Full name', 'Entrance test', 'Status'],
      ...Array.from({ length: 60 }, (_, i) => [
        `U${first + i}`,
        `Student ${String.fromCharCode(65 + (i % 26), 97 + Math.floor(i / 26))}`,
        400 + ((37 * i) % 200),
        hasStatus ? ['Dropout', 'Graduate', 'Graduate'][i % 3] : '',
      ]),
    ]);
  const session = await Session.ready({ 'past.csv': extract(100, true), 'current.csv': extract(500, false) });
  const filesByTerm = () => session.inputs.draft.terms.map(({ tables }) => tables.map(({ file }) => file));
  expect(filesByTerm()).toEqual([['past.csv'], ['current.csv']]);
  await session.drop({ 'mended.csv': extract(100, true).replace('U100,', 'U99,') });
  expect(filesByTerm()[1]).toEqual(['current.csv']);
});

test('undated work is in the order of its columns, and not of its names', async () => {
  const students = NOW.with(0, { ...NOW[0], mark: () => undefined });
  const grades = exportsOf(students, 4, { items: { Warmup: 1, Essay: 3 } })['grades.csv'];
  const week = await shownIn(await Session.of({ 'grades.csv': grades }, { newTerm: 'running' }));
  const [[{ items: missed }]] = await factsOf(week, [week.rowOf(100)]);
  expect(missed).toEqual(['Quiz: Essay', 'Quiz: Warmup']);
});
