import type { Lot } from '../decide/lottery';
import type { ListSettings } from '../decide/settings';
import type { Method } from '../methods/methods';
import type { Variable } from '../roster/roster';
import { commonestStage } from '../score/own-stage';
import type { BestStage } from '../study/compare/best-stage';
import type { RunSpec } from '../study/fit/spec';
import { currentStage, leadingMethod, riskSpec } from '../study/plan';
import type { Study } from '../study/study';

/** What the project's record has settled about this term's places, by row. */
export interface SoFar {
  /** Those who had been reached when this week's list first appeared. */
  reached: Set<number>;
  lots: Map<number, Lot>;
  /** That of the term's first lottery. */
  seed?: number;
}

export type DecisionSettings = ListSettings & {
  method: Method;
  /** Whether each current student is scored at the latest stage that they have completed. */
  isAtOwnStages: boolean;
  /** Given by `inThisTerm`. Without it, the list is that of a term's first week. */
  soFar?: SoFar;
};

export const atStage = (settings: DecisionSettings, stage: number): DecisionSettings => ({
  ...settings,
  stage,
  isAtOwnStages: false,
});

export const protectedOf = ({ roster }: Pick<Study, 'roster'>): Variable[] =>
  roster.variables.filter(({ isProtected }) => isProtected);

/** Fills in what the recipe leaves to the evidence. `resultsOf` does this once, and everything else is given it. */
export function finishDecision(study: Study, best: BestStage | undefined): DecisionSettings {
  const { recipe, roster } = study;
  const { decision } = recipe;
  const stage = currentStage(study) ?? (best?.act ?? best?.peak)?.stage ?? roster.stages.at(-1)!;
  return {
    ...decision,
    method: decision.method ?? leadingMethod(recipe.methods, best?.series.method),
    stage: decision.stage ?? stage.number,
    isAtOwnStages: decision.stage === undefined && !!commonestStage(roster),
  };
}

/** The fit behind a decision. */
export function decisionSpec(
  study: Study,
  { method, stage: number }: Pick<DecisionSettings, 'method' | 'stage'>,
): RunSpec {
  return riskSpec(
    study,
    method,
    study.roster.stages.find((stage) => stage.number === number)!,
  );
}
