import { methods } from '../methods/methods';
import { sum } from '../numeric/summary';
import { statedRisk } from '../score/own-stage';
import { currentRows } from '../score/rows';
import { partsOf, risksOfRun, type Run } from '../study/runs';
import type { Study } from '../study/study';
import type { Text } from '../text/message';
import { analysesOf } from './analyses';
import { decisionSpec } from './decision';
import { decisionFailed, type Results } from './results';
import { runBehind } from './risks';
import { shortlistOf } from './shortlist';

function runEntry(study: Study, run: Run): object {
  const { spec, seconds, folds, predictions, lower, upper } = run;
  const { method, stage, featureSet } = spec;
  const isTimed = !methods[method].choosesMembers;
  const fitSeconds = isTimed ? sum(folds.map((fold) => fold.fitSeconds ?? 0)) : undefined;
  const risk = partsOf(run).every(({ errors }) => errors) ? risksOfRun(study, run) : undefined;
  return { method, stage: stage.number, featureSet, seconds, fitSeconds, predictions, lower, upper, risk };
}

/** The current students, most concerning first, in parallel lists. */
async function currentList(results: Results, signal?: AbortSignal): Promise<object> {
  const { study, decision } = results;
  const { ids } = study.roster;
  const hasList =
    study.recipe.isBySigns ||
    (currentRows(study.roster, decisionSpec(study, decision).stage).length && !decisionFailed(results));
  if (!hasList) return { students: [], listed: [], stage: [], risk: [] };
  const list = await shortlistOf(results, signal);
  const { listing } = list;
  const rows = [...list.rows];
  return {
    students: rows.map((row) => ids[row]),
    listed: rows.map((row) => list.flagged[row] === 1),
    stage: rows.map((row) => (listing ? runBehind(listing, row).spec.stage : list.stage).number),
    expected: listing?.expected && {
      caught: listing.expected.estimate,
      lower: listing.expected.lower,
      upper: listing.expected.upper,
    },
    risk: rows.map((row) => (listing ? statedRisk(study.roster, listing.risks, row) : null)),
  };
}

/** The results file. It holds a few sentences, which the host words. */
export async function resultsFile(
  results: Results,
  word: (text: Text) => string,
  signal?: AbortSignal,
): Promise<Blob> {
  const { study, evidence, best } = results;
  const [analyses, list] = await Promise.all([analysesOf(results, signal), currentList(results, signal)]);
  const parts = {
    runs: evidence.runs
      .filter(({ spec }) => study.recipe.methods.includes(spec.method))
      .map((run) => runEntry(study, run)),
    failures: evidence.failures.map(({ spec: { method, stage, featureSet }, reason }) => ({
      method,
      stage: stage.number,
      featureSet,
      message: word(reason),
    })),
    ...analyses,
    findings: analyses.findings.map((finding) => ({ ...finding, text: word(finding.text) })),
    bestStage: best?.act?.stage.number ?? null,
    list,
  };
  return study.run('writeResults', parts, { signal });
}
