import type { FeatureSetName } from '../features/sets';
import { BASELINE, methods, type Method } from '../methods/methods';
import { runningTermOf, stagesOffered } from '../roster/reached';
import type { Roster, Stage } from '../roster/roster';
import { commonestStage, lastSemesterOfAll } from '../score/own-stage';
import type { RunSpec } from './fit/spec';
import { settingsOf } from '../recipe/complete';
import type { Study } from './study';

type Planned = Pick<Study, 'roster' | 'recipe'>;

function setsFor({ roster, recipe }: Planned, method: Method): FeatureSetName[] {
  if (!roster.activity) return ['no-activity'];
  const own = methods[method].ownFeatureSet?.(roster);
  return own ? [own] : recipe.featureSets;
}

/** The fit of a method at a stage under the recipe, on its first feature set unless another is given. */
export function specOf(
  study: Planned,
  method: Method,
  stage: Stage,
  featureSet = setsFor(study, method)[0],
): RunSpec {
  const { roster, recipe } = study;
  return {
    method,
    stage,
    featureSet,
    seed: recipe.seed,
    validation: recipe.validation,
    settings: settingsOf(method, recipe, roster),
    variables: recipe.variables,
    balanceClasses: roster.outcome.kind === 'risk' && recipe.classWeights === 'balanced',
    wantsHeldOut: methods[method].choosesMembers,
  };
}

/** The fit behind a list. A mark needs held-out errors to give a risk of failing. */
export function riskSpec(study: Planned, method: Method, stage: Stage): RunSpec {
  const spec = specOf(study, method, stage);
  return study.roster.outcome.kind === 'mark' ? { ...spec, wantsHeldOut: true } : spec;
}

/** The last stage that the latest running term has completed, or that most current students have. */
export function currentStage({ roster }: Pick<Study, 'roster'>): Stage | undefined {
  return runningTermOf(roster)
    ? stagesOffered(roster).at(-1)
    : (commonestStage(roster) ?? lastSemesterOfAll(roster));
}

/** The method to go by: one that owes nothing to hindsight, or else the best, or before that is known the first. */
export function leadingMethod(studied: Method[], best?: Method): Method {
  const first = studied.find((method) => method !== BASELINE);
  return studied.find((method) => methods[method].choosesMembers) ?? best ?? first ?? BASELINE;
}

/** The stage that the list will be for or, with no current students, the last at which help can still work. */
export function neededStage(study: Planned): Stage {
  const { decision, bestStage } = study.recipe;
  const { stages } = study.roster;
  const number = decision?.stage ?? currentStage(study)?.number ?? bestStage.last;
  return stages.find((stage) => stage.number === number) ?? stages.at(-1)!;
}

/** The list's method, unless that waits on the comparison of methods. */
function settledMethod({ decision, methods: studied }: Planned['recipe']): Method | undefined {
  const rivals = studied.filter((method) => method !== BASELINE);
  const isSettled = rivals.length < 2 || rivals.some((method) => methods[method].choosesMembers);
  return decision?.method ?? (isSettled ? leadingMethod(studied) : undefined);
}

/** Whether the list is known to rest on a run, whose predictor is then sure to be wanted. */
export const isListed = (study: Planned, { method, stage }: RunSpec): boolean =>
  method === settledMethod(study.recipe) && stage.number === neededStage(study).number;

/** Which runs give the first answer: the baseline's and those of the list's method, at the stage that is needed. */
export function firstWanted(study: Planned): (spec: RunSpec) => boolean {
  const { number } = neededStage(study);
  return (spec) => (spec.method === BASELINE && spec.stage.number === number) || isListed(study, spec);
}

/** Rough seconds for one fold. */
export function costOf(roster: Roster, { method, stage, featureSet, settings }: RunSpec): number {
  const lastDay = Math.max(1, roster.stages.at(-1)!.endDay);
  const opened = ((roster.activity?.resources.length ?? 0) * Math.max(0, stage.endDay)) / lastDay;
  const perResource =
    { weekly: stage.endDay / 14, cumulative: 2, clusters: 2, behaviour: 2 }[featureSet as string] ?? 0;
  const columns = roster.variables.reduce(
    (count, { use, levels }) => count + (use === 'predictor' ? Math.min(30, levels?.length ?? 1) : 0),
    10 + opened * perResource,
  );
  const { cost } = methods[method];
  return roster.ids.length * columns * 1e-8 + cost(roster.ids.length, columns, roster.outcome.kind, settings);
}

/** Every run of the study, cheap methods first. The baseline is always among them. */
export function planStudy(study: Planned): RunSpec[] {
  const { roster, recipe } = study;
  if (recipe.isBySigns) return [];
  const curves = [...new Set<Method>([BASELINE, ...recipe.methods])].flatMap((method) =>
    setsFor(study, method).map((set) => roster.stages.map((stage) => specOf(study, method, stage, set))),
  );
  const cost = (curve: RunSpec[]): number => costOf(roster, curve.at(-1)!);
  return curves.sort((a, b) => cost(a) - cost(b)).flat();
}

const MOST_FOLDS_GUESSED = 10;

/** Rough seconds of work in a study, before its folds are known. */
export function secondsFor(study: Planned): number {
  const { cohortColumn, folds = MOST_FOLDS_GUESSED } = study.recipe.validation;
  return (
    planStudy(study).reduce((total, spec) => total + costOf(study.roster, spec), 0) *
    (cohortColumn ? 2 : folds + 1)
  );
}
