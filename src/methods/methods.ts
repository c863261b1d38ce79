import { learners, type LearnerName } from '../learners/registry';
import { auto } from './auto';
import type { MethodEntry } from './method';
import { single } from './single';

export type Method = LearnerName | 'auto';

export const BASELINE = 'mean';

const singles = Object.keys(learners).map((name) => [name, single(name as LearnerName)]);

export const methods: Record<Method, MethodEntry> = {
  auto,
  ...Object.fromEntries(singles),
  [BASELINE]: { ...single(BASELINE), ownFeatureSet: () => 'no-activity' },
};

export const methodNames = Object.keys(methods) as Method[];
