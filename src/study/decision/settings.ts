import type { ListSettings } from '../../decide/settings';
import type { Stage, Variable } from '../../roster/roster';
import { named } from '../../roster/columns';
import { listed, quoted } from '../../text/format';
import { Problem } from '../../text/problem';
import { bestStage } from '../compare/best-stage';
import type { Evidence } from '../conduct';
import type { RunSpec } from '../fit/fit';
import { BASELINE, type Method } from '../methods';
import { specOf } from '../plan';
import { stated } from '../recipe/resolve';
import type { Study } from '../runner';

export type DecisionSettings = ListSettings & { method: Method };

/** A starting point, in any currency. The page asks for the user's own. */
const USUAL = {
  cutoff: 'capacity',
  benefit: 2000,
  successRate: 0.3,
  contactCost: 100,
  currency: '',
  remedy: 'none',
  aim: 'recall',
} as const;
const USUAL_SHARE = 0.2;

export const protectedOf = ({ roster }: Pick<Study, 'roster'>): Variable[] =>
  roster.variables.filter(({ isProtected }) => isProtected);

/** The last stage that the latest running term has completed. */
export function currentStage({ roster }: Pick<Study, 'roster'>): Stage | undefined {
  const running = roster.terms.findLast(({ daysCovered }) => daysCovered < Infinity);
  return running && roster.stages.findLast(({ endDay }) => endDay <= running.daysCovered);
}

export function decisionSettings(study: Study, { comparisons }: Evidence): DecisionSettings {
  const { recipe, roster } = study;
  const given = stated(recipe.decision);
  const best = bestStage(comparisons, recipe.bestStage);
  const capacity = given.capacity ?? USUAL_SHARE;
  const audited = protectedOf(study);
  const usual = audited.find(({ levels }) => levels?.length === 2) ?? audited[0];
  const equalise =
    given.equalise === undefined
      ? usual
      : given.equalise === null
        ? undefined
        : named(audited, given.equalise);
  if (given.equalise && !equalise && !roster.saved) {
    throw new Problem(
      `The decision is to equalise ${quoted(given.equalise)}, which is not a protected column. Choose ${listed(audited.map(({ name }) => quoted(name))) || 'protected columns first'}.`,
    );
  }
  return {
    ...USUAL,
    bands: {},
    method: recipe.methods.includes('auto')
      ? 'auto'
      : (best?.series.method ?? recipe.methods.find((method) => method !== BASELINE) ?? BASELINE),
    stage: (currentStage(study) ?? (best?.act ?? best?.peak)?.stage ?? roster.stages.at(-1)!).number,
    capacityIn: capacity <= 1 ? 'share' : 'students',
    ...given,
    capacity,
    equalise: equalise?.name ?? null,
  };
}

/** The fit behind a decision. A mark needs held-out errors to give a risk of failing. */
export function decisionSpec(
  study: Study,
  { method, stage: number }: Pick<DecisionSettings, 'method' | 'stage'>,
): RunSpec {
  const { stages, outcome } = study.roster;
  const stage = stages.find((each) => each.number === number);
  if (!stage)
    throw new Problem(
      `The decision is set for stage ${number}, which is not studied. Choose ${listed(stages.map((each) => String(each.number)))}.`,
    );
  const spec = specOf(study, method, stage);
  return outcome.kind === 'mark' ? { ...spec, wantsHeldOut: true } : spec;
}
