import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../src/saved/codec';
import { readProject } from '../../src/saved/project';
import { writtenIn } from '../../src/recipe/written';
import { explain } from '../../src/results/explain';
import { modelStageOf } from '../../src/results/full-model';
import { listingOf } from '../../src/results/listing';
import { runStudy } from '../../src/results/run-study';
import { keepResults, restoreResults } from '../../src/saved/keep';
import { parseResults } from '../../src/saved/results';
import { partsOf } from '../../src/study/runs';
import { fitsMade, studyOf } from '../support/study';
import { bothTerms, trained } from '../support/terms';

async function reopened(files, draft, kept) {
  const study = await studyOf(files, draft);
  restoreResults(study, kept);
  return runStudy(study);
}

test.each(['sample', 'limited'])(
  'a project of format 1 opens with the fits that it holds: %s',
  async (name) => {
    const {
      files,
      draft,
      results: kept,
    } = await readProject(
      new File([readFileSync(`test/formats/1/${name}.project.earlymark`)], 'a.earlymark'),
    );
    const { study, evidence, decision } = await reopened(files, draft, kept);
    await listingOf(study, decision);
    expect(fitsMade(study)).toEqual([]);
    expect(evidence.runs.map(partsOf)).toEqual(kept.runs.map(partsOf));
    expect(Object.keys(evidence.runs.at(-1).folds[0].chosen)).toContain('regression');
  },
);

test.each(['auto', 'linear'])(
  'a reopened project refits nothing for its list, reasons or model (%s)',
  async (method) => {
    const before = await trained({ remedy: 'group-cutoffs' }, { methods: [method] });
    const { content, format } = unpack('project', pack('project', await keepResults(before)), 'a');
    const kept = parseResults(content, format);
    expect(kept.model.fitted.stage.number).toBe(3);
    const after = await reopened(await bothTerms(), writtenIn(before.study.recipe), kept);

    const shown = async (results) => {
      const { study, evidence, decision } = results;
      const { run, risks, flagged, waiting, earlier } = await listingOf(study, decision);
      const reasons = await explain(study, run, waiting.subarray(0, 2));
      const model = await modelStageOf(results, run.spec.stage);
      return [evidence.comparisons, risks, flagged, earlier.predictions, reasons, model];
    };
    expect(await shown(after)).toEqual(await shown(before));
    expect(fitsMade(after.study)).toEqual([]);
  },
);

test('a run in which only some folds have intervals is gathered, kept and opened', async () => {
  const before = await trained({}, { methods: ['linear'], stages: [3] });
  const kept = structuredClone(await keepResults(before));
  const [first, second] = kept.runs.find(({ spec }) => spec.method === 'linear').folds;
  Object.assign(second, { lower: undefined, upper: undefined });
  const after = await reopened(await bothTerms(), writtenIn(before.study.recipe), parseResults(kept, 2));
  const { lower } = after.evidence.runs.find(({ spec }) => spec.method === 'linear');
  expect([lower[first.rows[0]], lower[second.rows[0]]]).toEqual([first.lower[0], NaN]);
});

test('results that do not fit the roster are made again, and malformed ones are refused', async () => {
  const before = await trained({}, { methods: ['mean'], stages: [3] });
  const kept = structuredClone(await keepResults(before));
  const [fold] = kept.runs[0].folds;
  fold.rows[0] = 1e6;
  const after = await reopened(await bothTerms(), writtenIn(before.study.recipe), kept);
  expect(after.evidence.comparisons).toEqual(before.evidence.comparisons);
  expect(fitsMade(after.study)).toContain('testFold');

  expect(parseResults(kept, 2)).toBeDefined();
  fold.predictions = fold.predictions.subarray(1);
  expect(parseResults(kept, 2)).toBeUndefined();
});
