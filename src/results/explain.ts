import type { Predictor } from '../model/predictor';
import type { Rows } from '../numeric/rows';
import type { Differences } from '../score/differences';
import type { Explanation } from '../score/explain';
import type { RunSpec } from '../study/fit/spec';
import type { SplitName } from '../study/fit/splits';
import { predictorOf } from '../study/fits';
import { givenPredictor, partsOf, type Run } from '../study/runs';
import type { Study } from '../study/study';
import type { ContactList } from './lists';
import type { Risks } from './risks';

const STUDENTS_IN_JOB = 100;

/** The predictor that scored one part of a run. */
async function predictorBehind(
  study: Study,
  spec: RunSpec,
  split: SplitName,
  signal?: AbortSignal,
): Promise<Predictor> {
  return study.model
    ? givenPredictor(study.roster, study.model, spec)
    : predictorOf(study, spec, signal, split);
}

function inBatches(rows: Rows): Rows[] {
  const length = Math.ceil(rows.length / STUDENTS_IN_JOB);
  return Array.from({ length }, (_, k) => rows.slice(k * STUDENTS_IN_JOB, (k + 1) * STUDENTS_IN_JOB));
}

/** Explains students, each by the predictor that scored them. The result is in the order given. */
export async function explain(
  study: Study,
  run: Run,
  rows: Iterable<number>,
  most?: number,
  signal?: AbortSignal,
): Promise<Explanation[]> {
  const { stage, seed } = run.spec;
  const wanted = new Set(rows);
  const explained = await Promise.all(
    partsOf(run).map(async (part) => {
      const own = part.rows.filter((row) => wanted.has(row));
      if (!own.length) return [];
      const predictor = await predictorBehind(study, run.spec, part.split, signal);
      return Promise.all(
        inBatches(own).map((batch) =>
          study.run(
            'explainRows',
            { predictor, stage, rows: batch, seed, most },
            { signal, cost: 0.002 * batch.length },
          ),
        ),
      );
    }),
  );
  const byRow = new Map(explained.flat(2).map((each) => [each.row, each]));
  return [...wanted].flatMap((row) => byRow.get(row) ?? []);
}

/** The same for students on a list, each at the stage that it goes by for them. */
export async function explainListed(
  study: Study,
  { runs, runOf }: Risks,
  rows: Iterable<number>,
  most?: number,
  signal?: AbortSignal,
): Promise<Explanation[]> {
  const wanted = [...rows];
  const explained = await Promise.all(
    runs.map((run, place) =>
      explain(
        study,
        run,
        wanted.filter((row) => runOf[row] === place),
        most,
        signal,
      ),
    ),
  );
  const byRow = new Map(explained.flat().map((each) => [each.row, each]));
  return wanted.flatMap((row) => byRow.get(row) ?? []);
}

/** How the current students at the decision's stage differ from those whom their model learned from. */
export async function differencesOf(
  study: Study,
  { run: { spec }, runOf, waiting }: ContactList,
  signal?: AbortSignal,
): Promise<Differences> {
  const predictor = await predictorBehind(study, spec, 'all', signal);
  const rows = waiting.filter((row) => runOf[row] === 0);
  return study.run('differences', { predictor, stage: spec.stage, rows }, { signal });
}
