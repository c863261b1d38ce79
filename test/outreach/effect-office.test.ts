import { describe, expect, test } from 'vitest';
import { effectBlocks } from '../../src/charts/effect';
import { effectSections } from '../../src/export/report/effect';
import { writeIn } from '../../src/export/report/writing';
import { resultsFile } from '../../src/export/results-file';
import { Random } from '../../src/numeric/random';
import { assess } from '../../src/outreach/effect/effect';
import { helpedIn } from '../../src/outreach/effect/helped';
import { writtenIn } from '../../src/recipe/written';
import { contactList } from '../../src/results/lists';
import { worded } from '../../src/text/say';
import { usesIn } from '../support/asking';
import { conducted, csv, KNOWN, opened, prepared, studyOf } from '../support/study';
import { holds, officeTrial } from '../support/trials';

const SETTINGS = { methods: ['linear'], outcome: { column: 'Status', atRisk: ['Dropout'] } };
const NAMED = { ...SETTINGS, outreach: { contacted: 'Contacted', lottery: 'Drawn' } };

async function assessed(files, draft = NAMED) {
  const study = await studyOf(files, draft);
  return assess(study, study.data.inputs);
}

describe('an office’s own lottery', () => {
  test('gives its effect in the results, and the list’s precision without the help', async () => {
    const { files, risks } = officeTrial({ size: 1200, saves: 0.5 });
    const results = await conducted(files, NAMED);
    const { study, decision } = results;
    const { inputs } = study.data;
    const { outreach } = JSON.parse(await (await resultsFile(results, inputs)).text());
    expect(holds(outreach, (-0.5 * 0.9 * risks.reduce((a, b) => a + b)) / risks.length)).toBe(true);
    expect(outreach.upper).toBeLessThan(0);
    expect(holds(outreach.designs[0].effect.successRate, 0.45)).toBe(true);

    const list = await contactList(study, decision);
    const { listed } = await helpedIn(study, inputs, async () => list);
    const truly = [...list.tested.subarray(0, list.sizes.tested)].map(
      (row) => risks[study.roster.ids[row].slice(1)],
    );
    const precision = truly.reduce((a, b) => a + b) / truly.length;
    expect([holds(listed.unhelped, precision), listed.observed < precision - 0.08]).toEqual([true, true]);
  });

  test('reads yes and no in any spelling, and a blank as outside the lottery', async () => {
    const [{ effect, on }] = (await assessed(officeTrial({}).files)).findings;
    for (const words of [
      ['Não', 'Sim'],
      ['0.0', '1.0'],
      ['Control', 'Treatment'],
      ['Control', 'Coaching'],
      ['not drawn', 'Drawn'],
      ['FALSE', 'TRUE'],
    ])
      expect((await assessed(officeTrial({ words }).files)).findings[0].effect.change.estimate).toBeCloseTo(
        effect.change.estimate,
        2,
      );
    const [part] = (await assessed(officeTrial({ outside: 100 }).files)).findings;
    expect([part.on.students + part.off.students, part.on.students < on.students]).toEqual([200, true]);
    const odd = await assessed(officeTrial({ words: ['A', 'B'] }).files);
    expect([odd.findings, odd.unread.at(-1)]).toEqual([[], { column: 'Drawn', values: ['A', 'B'] }]);
  });

  test('is not believed where those drawn were at plainly higher risk', async () => {
    const found = await assessed(officeTrial({ size: 600, isChosen: true }).files);
    expect(found.findings[0].effect).toBeUndefined();
    expect(effectBlocks(found, 'dropped out').at(-1)).toMatch(/more than a lottery allows/);
  });

  test('keeps small counts out of the reports', async () => {
    const results = await conducted(officeTrial({ size: 44, saves: 0.8 }).files, NAMED);
    const textAt = async (minimumCount) =>
      JSON.stringify(
        await writeIn(
          'en-GB',
          effectSections({
            ...results,
            inputs: results.study.data.inputs,
            form: 'technical',
            minimumCount,
          }),
        ),
      );
    expect(await textAt(1)).toMatch(/Of the \d+ students who were drawn.*of those drawn were contacted/);
    expect(await textAt(10)).toMatch(/Of every 100 students who were drawn/);
    expect(await textAt(10)).not.toMatch(/Of the \d+|of those drawn were contacted|at risk are saved/);
  });
});

test('with no lottery, what happened is described and no effect is claimed', async () => {
  const found = await assessed(officeTrial({ isChosen: true }).files, {
    ...SETTINGS,
    outreach: { contacted: 'Contacted' },
  });
  expect(found.findings).toEqual([]);
  expect(effectBlocks(found, 'dropped out').join(' ')).toMatch(
    /cannot tell whether the contact helped.*picked at a low point/,
  );
});

describe('contact', () => {
  const { files } = officeTrial({ words: ['0', '1'] });

  test('never predicts, nor does anything derived from it, whatever the settings say', async () => {
    const data = await prepared(files, {
      ...NAMED,
      ...KNOWN,
      predictWithProtected: true,
      course: 'Drawn',
      columns: { Contacted: { knownFrom: 0, protected: true }, Both: { ignored: true } },
      derived: [
        { name: 'Both', kind: 'interaction', of: ['Contacted', 'Drawn'] },
        { name: 'Again', kind: 'level-map', of: ['Both'] },
      ],
    });
    const barred = { Contacted: 'outreach', Drawn: 'outreach', Both: 'outreach', Again: 'outreach' };
    expect([usesIn(data), data.roster.courses]).toEqual([
      { ...barred, 'Entrance test': 'predictor' },
      undefined,
    ]);
    expect(usesIn(await prepared(files, writtenIn(data.recipe)))).toEqual(usesIn(data));
  });

  test('gives a history nothing to work out from earlier terms', async () => {
    const random = new Random('history');
    const rows = Array.from({ length: 600 }, (_, i) => [
      `S${Math.floor(i / 4)}`,
      ['Fall 2021', 'Spring 2022', 'Fall 2022', 'Spring 2023'][i % 4],
      random.integer(2),
      30 + random.integer(60),
    ]);
    const history = { 'terms.csv': csv([['Student ID', 'Term', 'Flag', 'Final mark'], ...rows]) };
    const predictorsWith = async (outreach) => {
      const outcome = { column: 'Final mark', passMark: 50, isOfEachRow: true };
      const { roster } = await prepared(history, { ...KNOWN, outcome, outreach });
      return roster.variables.filter(({ name, use }) => name.startsWith('Flag') && use === 'predictor');
    };
    expect((await predictorsWith(undefined)).map(({ name }) => name)).toContain('Flag (previous term)');
    expect(await predictorsWith({ contacted: 'flag' })).toEqual([]);
  });

  test('is asked about where it is not named, and no header makes a lottery', async () => {
    const { questions, recipe } = await opened(files, SETTINGS);
    const options = questions[0].form.groups
      .flatMap(({ items }) => items)
      .find(({ label }) => label === 'Drawn').options;
    expect(options.map(({ label }) => worded(label))).toContain('Who was drawn in a lottery');
    expect(recipe.outreach).toEqual({ contacted: 'Contacted' });

    const unasked = await opened(files, { ...SETTINGS, ...KNOWN });
    expect(usesIn(unasked)).toMatchObject({ Contacted: 'undated', Drawn: 'undated' });
    expect([unasked.status, unasked.checks.map(({ kind }) => kind)]).toEqual(['ready', ['outreach']]);
  });
});
