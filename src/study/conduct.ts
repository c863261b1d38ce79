import { sum } from '../numeric/summary';
import { messageOf } from '../text/say';
import { compare, type StageComparison } from './compare/compare';
import { testedRows } from './compare/scores';
import type { RunSpec } from './fit/fit';
import { BASELINE } from './methods';
import { costOf, planStudy } from './plan';
import { checkColumns } from './recipe/columns';
import type { Study } from './runner';
import { fitRun, splitsOfRun, type Run } from './runs';

const FEWEST_TO_SCORE = 3;

export interface Failure {
  spec: RunSpec;
  message: string;
}

/** What a study has found so far. Runs are in the plan's order, and comparisons in the stages'. */
export interface Evidence {
  runs: Run[];
  comparisons: StageComparison[];
  failures: Failure[];
}

export interface Watcher {
  signal?: AbortSignal;
  onProgress?(share: number): void;
  onEvidence?(evidence: Evidence): void;
}

/** Fits and scores every run of the plan. One method's failure leaves the others standing. */
export async function conductStudy(
  study: Study,
  { signal, onProgress, onEvidence }: Watcher = {},
): Promise<Evidence> {
  const { roster } = study;
  checkColumns(study.recipe, roster);
  study.cache.startRun();
  const plan = planStudy(study);
  const splitCounts = await Promise.all(
    plan.map(async (spec) => (await splitsOfRun(study, spec, signal)).length),
  );
  const costs = plan.map((spec) => costOf(roster, spec));
  const total = sum(costs.map((cost, i) => cost * splitCounts[i]));
  let done = 0;

  const runs: Run[] = [];
  const comparisons: StageComparison[] = [];
  const failures: Failure[] = [];
  const soFar = (): Evidence => ({
    runs: runs.filter(Boolean),
    comparisons: comparisons.filter(Boolean),
    failures: [...failures],
  });

  async function compareStage(position: number): Promise<void> {
    const ofStage = runs.filter(({ spec }) => spec.stage === roster.stages[position]);
    const baseline = ofStage.find(({ spec }) => spec.method === BASELINE);
    if (!baseline || testedRows(roster, baseline.predictions).length < FEWEST_TO_SCORE) return;
    const comparison = await compare(study, [baseline, ...ofStage.filter((run) => run !== baseline)], signal);
    // Comparisons of one stage can end out of order.
    if (comparison.scores.length > (comparisons[position]?.scores.length ?? 0))
      comparisons[position] = comparison;
  }

  await Promise.all(
    plan.map(async (spec, i) => {
      try {
        runs[i] = await fitRun(study, spec, signal, () => onProgress?.((done += costs[i]) / total));
        await compareStage(roster.stages.indexOf(spec.stage));
      } catch (cause) {
        signal?.throwIfAborted();
        failures.push({ spec, message: messageOf(cause) });
      }
      if (!signal?.aborted) onEvidence?.(soFar());
    }),
  );
  signal?.throwIfAborted();
  return soFar();
}
