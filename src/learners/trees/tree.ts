import { clamp } from '../../numeric/summary';
import { message } from '../../text/message';
import type { Learner } from '../learner';
import { averagingRules, centreOf, GREATEST_DEPTH, setTarget } from './averaging';
import { predictEnsemble, type Ensemble } from './ensemble';
import { Grower } from './grow';

type TreeSettings = { depth: number | null; leafSize: number | null };

const DEPTHS = [2, 3, 5, 8];
const LEAF_SIZES = [20, 5];
const LEAST_TUNED_LEAF = 3;

export const tree: Learner<TreeSettings, Ensemble> = {
  label: message('methods.tree'),
  summary: message('methods.treeSummary'),
  opacity: 2,
  cost: (rowCount, columnCount) => 1e-3 + 2e-7 * rowCount * columnCount,
  riskScale: 'probability',
  form: 'trees',
  fields: {
    depth: { label: message('methods.treeDepth'), min: 1, max: GREATEST_DEPTH, whole: true },
    leafSize: { label: message('methods.treeLeafSize'), min: 1, max: 10_000, whole: true },
  },
  defaults: () => ({ depth: null, leafSize: null }),
  tuning: {
    candidates({ rowCount }, _outcome, _weights, given) {
      // A small class could not fill leaves of the usual sizes.
      const sizes = new Set(LEAF_SIZES.map((size) => clamp(Math.ceil(rowCount / 8), LEAST_TUNED_LEAF, size)));
      return (given.depth === null ? DEPTHS : [given.depth]).flatMap((depth) =>
        (given.leafSize === null ? [...sizes] : [given.leafSize]).map((leafSize) => ({ depth, leafSize })),
      );
    },
    innerFolds: () => 3,
  },
  fit(matrix, outcome, weights, { depth, leafSize }, random) {
    const rules = averagingRules(matrix.columns.length, depth ?? GREATEST_DEPTH, leafSize ?? 1);
    const grower = new Grower(matrix, rules, random);
    const centre = centreOf(outcome, weights);
    outcome.values.forEach((value, row) => setTarget(grower, row, value - centre, weights[row]));
    grower.grow(matrix.rowCount);
    return grower.nodes.toEnsemble(centre, 1);
  },
  predict: predictEnsemble,
};
