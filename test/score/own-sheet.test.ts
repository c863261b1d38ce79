import { describe, expect, test } from 'vitest';
import { writtenIn } from '../../src/recipe/written';
import { factsOf, profileOf } from '../../src/results/facts';
import { worded } from '../../src/text/say';
import { listedColumns } from '../../src/ui/data/column-roles';
import { factsText } from '../../src/wording/facts';
import { begun, CLASS, classWith, labelsIn, sheetOf } from '../support/own-sheet';
import { Session } from '../support/session';
import { csv, opened } from '../support/study';
import { recordedIn } from '../support/weekly';

async function seenIn(session, name) {
  const list = await recordedIn(session);
  const { roster } = list.study;
  const row = list.rows.find((each) => roster.identity.some(({ values }) => values[each].includes(name)));
  const [facts] = await factsOf(list, [row]);
  return { list, row, concern: list.signs.concern[row], facts: factsText(facts) };
}
const seenWith = async (change) =>
  seenIn(await begun(sheetOf(classWith({ 'Amy Brook': change }), 4)), 'Brook');

describe('work in letters', () => {
  test('counts in the order, the facts and the panel', async () => {
    const [best, worst] = [await seenWith({ essay: 'A' }), await seenWith({ essay: 'F' })];
    expect(worst.concern).toBeGreaterThan(best.concern);
    expect(worst.facts).toContain('F on Essay 1 (class: B)');
    expect(profileOf(worst.list, worst.row).marks.find(({ graded }) => graded).graded).toMatchObject({
      own: 'F',
      usual: 'B',
    });
  });

  test('is missed where it is blank, and not where it is excused', async () => {
    expect((await seenWith({ essay: '' })).facts).toContain('no mark for Essay 1');
    expect((await seenWith({ essay: 'excused' })).facts).not.toContain('Essay');
  });

  test('meets a rule by its grade, and an A stays best where low numbers are', async () => {
    const session = await begun(
      sheetOf(classWith({ 'Amy Brook': { essay: 'D+' }, 'Mia Ng': { essay: 'c-' } }), 2),
    );
    for (const lowMarksAreBest of [false, true]) {
      await session.edit({ lowMarksAreBest, rules: [{ kind: 'grade', item: 'Essay 1', grade: 'C-' }] });
      const { list, row, facts } = await seenIn(session, 'Brook');
      expect([...list.rulesMet[0]]).toEqual([row]);
      expect(facts).toMatch(/^D\+ on Essay 1 \(class: B\)/);
    }
  });

  test('has its role, which a saved recipe keeps, and is still a category to a model', async () => {
    const files = sheetOf(CLASS, 2);
    const { data } = await begun(files);
    const again = await opened(files, writtenIn(data.recipe));
    const essay = listedColumns(again).find(({ name }) => name === 'Essay 1');
    expect([again.status, essay.role, essay.offered.includes('mark')]).toEqual(['ready', 'mark', true]);
    expect(again.roster.variables.find(({ name }) => name === 'Essay 1').type).toBe('category');
  });

  const PLATFORMS = {
    'a sheet': [['Name', 'Lab'], (name, mark) => [name, mark]],
    Canvas: [
      ['Student', 'ID', 'SIS Login ID', 'Section', 'Lab (8100)'],
      (name, mark, i) => [name, 500 + i, `s${i}`, 'A', mark],
    ],
    Moodle: [
      ['First name', 'Last name', 'ID number', 'Email address', 'Lab (Letter)', 'Course total (Letter)'],
      (name, mark, i) => [...name.split(' '), 500 + i, `s${i}@example.edu`, mark, mark],
    ],
    Blackboard: [
      ['First Name', 'Last Name', 'Username', 'Lab [Total Pts: 10 Letter] |51772'],
      (name, mark, i) => [...name.split(' '), `s${i}`, mark],
    ],
    Brightspace: [
      ['OrgDefinedId', 'First Name', 'Last Name', 'Lab Scheme Symbol', 'End-of-Line Indicator'],
      (name, mark, i) => [`#${500 + i}`, ...name.split(' '), mark, '#'],
    ],
  };
  test.each(Object.keys(PLATFORMS))('is enough for a list from %s', async (platform) => {
    const [header, rowOf] = PLATFORMS[platform];
    for (const [bad, good] of [
      ['D', 'B+'],
      ['Fail', 'Pass'],
      ['incomplete', 'complete'],
    ]) {
      const rows = CLASS.map(({ name }, i) => rowOf(name, i ? good : bad, i));
      const { list, row, facts } = await seenIn(
        await begun({ 'grades.csv': csv([header, ...rows]) }),
        'Brook',
      );
      expect([list.rows[0], facts]).toEqual([row, `${bad} on Lab (class: ${good})`]);
    }
  });
});

describe('a count', () => {
  test('of classes attended is a sign and a fact', async () => {
    const [usual, away] = [await seenWith({}), await seenWith({ classes: 0.5 })];
    expect(away.concern).toBeGreaterThan(usual.concern);
    expect(away.list.signs.used).toContain('counts');
    expect(away.facts).toContain('Classes attended: 2 (typical: 8)');
  });

  test('of absences runs the other way, and is none where only absences are written', async () => {
    const rows = CLASS.map(({ name }, i) => [name, ['5', '1'][i] ?? '']);
    const { list, row, facts } = await seenIn(
      await begun({ 'a.csv': csv([['Name', 'Absences'], ...rows]) }),
      'Brook',
    );
    expect([[...list.rows.subarray(0, 2)], facts]).toEqual([[row, 1], 'Absences: 5 (typical: 0)']);
  });
});

describe('the questions on a sheet', () => {
  test('put a running term first in its first weeks, and otherwise apart', async () => {
    expect(labelsIn(await Session.of(sheetOf(CLASS, 1)))[0]).toMatch(/still running/);
    const late = await Session.of(sheetOf(CLASS, 6));
    expect(labelsIn(late)[0]).toBe('Total');
    expect(late.data.questions[0].choices.filter(({ apart }) => apart)).toHaveLength(1);
  });

  test.each([
    ['a further member of a series', (n) => `Drill ${n}`, 'ready'],
    ['a header with its points', (n) => ['Maps', 'Rivers (/10)'][n - 1], 'ready'],
    ['any other column', (n) => ['Maps', 'Rivers'][n - 1], 'asks'],
  ])('go by what is proved of %s', async (_, quiz, status) => {
    const session = await begun(sheetOf(CLASS, 1, { quiz }));
    await session.drop(sheetOf(CLASS, 2, { quiz }));
    expect(session.data.status).toBe(status);
    const said = session.data.terms[0].cautions.map(worded).join();
    expect(said.includes(`“${quiz(2)}” was taken as a mark`)).toBe(status === 'ready');
  });
});
