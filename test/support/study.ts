import { readTables } from '../../src/read/file';
import { resultsOf } from '../../src/results/results';
import { prepareData } from '../../src/roster/prepare';
import { conductStudy } from '../../src/study/conduct';
import { jobs } from '../../src/study/jobs';
import { dataPart, resolveRecipe } from '../../src/study/recipe/resolve';
import { createStudy } from '../../src/study/study';
import { withModel } from '../../src/study/with-model';
import { worded } from '../../src/text/say';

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
  return withModel(prepareData(dataPart(draft), tables.flat(), byHand, model), model, worded);
}

/** A study whose jobs run in this thread. Results are cloned, as they would be on the way from a worker. */
export async function studyOf(files, draft = {}, options) {
  const data = await prepared(files, draft, options);
  if (data.problem) throw new Error(data.problem);
  const { roster, settings } = data;
  const jobsRun = [];
  const run = async (name, input) => {
    jobsRun.push(name);
    return structuredClone(await jobs[name](roster, input));
  };
  const recipe = resolveRecipe({ earlymark: 1, ...draft }, settings, roster);
  return { data, jobsRun, ...createStudy({ roster, recipe, model: options?.model, run }) };
}

const FITTING_JOBS = ['testFold', 'learnAndScore', 'rebuildPredictor'];

/** The jobs of a study so far that fitted a predictor. */
export const fitsMade = ({ jobsRun }) => jobsRun.filter((name) => FITTING_JOBS.includes(name));

export async function conducted(...given) {
  const study = await studyOf(...given);
  const evidence = await conductStudy(study);
  if (evidence.failures.length) throw new Error(worded(evidence.failures[0].reason));
  const runOf = (method, stage = study.roster.stages.at(-1).number) =>
    evidence.runs.find(({ spec }) => spec.method === method && spec.stage.number === stage);
  const scoreOf = (method, place = -1) =>
    evidence.comparisons.at(place).scores.find((score) => score.method === method);
  return { ...resultsOf(study, evidence), runOf, scoreOf };
}
