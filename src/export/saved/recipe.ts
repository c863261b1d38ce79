import type { DecisionSettings } from '../../results/decision';
import { currentStage } from '../../study/plan';
import type { Draft } from '../../study/recipe/schema';
import type { Study } from '../../study/study';

/** The recipe with every setting resolved. A running term's stage is left open, because it moves each week. */
export function resolvedRecipe(study: Study, settings: DecisionSettings | undefined): Draft {
  const { recipe } = study;
  if (!settings) return recipe;
  return {
    ...recipe,
    decision: { ...settings, stage: currentStage(study) ? recipe.decision?.stage : settings.stage },
  };
}

/** Where the files said how far a running term had got, next week's files will say it again. */
export const leftOpen = (recipe: Draft, draft: Draft): Draft => ({
  ...recipe,
  terms: recipe.terms?.map((term, t) => (draft.terms?.[t]?.asOf === true ? { ...term, asOf: true } : term)),
});

export const recipeText = (recipe: Draft): string => JSON.stringify(recipe, null, 2);
