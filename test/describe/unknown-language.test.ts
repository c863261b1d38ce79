import { describe, expect, test } from 'vitest';
import { writtenIn } from '../../src/recipe/written';
import { worded } from '../../src/text/say';
import { answered, atRiskIn, fileOf, STUDENTS, usesIn, withMarks } from '../support/asking';
import { opened, prepared } from '../support/study';

describe('a file in no known language', () => {
  const stateOf = ({ i, mark }) => (i % 10 ? ['zef', 'pol'][Number(mark < 50)] : 'uvo');
  const files = fileOf('Oru|Kesvi|Tamol|Brith|Uldan|Yev|Dras', (s) => [
    s.id,
    stateOf(s),
    s.school,
    s.mark,
    'kq'[s.i % 2],
    ['gam', 'bel', 'tor'][s.i % 3],
    `mok ${s.i % 4}`,
  ]);
  const ANSWERS = [
    /^Kesvi/,
    { '“pol”': /^At risk/, '“uvo”': /^Not settled/, '“zef”': /^Not at risk/ },
    { Tamol: /from the start/, Uldan: /^Protected/, Yev: /cohort/, Dras: /^Shown/ },
    /^“gam”, “bel” and “tor”/,
  ];

  test('predicts from nothing that nobody has looked at', async () => {
    const data = await prepared(files, { outcome: { column: 'Kesvi' } });
    expect(new Set(Object.values(usesIn(data)))).toEqual(new Set(['undated']));
  });

  test('loses its rows of averages and full marks', async () => {
    const { roster } = await prepared({
      'a.csv': `${withMarks(({ mark }) => mark)['a.csv']}\n平均,70.1,59.9\n満点,100,100`,
    });
    expect(roster.ids).toHaveLength(STUDENTS.length);
  });

  test('comes right in four answers', async () => {
    const data = await answered(files, ANSWERS);
    expect(data.status).toBe('ready');
    expect(usesIn(data)).toEqual({
      Tamol: 'predictor',
      Brith: 'undated',
      Uldan: 'protected',
      Yev: 'design',
      Dras: 'shown',
    });
    expect(data.recipe.validation).toEqual({ cohortColumn: 'Yev', test: ['tor'] });
    expect(atRiskIn(data)).toEqual(STUDENTS.map((s) => ({ pol: 1, zef: 0, uvo: NaN })[stateOf(s)]));
  });

  test('is asked nothing again with its recipe, but for a new value; a new column is held back', async () => {
    const recipe = writtenIn((await answered(files, ANSWERS)).recipe);
    const again = await opened(files, recipe);
    expect([again.status, writtenIn(again.recipe)]).toEqual(['ready', recipe]);

    const wider = files['a.csv'].split('\n').map((line, row) => `${line},${row ? row % 5 : 'Nux'}`);
    const next = await opened({ 'a.csv': wider.join('\n').replace('zef', 'hib') }, recipe);
    expect(next.questions.map(({ text }) => worded(text))).toEqual([expect.stringContaining('“hib”')]);
    expect(usesIn(next).Nux).toBe('undated');
    expect(next.notes.map(worded).join()).toContain('“Nux” is new');
  });

  test('can be placed column by column where there is no form', async () => {
    const data = await answered(files, [
      ...ANSWERS.slice(0, 2),
      /about each column/,
      /start/,
      /^Held/,
      /^Protected/,
      /^Hold back all 2/,
    ]);
    expect([data.status, usesIn(data)]).toMatchObject([
      'ready',
      { Tamol: 'predictor', Brith: 'undated', Uldan: 'protected', Yev: 'undated' },
    ]);
  });
});
