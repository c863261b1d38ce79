import { BASELINE } from '../methods/methods';
import type { Expected, Model } from '../model/model';
import type { Draft } from '../recipe/schema';
import type { Stage } from '../roster/roster';
import { own } from '../roster/settings';
import { canCarry, whyTooSmall } from '../study/share/class-size';
import type { Measured } from '../study/share/expected';
import type { SharedStages } from '../study/share/jobs';
import { sharedScale } from '../study/share/scale';
import type { FairnessSpec, SharingSpec } from '../study/share/spec';
import { testedSplits } from '../study/fits';
import { riskSpec } from '../study/plan';
import type { Study } from '../study/study';
import type { Message } from '../text/message';
import { Problem } from '../text/problem';
import { decisionSpec } from './decision';
import { modelOf } from './full-model';
import { expectedOf } from './listing';
import type { Results } from './results';

/** The model that is fit to share, and what it gives up for that. */
export interface Sharing {
  model: Model;
  /** For each stage, the held-out figures of this model and, where the study has them, of the full one. */
  stages: { stage: Stage; isChosen: boolean; shared: Measured; full?: Expected }[];
  /** Whether the decision has a fairness remedy that the class is too small for the model to carry. */
  dropsRemedy: boolean;
}

export const whyNotShareable = ({ study: { roster, recipe } }: Pick<Results, 'study'>): Message | undefined =>
  whyTooSmall(roster, recipe);

function fairnessOf({ decision }: Results): FairnessSpec | undefined {
  const { remedy, equalise, aim, bands } = decision;
  if (remedy === 'none' || !equalise) return undefined;
  return { remedy, equalise, aim, cuts: own(bands, equalise), list: decision };
}

export function sharingSpec(results: Results): SharingSpec {
  const { study, decision } = results;
  const { roster, recipe } = study;
  const { seed, validation, variables, outcome } = recipe;
  const declinesActivity =
    decision.method !== BASELINE && decisionSpec(study, decision).featureSet === 'no-activity';
  const fairness = fairnessOf(results);
  return {
    seed,
    validation,
    variables,
    featureSet: roster.activity && !declinesActivity ? 'habits' : 'no-activity',
    passMark: outcome.passMark,
    fairness: fairness && canCarry(roster, recipe, fairness) ? fairness : undefined,
  };
}

/** Rough seconds for one student at one stage of one fit. */
const COST = 1e-5;

function sharedStages(study: Study, spec: SharingSpec, signal?: AbortSignal): Promise<SharedStages> {
  const { ids, stages } = study.roster;
  return study.cache.shared(['shared', spec], signal, async (wanted) => {
    const options = { signal: wanted, cost: COST * ids.length * stages.length };
    const splits = await testedSplits(study, wanted);
    const folds = await Promise.all(splits.map((split) => study.run('testShared', { spec, split }, options)));
    return study.run('finishShared', { spec, folds }, options);
  });
}

/** Which method did best, and how it was set, are left out: they rest on the outcomes, and say nothing of this model. */
function sharedSettings(settings: Draft, { featureSet, fairness }: SharingSpec): Draft {
  const { outcome, decision } = settings;
  return {
    ...settings,
    outcome: outcome && { ...outcome, scale: sharedScale(outcome.scale) },
    methods: ['linear', BASELINE],
    settings: undefined,
    rules: undefined,
    featureSets: [featureSet],
    decision: { ...decision, method: 'linear', remedy: fairness?.remedy ?? 'none' },
  };
}

export async function sharingOf(results: Results, signal?: AbortSignal): Promise<Sharing> {
  const obstacle = whyNotShareable(results);
  if (obstacle) throw new Problem(obstacle);
  const { study, evidence, decision } = results;
  const spec = sharingSpec(results);
  const { stages, measured } = await sharedStages(study, spec, signal);
  const model = modelOf(results, stages);
  return {
    model: { ...model, settings: sharedSettings(model.settings, spec) },
    stages: study.roster.stages.map((stage, i) => ({
      stage,
      isChosen: stage.number === decision.stage,
      shared: measured[i],
      full: expectedOf(study, evidence, riskSpec(study, decision.method, stage)),
    })),
    dropsRemedy: !!fairnessOf(results) && !spec.fairness,
  };
}

export const shareableModel = async (results: Results): Promise<Model> => (await sharingOf(results)).model;
