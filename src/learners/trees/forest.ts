import type { Matrix } from '../../numeric/matrix';
import type { Outcome, OutcomeKind } from '../../numeric/outcome';
import type { Random } from '../../numeric/random';
import { sum, weightedMean } from '../../numeric/summary';
import { message } from '../../text/message';
import type { Learner } from '../learner';
import { averagingRules, centreOf, GREATEST_DEPTH, setTarget } from './averaging';
import { addTree, predictEnsemble, type Ensemble } from './ensemble';
import { Grower, type GrowthRules } from './grow';

type ForestSettings = {
  trees: number;
  /** Left open, a third of the columns for a mark and their square root for a risk. */
  columnShare: number | null;
  leafSize: number | null;
  splitSize: number;
  /** Left open, there is no limit. */
  depth: number | null;
  splitRule: string;
  sampling: string;
};

/** What the automatic blend sets besides, for speed: the bins of a column, and how many rows a tree draws. */
type Shortcuts = { bins?: number; draws?: number };

const USUAL_TREES = { mark: 100, risk: 300 };
const LEAF_SIZES = [5, 1];
const USUAL_MOST_NODES = 200;

function columnsTried(columnCount: number, share: number | null, kind: OutcomeKind): number {
  const usual = kind === 'mark' ? columnCount / 3 : Math.sqrt(columnCount);
  return Math.max(1, Math.floor(share === null ? usual : share * columnCount + 1e-9));
}

function rulesOf(columnCount: number, kind: OutcomeKind, settings: ForestSettings & Shortcuts): GrowthRules {
  return {
    ...averagingRules(columnCount, settings.depth ?? GREATEST_DEPTH, settings.leafSize ?? 1),
    stopWeight: settings.splitSize > 2 ? settings.splitSize - 1 : 0,
    columnsPerSplit: columnsTried(columnCount, settings.columnShare, kind),
    bins: settings.bins,
    randomThresholds: settings.splitRule === 'random',
  };
}

/** Breiman (2001). `leftOut` gathers each tree's centred prediction for the rows outside its sample. */
function growForest(
  matrix: Matrix,
  outcome: Outcome,
  weights: Float64Array,
  settings: ForestSettings & Shortcuts,
  random: Random,
  leftOut?: { totals: Float64Array; votes: Int32Array },
): Ensemble {
  const { rowCount, columns } = matrix;
  const room = settings.trees * Math.min(rowCount, USUAL_MOST_NODES);
  const grower = new Grower(matrix, rulesOf(columns.length, outcome.kind, settings), random, room);
  const { nodes, rows } = grower;
  const centre = centreOf(outcome, weights);
  const copies = new Int32Array(rowCount);
  const { draws = rowCount } = settings;
  const repeats = Number(settings.sampling === 'bootstrap');
  for (let tree = 0; tree < settings.trees; tree++) {
    copies.fill(0);
    for (let draw = 0; draw < draws; draw++) {
      const row = random.integer(rowCount);
      copies[row] = 1 + repeats * copies[row];
    }
    let size = 0;
    for (let row = 0; row < rowCount; row++) {
      setTarget(grower, row, outcome.values[row] - centre, copies[row] * weights[row]);
      rows[size] = row;
      size += -copies[row] >>> 31;
    }
    const root = grower.grow(size);
    if (!leftOut) continue;
    size = 0;
    for (let row = 0; row < rowCount; row++) {
      const isOut = (copies[row] - 1) >>> 31;
      rows[size] = row;
      size += isOut;
      leftOut.votes[row] += isOut;
    }
    addTree(nodes, root, columns, rows, 0, size, leftOut.totals);
  }
  return nodes.toEnsemble(centre, settings.trees);
}

export const forest: Learner<ForestSettings, Ensemble> = {
  label: message('methods.forest'),
  summary: message('methods.forestSummary'),
  opacity: 6,
  cost: (rowCount, columnCount, kind, { trees }) =>
    (trees / USUAL_TREES[kind]) *
    rowCount *
    Math.log2(rowCount + 1) *
    (kind === 'mark' ? 1e-6 + 1e-7 * columnCount : 2e-6 * Math.sqrt(columnCount)),
  riskScale: 'probability',
  form: 'trees',
  fields: {
    trees: { label: message('methods.forestTrees'), min: 1, max: 5000, whole: true },
    columnShare: { label: message('methods.forestColumnShare'), min: 0.001, max: 1 },
    leafSize: { label: message('methods.forestLeafSize'), min: 1, max: 10_000, whole: true },
    splitSize: { label: message('methods.forestSplitSize'), min: 2, max: 10_000, whole: true },
    depth: { label: message('methods.forestDepth'), min: 1, max: GREATEST_DEPTH, whole: true },
    splitRule: { label: message('methods.forestSplitRule'), options: ['best', 'random'] },
    sampling: { label: message('methods.forestSampling'), options: ['bootstrap', 'distinct'] },
  },
  defaults: (kind) =>
    kind === 'mark'
      ? {
          trees: USUAL_TREES.mark,
          columnShare: null,
          leafSize: 1,
          splitSize: 6,
          depth: null,
          splitRule: 'best',
          sampling: 'bootstrap',
        }
      : {
          trees: USUAL_TREES.risk,
          columnShare: null,
          leafSize: null,
          splitSize: 2,
          depth: 12,
          splitRule: 'best',
          sampling: 'bootstrap',
        },
  tuning: {
    candidates: (_matrix, _outcome, _weights, given) =>
      given.leafSize === null ? LEAF_SIZES.map((leafSize) => ({ ...given, leafSize })) : [given],
    innerFolds: () => 3,
  },
  fit: growForest,
  fitWithHeldOut(matrix, outcome, weights, settings, random) {
    const totals = new Float64Array(matrix.rowCount);
    const votes = new Int32Array(matrix.rowCount);
    const model = growForest(matrix, outcome, weights, settings, random, { totals, votes });
    const average = weightedMean(outcome.values, weights);
    const totalWeight = sum(weights);
    // With very few trees a row can be in every sample. It then gets the average of the other rows.
    const averageWithout = (row: number): number =>
      (average * totalWeight - weights[row] * outcome.values[row]) / (totalWeight - weights[row] || 1);
    return {
      model,
      heldOut: totals.map((total, row) =>
        votes[row] ? model.base + total / votes[row] : averageWithout(row),
      ),
    };
  },
  predict: predictEnsemble,
};
