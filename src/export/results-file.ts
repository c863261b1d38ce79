import { methods } from '../methods/methods';
import { sum } from '../numeric/summary';
import { assess } from '../outreach/effect/effect';
import { statedRisk } from '../score/own-stage';
import { currentRows } from '../score/rows';
import { partsOf, risksOfRun, type Run } from '../study/runs';
import type { Study } from '../study/study';
import { analysesOf } from '../results/analyses';
import { decisionSpec } from '../results/decision';
import { factsOf, stageOfRow } from '../results/facts';
import { decisionFailed, type Results } from '../results/results';
import { inThisTerm, thisWeek } from '../results/this-week';
import type { Remembering } from '../results/weeks/occasion';
import { DEFAULT_LOCALE, inLocale } from '../text/locale';
import { worded } from '../text/say';
import { factText } from '../wording/facts';
import { mapWithPauses } from './pause';

/** Programs read this file, so its few sentences are the same whatever the host's language. */
const fixed = <Words>(word: () => Words): Words => inLocale(DEFAULT_LOCALE, word);

function runEntry(study: Study, run: Run): object {
  const { spec, seconds, folds, predictions, lower, upper } = run;
  const { method, stage, featureSet } = spec;
  const isTimed = !methods[method].choosesMembers;
  const fitSeconds = isTimed ? sum(folds.map((fold) => fold.fitSeconds ?? 0)) : undefined;
  const risk = partsOf(run).every(({ errors }) => errors) ? risksOfRun(study, run) : undefined;
  return { method, stage: stage.number, featureSet, seconds, fitSeconds, predictions, lower, upper, risk };
}

/** The current students, most concerning first, in parallel lists. */
async function currentList(results: Results, inputs: Remembering, signal?: AbortSignal): Promise<object> {
  const { study, decision } = results;
  const { ids } = study.roster;
  const hasList =
    study.recipe.isBySigns ||
    (currentRows(study.roster, decisionSpec(study, decision).stage).length && !decisionFailed(results));
  if (!hasList) return { students: [], listed: [], stage: [], risk: [], facts: [] };
  const list = await thisWeek(results, inputs, signal);
  const { listing } = list;
  const rows = [...list.rows];
  return {
    students: rows.map((row) => ids[row]),
    listed: rows.map((row) => list.flagged[row] === 1),
    stage: rows.map((row) => stageOfRow(list, row).number),
    expected: listing?.expected && {
      caught: listing.expected.estimate,
      lower: listing.expected.lower,
      upper: listing.expected.upper,
    },
    risk: rows.map((row) => (listing ? statedRisk(study.roster, listing.risks, row) : null)),
    facts: await mapWithPauses(await factsOf(list, rows, signal), (own) => fixed(() => own.map(factText))),
  };
}

const NO_ESTIMATE = { estimate: null, lower: null, upper: null };

/** The lottery's effect, and then each design in full. None where nothing tells of outreach. */
async function outreachEntry(
  study: Study,
  inputs: Remembering,
  signal?: AbortSignal,
): Promise<object | undefined> {
  const { findings, described } = await assess(study, inputs, signal);
  if (!study.recipe.outreach && !findings.length && !described) return undefined;
  const lottery = findings.find(({ design }) => design !== 'cutoff');
  return { ...(lottery?.effect?.change ?? NO_ESTIMATE), designs: findings, described };
}

export async function resultsFile(
  results: Results,
  inputs: Remembering,
  signal?: AbortSignal,
): Promise<Blob> {
  const { study, evidence, best } = results;
  const [analyses, list, outreach] = await Promise.all([
    analysesOf(await inThisTerm(results, inputs, signal), signal),
    currentList(results, inputs, signal),
    outreachEntry(study, inputs, signal),
  ]);
  const parts = {
    runs: evidence.runs
      .filter(({ spec }) => study.recipe.methods.includes(spec.method))
      .map((run) => runEntry(study, run)),
    failures: evidence.failures.map(({ spec: { method, stage, featureSet }, reason }) => ({
      method,
      stage: stage.number,
      featureSet,
      message: fixed(() => worded(reason)),
    })),
    ...analyses,
    findings: analyses.findings.map((finding) => ({ ...finding, text: fixed(() => worded(finding.text)) })),
    bestStage: best?.act?.stage.number ?? null,
    list,
    outreach,
  };
  return study.run('writeResults', parts, { signal });
}
