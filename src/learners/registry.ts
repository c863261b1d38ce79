import type { Learner } from './learner';
import { linear } from './linear';
import { mean } from './mean';

const registry = {
  mean,
  linear,
};

export type LearnerName = keyof typeof registry;

export const learners = registry as Record<LearnerName, unknown> as Record<LearnerName, Learner>;
