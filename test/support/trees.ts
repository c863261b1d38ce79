import { boosting } from '../../src/learners/trees/boosting';
import { tree } from '../../src/learners/trees/tree';
import { Random } from '../../src/numeric/random';
import { referenceClass } from './learners';

/** One fit with no tuning, at the defaults but for the settings given. */
export const fitted = (learner, data, settings = {}, seed = 1) =>
  learner.fit(...data, { ...learner.defaults(data[1].kind), ...settings }, new Random(seed));

/** The models of test/reference/trees.py, and the students that it predicts. */
export function referenceModel(method, kind) {
  const { data, unseen } = referenceClass(kind, { weighted: true });
  const leafWeight = kind === 'mark' ? 6 : 2;
  const model =
    method === 'tree'
      ? fitted(tree, data, { depth: 4, leafSize: 10 })
      : fitted(boosting, data, { rounds: 8, rate: 0.3, depth: 3, penalty: 2, leafWeight });
  return { model, unseen };
}
