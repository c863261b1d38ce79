import { bestStage, type BestStage } from '../study/compare/best-stage';
import type { Evidence } from '../study/conduct';
import type { Study } from '../study/study';
import { finishDecision, type DecisionSettings } from './decision';
import { specsBehind } from './risks';

/** A study with what it has found. The steps, lists, reports and saved files are all made from this. */
export interface Results {
  study: Study;
  evidence: Evidence;
  /** None where no method has been measured against the baseline. */
  best?: BestStage;
  decision: DecisionSettings;
}

/** It does no work, so a host calls it again with the same evidence whenever a setting changes that no fit reads. */
export function resultsOf(study: Study, evidence: Evidence): Results {
  const best = bestStage(evidence.comparisons, study.recipe.bestStage);
  return { study, evidence, best, decision: finishDecision(study, best) };
}

/** Whether the decision's method could not be fitted at a stage that it needs, so that there is no list. */
export function decisionFailed({ study, evidence, decision }: Results): boolean {
  const stages = specsBehind(study, decision).map(({ stage }) => stage.number);
  return evidence.failures.some(
    ({ spec }) => spec.method === decision.method && stages.includes(spec.stage.number),
  );
}
