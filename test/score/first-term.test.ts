import { describe, expect, test } from 'vitest';
import { rocArea } from '../../src/evaluate/ranking';
import { Random } from '../../src/numeric/random';
import { writtenIn } from '../../src/recipe/written';
import { listedByGroup } from '../../src/results/audits';
import { nameOf } from '../../src/results/listing';
import { shortlistOf } from '../../src/results/shortlist';
import { answered } from '../support/asking';
import { csv, fitsMade, opened, resultsFrom, studyFrom } from '../support/study';

const random = new Random('first term');
const CLASS = Array.from({ length: 150 }, (_, i) => {
  const ability = random.normal();
  const mark = () => Math.max(0, Math.min(10, Math.round(6 + 1.8 * ability + random.normal())));
  return {
    id: `S${1000 + i}`,
    gender: i % 2 ? 'Female' : 'Male',
    marks: [mark(), ability < -1.2 ? '' : mark()],
    fails: Number(ability + 0.5 * random.normal() < -0.7),
  };
});
const HEADER = ['Student ID', 'Gender', 'Age', 'Quiz 1', 'Lab A', 'Total'];
const sheet = (markOf = (mark) => mark) => ({
  'marks.csv': csv([
    HEADER,
    ...CLASS.map(({ id, gender, marks }, i) => [
      id,
      gender,
      18 + (i % 9),
      ...marks.map((mark) => (mark === '' ? mark : markOf(mark, gender))),
      i,
    ]),
  ]),
});
const RUNNING = [/still running/, /as shown/];

const listOf = async (data) => shortlistOf(await resultsFrom(studyFrom(data)));
const idsOf = ({ study, rows }) => [...rows].map((row) => study.roster.ids[row]);
const listedIn = (list) => idsOf(list).filter((_, place) => list.flagged[list.rows[place]]);

describe('a running term with no finished one', () => {
  test('is ranked by its marks alone, with no date and no fit', async () => {
    const list = await listOf(await answered(sheet(), RUNNING));
    const failed = idsOf(list).map((id) => CLASS.find((student) => student.id === id).fails);
    const places = Float64Array.from(failed, (_, place) => -place);
    expect(rocArea(places, Float64Array.from(failed)).value).toBeGreaterThan(0.85);
    expect([listedIn(list).length, list.listing, list.signs.used]).toEqual([
      30,
      undefined,
      ['marks', 'missed'],
    ]);
    expect(fitsMade(list.study)).toEqual([]);
  });

  test('gives the same list where low marks are good', async () => {
    const usual = await listOf(await answered(sheet(), RUNNING));
    const turned = await answered(
      sheet((mark) => 11 - mark),
      [/still running/, /low mark is a good one/],
    );
    expect(idsOf(await listOf(turned))).toEqual(idsOf(usual));
  });

  test('lists nobody by lot from among those with no sign', async () => {
    const rows = CLASS.map(({ id }, i) => [id, i < 4 ? 2 : 10]);
    const data = await answered({ 'marks.csv': csv([['Student ID', 'Quiz 1'], ...rows]) }, RUNNING);
    expect(listedIn(await listOf(data)).sort()).toEqual(['S1000', 'S1001', 'S1002', 'S1003']);
  });

  test('puts one who has stopped handing in before those with low marks, and asks no optional work', async () => {
    const rows = [
      ['Stopped, Sam', 1, 10, '', '', 5],
      ['Strong, Sue', 2, 9, 9, 9, ''],
      ...Array.from({ length: 10 }, (_, i) => [`Other, No${i}`, 3 + i, 6 + (i % 3), 6 + (i % 3), 7, 5]),
    ].map(([name, ...rest]) => [
      `"${name}"`,
      rest[0],
      `90${rest[0]}`,
      `u${rest[0]}`,
      'A',
      ...rest.slice(1),
      70,
      70,
    ]);
    const work = ['Quiz 1 (11)', 'Quiz 2 (12)', 'Lab (13)', 'Poster (14)'];
    const header = [
      'Student',
      'ID',
      'SIS User ID',
      'SIS Login ID',
      'Section',
      ...work,
      'Current Score',
      'Final Score',
    ];
    const points = ['    Points Possible', '', '', '', '', 10, 10, 10, '0.00', '(read only)', '(read only)'];
    const terms = [{ name: 'Now', tables: [{ file: 'a.csv' }], asOf: true }];
    const list = await listOf(await opened({ 'a.csv': csv([header, points, ...rows]) }, { terms }));
    const names = [...list.rows].map((row) => nameOf(list.study, row));
    expect([names[0], names.at(-1)]).toEqual(['Stopped, Sam', 'Strong, Sue']);
  });

  test('parts those who came on as many days by how much they did', async () => {
    const students = CLASS.slice(0, 20);
    const log = students.flatMap(({ id }, i) => Array.from({ length: 20 - i }, () => [id, 3, 'Home']));
    const files = {
      'a.csv': csv([['Student ID'], ...students.map(({ id }) => [id])]),
      'log.csv': csv([['Student ID', 'Day', 'Page'], ...log]),
    };
    const terms = [{ name: 'Now', tables: [{ file: 'a.csv' }, { file: 'log.csv' }], asOf: true }];
    expect(listedIn(await listOf(await opened(files, { terms })))).toEqual([
      'S1019',
      'S1018',
      'S1017',
      'S1016',
    ]);
  });

  test('is the likeliest answer for a sheet of coursework alone', async () => {
    const rows = CLASS.map(({ id, marks }) => [id, ...marks]);
    const { questions } = await opened({ 'a.csv': csv([['Student ID', 'Quiz 1', 'Quiz 2'], ...rows]) });
    expect(questions[0].choices[0].label.id).toBe('ask.noOutcomeYet');
  });

  test('is refused, with a way on, while nothing is marked', async () => {
    const rows = CLASS.map(({ id, gender }) => [id, gender]);
    const terms = [{ name: 'Now', tables: [{ file: 'a.csv' }], asOf: true }];
    const { obstacle } = await opened({ 'a.csv': csv([['Student ID', 'Gender'], ...rows]) }, { terms });
    expect([obstacle.text.id, obstacle.choices.length]).toEqual(['signs.nothingYet', 1]);
  });

  test('saves a recipe that asks nothing again, and dates no mark for the end of term', async () => {
    const data = await answered(sheet(), RUNNING);
    const recipe = writtenIn(data.recipe);
    expect(idsOf(await listOf(await opened(sheet(), recipe)))).toEqual(idsOf(await listOf(data)));
    const terms = recipe.terms.map((term) => ({ ...term, asOf: false }));
    const ended = await opened(sheet(), { ...recipe, terms, outcome: { column: 'Total', passMark: 40 } });
    const known = ended.roster.variables.filter(({ use }) => use === 'predictor');
    expect([ended.questions[0].kind, known]).toEqual(['columns', []]);
  });

  test('shows a gap in who is listed only where there is one', async () => {
    const byGender = async (files) =>
      listedByGroup(await listOf(await answered(files, RUNNING))).find(({ label }) => label === 'Gender');
    expect((await byGender(sheet())).gap.isClear).toBe(false);
    const { gap, groups } = await byGender(
      sheet((mark, gender) => (gender === 'Male' && mark < 6 ? '' : mark)),
    );
    expect([gap.isClear, groups[gap.high].name, groups[0].listed + groups[1].listed]).toEqual([
      true,
      'Male',
      30,
    ]);
  });
});
