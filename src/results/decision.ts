import type { ListSettings } from '../decide/settings';
import type { Method } from '../methods/methods';
import { named } from '../roster/columns';
import type { Variable } from '../roster/roster';
import type { BestStage } from '../study/compare/best-stage';
import type { RunSpec } from '../study/fit/spec';
import { currentStage, leadingMethod, riskSpec } from '../study/plan';
import { stated } from '../study/recipe/resolve';
import type { Study } from '../study/study';
import { quotedList } from '../text/message';
import { problem } from '../text/problem';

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

/** The column whose groups a remedy is to treat alike. */
function equalised(study: Study): Variable | undefined {
  const given = study.recipe.decision?.equalise;
  const audited = protectedOf(study);
  if (given === undefined) return audited.find(({ levels }) => levels?.length === 2) ?? audited[0];
  if (!given) return undefined;
  const column = named(audited, given);
  if (column || study.model) return column;
  if (!audited.length) throw problem('study.nothingToEqualise', { column: given });
  throw problem('study.cannotEqualise', {
    column: given,
    columns: quotedList(audited.map(({ name }) => name)),
  });
}

/** Fills in what the recipe leaves to the evidence. `resultsOf` does this once, and everything else is given it. */
export function finishDecision(study: Study, best: BestStage | undefined): DecisionSettings {
  const { recipe, roster } = study;
  const given = stated(recipe.decision);
  const capacity = given.capacity ?? USUAL_SHARE;
  const stage = currentStage(study) ?? (best?.act ?? best?.peak)?.stage ?? roster.stages.at(-1)!;
  return {
    ...USUAL,
    bands: {},
    method: leadingMethod(recipe.methods, best?.series.method),
    stage: stage.number,
    capacityIn: capacity <= 1 ? 'share' : 'students',
    ...given,
    capacity,
    equalise: equalised(study)?.name ?? null,
  };
}

/** The fit behind a decision. */
export function decisionSpec(
  study: Study,
  { method, stage: number }: Pick<DecisionSettings, 'method' | 'stage'>,
): RunSpec {
  const { stages } = study.roster;
  const stage = stages.find((each) => each.number === number);
  if (stage) return riskSpec(study, method, stage);
  throw problem('study.decisionStageGone', {
    stage: number,
    stages: { items: stages.map((each) => String(each.number)) },
  });
}
