import { describe, expect, test } from 'vitest';
import { rocArea } from '../../src/evaluate/ranking';
import { Random } from '../../src/numeric/random';
import { writtenIn } from '../../src/recipe/written';
import { listedByGroup } from '../../src/results/audits';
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
    const { gap, groups } = await byGender(sheet((mark, gender) => (gender === 'Male' ? mark / 2 : mark)));
    expect([gap.isClear, groups[gap.high].name, groups[0].listed + groups[1].listed]).toEqual([
      true,
      'Male',
      30,
    ]);
  });
});
