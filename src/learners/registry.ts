import type { Learner } from './learner';
import { mean } from './mean';

const registry = {
  mean,
};

export type LearnerName = keyof typeof registry;

export const learners = registry as Record<LearnerName, unknown> as Record<LearnerName, Learner>;
