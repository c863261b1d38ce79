import { withAnswer } from '../../src/project/changes';
import { readDrop, withDrop } from '../../src/project/drop';
import { FileWork } from '../../src/project/file-work';
import { NO_INPUTS } from '../../src/project/inputs';
import { readinessOf } from '../../src/project/readiness';
import { rosterRequest } from '../../src/project/roster-request';
import { resultsOf } from '../../src/results/results';
import { readProject } from '../../src/saved/project';
import { checkRecipe } from '../../src/saved/recipe';
import { conductStudy } from '../../src/study/conduct';
import { jobs } from '../../src/study/jobs';
import { createStudy } from '../../src/study/study';
import { worded } from '../../src/text/say';

/** Files from an object of names and contents. */
export const filesOf = (contents) =>
  Array.isArray(contents)
    ? contents
    : Object.entries(contents).map(([name, content]) => new File([content], name));

export const csv = (rows) => rows.map((row) => row.join(',')).join('\n');

export const rowsOf = async (file) =>
  (await file.text())
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));

const WATCH = { workers: 1 };

/** A third host of the core, with no page and no threads. */
export function host() {
  const work = new FileWork();
  let filesSeen = 0;
  const reader = {
    async readData(file) {
      const open = { id: filesSeen++, file };
      return { ...open, tables: await work.read(open, WATCH) };
    },
    contactsIn: (open, sought) => work.contactsIn(open, sought, WATCH),
    readModel: (file) => work.readModel(file),
    readProject,
    belongingOf: (course, fresh) => work.belongingOf(course, fresh, WATCH),
    renewalOf: (arrival) => work.renewalOf(arrival, WATCH),
    draftAsStudied: (inputs, studied) => work.draftAsStudied(inputs, studied, WATCH),
  };
  return {
    reader,
    async drop(inputs, files, options) {
      const drop = await readDrop(filesOf(files), reader);
      const added = await withDrop(inputs, drop, { ...options });
      return { ...added, drop, refusals: [...drop.errors, ...drop.refusals, ...added.refusals].map(worded) };
    },
    /** The reading, the roster and the readiness in one object. */
    async read(inputs) {
      const read = await work.readRoster(rosterRequest(inputs), WATCH);
      return { ...read, ...readinessOf(inputs, read), inputs };
    },
  };
}

/**
 * What some files and settings come to, with no question answered.
 * Settings without `terms` are for one term of all the files, which takes `tables`, `start` and `end`.
 */
export async function opened(files, { tables, start, end, ...draft } = {}, more = {}, own = host()) {
  const all = [];
  for (const file of filesOf(files)) all.push(await own.reader.readData(file));
  const term = {
    name: 'Term 1',
    tables: tables ?? all.flatMap((file) => file.tables.map((name) => ({ file: name }))),
    start,
    end,
  };
  // A setting that the format lacks would otherwise be passed over, and its test would prove nothing.
  const checked = checkRecipe(
    { earlymark: 2, ...draft, terms: draft.terms?.length ? draft.terms : [term] },
    'test',
  );
  return own.read({ ...NO_INPUTS, files: all, draft: checked, ...more });
}

/** The same, after the likeliest answer to each question that holds the study up. */
export async function prepared(files, draft, more) {
  const own = host();
  let data = await opened(files, draft, more, own);
  while (data.status === 'asks') data = await own.read(withAnswer(data.inputs, data.questions[0].choices[0]));
  return data;
}

/** What holds the study up, in words; empty where nothing does. */
export const hindrance = ({ status, questions, obstacle }) =>
  status === 'ready' ? '' : worded((questions[0] ?? obstacle).text);

export const variableIn = ({ roster }, name) => roster.variables.find((each) => each.name === name);

/** A study whose jobs run in this thread. Results are cloned, as they would be on the way from a worker. */
export function studyFrom(data) {
  if (data.status !== 'ready') throw new Error(hindrance(data));
  const { roster, recipe, inputs } = data;
  const jobsRun = [];
  const run = async (name, input) => {
    jobsRun.push(name);
    return structuredClone(await jobs[name](roster, input));
  };
  return { data, jobsRun, ...createStudy({ roster, recipe, model: inputs.model, run }) };
}

/** For tests of the engine, a column that its name does not place is known from the start. */
export const KNOWN = { otherColumns: { knownFrom: 0 } };

export const studyOf = async (files, draft, more) =>
  studyFrom(await prepared(files, { ...KNOWN, ...draft }, more));

const FITTING_JOBS = ['testFold', 'learnAndScore', 'rebuildPredictor'];

/** The jobs of a study so far that fitted a predictor. */
export const fitsMade = ({ jobsRun }) => jobsRun.filter((name) => FITTING_JOBS.includes(name));

export async function resultsFrom(study) {
  const evidence = await conductStudy(study);
  if (evidence.failures.length) throw new Error(worded(evidence.failures[0].reason));
  const runOf = (method, stage = study.roster.stages.at(-1).number) =>
    evidence.runs.find(({ spec }) => spec.method === method && spec.stage.number === stage);
  const scoreOf = (method, place = -1) =>
    evidence.comparisons.at(place).scores.find((score) => score.method === method);
  return { ...resultsOf(study, evidence), runOf, scoreOf };
}

export const conducted = async (...given) => resultsFrom(await studyOf(...given));
