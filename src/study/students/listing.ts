import { metricsFor } from '../../evaluate/metrics';
import { Random } from '../../numeric/random';
import type { Rows } from '../../numeric/rows';
import type { Stage } from '../../roster/roster';
import { beatsBaseline } from '../compare/best-stage';
import type { Evidence } from '../conduct';
import { baseRisks, contactList, type ContactList } from '../decision/lists';
import type { DecisionSettings } from '../decision/settings';
import type { RunSpec } from '../fit/fit';
import { savedStage, type Expected } from '../fit/saved';
import type { Study } from '../runner';
import { predictorOf, sameSeries, type Run } from '../runs';
import type { Differences } from './differences';

export interface Listing extends ContactList {
  /** The run of the stage before. */
  earlier?: Run;
}

export async function listingOf(
  study: Study,
  settings: DecisionSettings,
  signal?: AbortSignal,
): Promise<Listing> {
  const before = study.roster.stages.findLast(({ number }) => number < settings.stage);
  const [list, earlier] = await Promise.all([
    contactList(study, settings, undefined, signal),
    before && baseRisks(study, { ...settings, stage: before.number }, signal),
  ]);
  return { ...list, earlier: earlier?.run };
}

/** Those on the list first, and within each part the highest base risk first. */
export function inListOrder({ flagged, risks }: ContactList, rows: Rows): Rows {
  return rows.toSorted((a, b) => flagged[b] - flagged[a] || risks[b] - risks[a]);
}

/** The error to expect of a run, from held-out students: this study's, or those behind the saved model. */
export function expectedOf(
  { roster }: Study,
  { comparisons }: Evidence,
  spec: RunSpec,
): Expected | undefined {
  if (roster.saved) return savedStage(roster, spec.stage).expected;
  const comparison = comparisons.find(({ stage }) => stage.number === spec.stage.number);
  const score = comparison?.scores.find((each) => sameSeries(each, spec));
  const name = metricsFor[roster.outcome.kind].curve;
  return (
    score && {
      students: comparison!.students,
      figure: score.figures[name]!,
      baseline: comparison!.scores[0].figures[name]!.estimate,
      beatsBaseline: beatsBaseline(score),
    }
  );
}

export async function differencesOf(
  study: Study,
  { run: { spec, folds }, waiting }: ContactList,
  signal?: AbortSignal,
): Promise<Differences> {
  // The last fold is the one that scores those who are waiting for an outcome.
  const predictor = await predictorOf(study, spec, folds.at(-1)!, signal);
  return study.run('differences', { predictor, stage: spec.stage, rows: waiting }, { signal });
}

export function runsByStage(study: Study, settings: DecisionSettings, signal?: AbortSignal): Promise<Run[]> {
  const runOf = async ({ number }: Stage): Promise<Run> =>
    (await baseRisks(study, { ...settings, stage: number }, signal)).run;
  return Promise.all(study.roster.stages.map(runOf));
}

export function nameOf({ roster: { identity, ids } }: Pick<Study, 'roster'>, row: number): string {
  return identity.find(({ kind, values }) => kind === 'name' && values[row])?.values[row] ?? ids[row];
}

const MOST_IN_OVERVIEW = 500;

/** The students behind the overview of reasons: all who have a prediction, or a seeded sample whose size is stated. */
export function overviewRows({ recipe }: Study, { tested, waiting }: ContactList): number[] {
  const rows = [...waiting, ...tested].sort((a, b) => a - b);
  return new Random(recipe.seed, 'overview').shuffle(rows).slice(0, MOST_IN_OVERVIEW);
}
