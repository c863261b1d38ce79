import type { Learner } from '../learners/learner';
import { learners, type LearnerName } from '../learners/registry';
import type { Model } from '../model/model';
import type { Draft } from '../study/recipe/schema';
import { message, type Message } from '../text/message';
import { Problem } from '../text/problem';
import { usesStrategy } from '../variables/settings';
import { decisionSpec } from './decision';
import { fullModel } from './full-model';
import type { Results } from './results';

const LEAST_SHARED_LEAF = 3;

/** Why the decision's model cannot go in a file meant for sharing, if it cannot. */
export function whyNotShareable({ study, decision }: Results): Message | undefined {
  const { method, featureSet, settings, variables } = decisionSpec(study, decision);
  const learner: Learner | undefined = learners[method as LearnerName];
  if (learner?.holdsRows) return message('study.holdsRows', { method: learner.label });
  if (learner?.smallestLeaf && learner.smallestLeaf(settings) < LEAST_SHARED_LEAF)
    return message('study.leavesTooSmall', { method: learner.label, least: LEAST_SHARED_LEAF });
  if (featureSet === 'clusters') return message('study.holdsClusters');
  return usesStrategy(variables, 'pmm') ? message('study.holdsDonors') : undefined;
}

export async function shareableModel(results: Results): Promise<Model<Draft>> {
  const obstacle = whyNotShareable(results);
  if (obstacle) throw new Problem(obstacle);
  return fullModel(results);
}
