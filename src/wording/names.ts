import type { Remedy } from '../decide/settings';
import { featureSets } from '../features/sets';
import { methods, type Method } from '../methods/methods';
import type { FollowUp } from '../roster/history-settings';
import { spanOf } from '../roster/span';
import type { Use, Variable } from '../roster/roster';
import type { Score } from '../study/jobs/compare/scores';
import type { Series } from '../study/series';
import type { OutcomeSettings } from '../roster/settings';
import type { Study } from '../study/study';
import type { Text } from '../text/message';
import { say, worded } from '../text/say';

export const namesFeatures = ({ roster, recipe }: Study, method: Method): boolean =>
  !methods[method].ownFeatureSet && !!roster.activity && recipe.featureSets.length > 1;

/** A method's name, with its feature set where the study has several. */
export function seriesName(study: Study, { method, featureSet }: Series): string {
  const { label } = methods[method];
  if (!namesFeatures(study, method)) return worded(label);
  return say('models.series', { method: label, features: featureSets[featureSet].label });
}

/** "dropped out", as in "students who dropped out". It may be the user's own words. */
export function outcomeWords({
  recipe,
}: {
  recipe: { outcome: OutcomeSettings; followUp?: FollowUp };
}): string {
  const { name, event = 'atRisk' } = recipe.outcome;
  const { horizon, stays } = recipe.followUp ?? {};
  const happened = name ?? say(`data.event.${event}`);
  return horizon ? say('history.within', { happened, span: spanName(horizon, stays!) }) : happened;
}

export const spanName = (terms: number, stays: NonNullable<FollowUp['stays']>): string =>
  worded(spanOf(terms, stays));

/** "Gender: Female". */
export const qualifiedName = (label: Text, name: Text): string => say('tables.qualified', { label, name });

const STANDINGS = { best: 'models.best', tied: 'models.tied', behind: 'models.behind' } as const;

export const standingName = (standing: Score['standing']): string => say(STANDINGS[standing]);

const REMEDIES = {
  none: 'fairness.noRemedy',
  'group-cutoffs': 'fairness.groupCutoffs',
  reduction: 'fairness.reduction',
} as const;

export const remedyName = (remedy: Remedy): string => say(REMEDIES[remedy]);

const USES = {
  predictor: 'variables.usePredictor',
  protected: 'variables.useProtected',
  shown: 'variables.useShown',
  undated: 'variables.useUndated',
  date: 'variables.useDate',
  ignored: 'variables.useIgnored',
  design: 'variables.useDesign',
  outreach: 'effect.use',
} as const;

export const useName = (use: Use): string => say(USES[use]);

const TYPES = {
  number: 'variables.typeNumber',
  category: 'variables.typeCategory',
  date: 'variables.typeDate',
} as const;

export const typeName = (type: Variable['type']): string => say(TYPES[type]);
