import type { Learner } from './learner';
import { linear } from './linear';
import { mean } from './mean';
import { boosting } from './trees/boosting';
import { forest } from './trees/forest';
import { tree } from './trees/tree';

const registry = {
  mean,
  linear,
  tree,
  forest,
  boosting,
};

export type LearnerName = keyof typeof registry;

export const learners = registry as Record<LearnerName, unknown> as Record<LearnerName, Learner>;
