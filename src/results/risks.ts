// The risks behind a list, from one stage or from each student's own.
import { blanks, rowsWhere } from '../numeric/rows';
import { improvement } from '../roster/direction';
import type { Orders } from '../score/listing';
import { allowingForStay, likeTheListNow, stagesReachedNow } from '../score/own-stage';
import { atRiskOf } from '../score/risks';
import { hasOutcome } from '../score/rows';
import type { RunSpec } from '../study/fit/spec';
import { risksOfRun, runOf, type Run } from '../study/runs';
import type { Study } from '../study/study';
import { decisionSpec, type DecisionSettings } from './decision';

export interface Risks extends Orders {
  /** That of the decision's stage. */
  run: Run;
  /** All that gave anyone a risk, and each row's place among them; −1 for a row with none. */
  runs: Run[];
  runOf: Int32Array;
  risks: Float64Array;
  /** What puts students in order, the highest first, before any remedy. */
  scores: Float64Array;
  atRisk: Float64Array;
}

export type RiskSettings = Pick<DecisionSettings, 'method' | 'stage' | 'isAtOwnStages'>;

export const runBehind = ({ runs, runOf: places }: Risks, row: number): Run => runs[places[row]];

export function ordersOf(
  study: Study,
  scores: Float64Array,
  risks: Float64Array,
  signal?: AbortSignal,
): Promise<Orders> {
  const { seed, outcome } = study.recipe;
  return study.run('orderStudents', { scores, risks, seed, passMark: outcome.passMark }, { signal });
}

/** The decision's own first. */
export function specsBehind(study: Study, settings: RiskSettings): RunSpec[] {
  const { roster } = study;
  const reached = settings.isAtOwnStages ? stagesReachedNow(roster).map(({ stage }) => stage.number) : [];
  return [...new Set([settings.stage, ...reached])].map((stage) =>
    decisionSpec(study, { ...settings, stage }),
  );
}

/** With one row for each student, those with an outcome are tested at the decision's stage. */
function placesOfRuns(
  { roster }: Study,
  runs: Run[],
  isAtOwnStages: boolean,
  atRisk: Float64Array,
): Int32Array {
  const { progress, ids } = roster;
  const places = Int32Array.from(ids, (_, row) => {
    const isAtOwn = isAtOwnStages && (progress!.byTerm || !hasOutcome(roster, row));
    const place = isAtOwn ? runs.findIndex(({ spec }) => spec.stage.number === progress!.stage[row]) : 0;
    return Number.isNaN(runs[place]?.predictions[row] ?? NaN) ? -1 : place;
  });
  if (!isAtOwnStages || !progress!.byTerm) return places;
  const tested = rowsWhere(ids.length, (row) => places[row] >= 0 && hasOutcome(roster, row));
  const kept = new Set(likeTheListNow(roster, tested, atRisk));
  for (const row of tested) if (!kept.has(row)) places[row] = -1;
  return places;
}

/** Each row's value from its own run. */
export function byOwnRun(places: Int32Array, byRun: Float64Array[]): Float64Array {
  return blanks(places.length).map((_, row) => byRun[places[row]]?.[row] ?? NaN);
}

/**
 * Within one fit, a mark's risks are in the order of its predictions. Each fold has a calibration of its own, so the
 * risks of several would make the tested list a little worse than any real one.
 */
function scoresOf({ roster }: Study, runs: Run[], risks: Float64Array): Float64Array {
  if (roster.outcome.kind === 'risk' || runs.length > 1 || roster.progress) return risks;
  return runs[0].predictions.map((mark) => -improvement(roster, mark));
}

export function baseRisks(study: Study, settings: RiskSettings, signal?: AbortSignal): Promise<Risks> {
  const { roster } = study;
  const specs = specsBehind(study, settings);
  const { passMark } = study.recipe.outcome;
  return study.cache.remembered(['risks', specs, passMark, settings.isAtOwnStages], async () => {
    const runs = await Promise.all(specs.map((spec) => runOf(study, spec, signal)));
    const atRisk = atRiskOf(roster, passMark);
    const places = placesOfRuns(study, runs, settings.isAtOwnStages, atRisk);
    const byRun = runs.map((run) => risksOfRun(study, run));
    const risks = allowingForStay(roster, byOwnRun(places, byRun));
    const scores = scoresOf(study, runs, risks);
    return {
      run: runs[0],
      runs,
      runOf: places,
      risks,
      scores,
      atRisk,
      ...(await ordersOf(study, scores, risks, signal)),
    };
  });
}
