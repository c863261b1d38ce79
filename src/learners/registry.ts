import { bart } from './bart';
import { knn } from './knn';
import type { Learner } from './learner';
import { mars } from './mars';
import { naiveBayes } from './naive-bayes';
import { neural } from './neural';
import { pcr } from './pcr';
import { svm } from './svm';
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
  bart,
  pcr,
  svm,
  neural,
  mars,
  knn,
  'naive-bayes': naiveBayes,
};

export type LearnerName = keyof typeof registry;

export const learners = registry as Record<LearnerName, unknown> as Record<LearnerName, Learner>;
