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

/** Where the files said how far a running term had got, next week's files will say it again. */
export const leftOpen = (recipe: Draft, draft: Draft): Draft => ({
  ...recipe,
  terms: recipe.terms?.map((term, t) => (draft.terms?.[t]?.asOf === true ? { ...term, asOf: true } : term)),
});

export const recipeText = (recipe: Draft): string => JSON.stringify(recipe, null, 2);
