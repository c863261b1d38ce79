import { readTables } from '../../src/read/file';
import { prepareData } from '../../src/roster/prepare';
import { JobCache } from '../../src/study/cache';
import { conductStudy } from '../../src/study/conduct';
import { jobs } from '../../src/study/jobs';
import { dataPart, resolveRecipe } from '../../src/study/recipe/resolve';
import { withModel } from '../../src/study/with-model';

/** Files from an object of names and contents. */
export const filesOf = (contents) =>
  Object.entries(contents).map(([name, content]) => new File([content], name));

export const csv = (rows) => rows.map((row) => row.join(',')).join('\n');

export const rowsOf = async (file) =>
  (await file.text())
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));

export async function prepared(files, draft = {}, { byHand, model } = {}) {
  const tables = await Promise.all(
    (Array.isArray(files) ? files : filesOf(files)).map((file) => readTables(file)),
  );
  return withModel(prepareData(dataPart(draft), tables.flat(), byHand, model?.trainedOn), model);
}

/** A study whose jobs run in this thread. Results are cloned, as they would be on the way from a worker. */
export async function studyOf(files, draft = {}, options) {
  const data = await prepared(files, draft, options);
  if (data.problem) throw new Error(data.problem);
  const { roster, settings } = data;
  const run = async (name, input) => structuredClone(await jobs[name](roster, input));
  const cache = new JobCache();
  return {
    data,
    roster,
    recipe: resolveRecipe({ earlymark: 1, ...draft }, settings, roster),
    run,
    cached: cache.around(run),
    cache,
  };
}

export async function conducted(...given) {
  const study = await studyOf(...given);
  const evidence = await conductStudy(study);
  if (evidence.failures.length) throw new Error(evidence.failures[0].message);
  const runOf = (method, stage = study.roster.stages.at(-1).number) =>
    evidence.runs.find(({ spec }) => spec.method === method && spec.stage.number === stage);
  const scoreOf = (method, place = -1) =>
    evidence.comparisons.at(place).scores.find((score) => score.method === method);
  return { study, evidence, runOf, scoreOf };
}
