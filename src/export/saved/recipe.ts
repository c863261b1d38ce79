import type { Evidence } from '../../study/conduct';
import { currentStage, decisionSettings } from '../../study/decision/settings';
import type { Draft } from '../../study/recipe/schema';
import type { Study } from '../../study/runner';

/** The recipe with every setting resolved. A running term's stage is left open, because it moves each week. */
export function resolvedRecipe(study: Study, evidence: Evidence | undefined): Draft {
  const { recipe } = study;
  if (!evidence) return recipe;
  const settings = decisionSettings(study, evidence);
  return {
    ...recipe,
    decision: { ...settings, stage: currentStage(study) ? recipe.decision?.stage : settings.stage },
  };
}

export const recipeText = (recipe: Draft): string => JSON.stringify(recipe, null, 2);
