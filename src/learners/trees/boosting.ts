import { logit } from '../../numeric/logistic';
import type { Matrix } from '../../numeric/matrix';
import type { Outcome } from '../../numeric/outcome';
import type { Random } from '../../numeric/random';
import type { Rows } from '../../numeric/rows';
import { clamp, weightedMean } from '../../numeric/summary';
import { message } from '../../text/message';
import type { Learner } from '../learner';
import { setTarget } from './averaging';
import { eachLeaf, predictEnsemble, type Ensemble } from './ensemble';
import { Grower, onGrid, type GrowthRules } from './grow';

type BoostingSettings = {
  /** Left open: for a mark, the square root of the number of columns; for a risk, tuned. */
  rounds: number | null;
  rate: number;
  depth: number | null;
  rowShare: number;
  columnShare: number;
  penalty: number;
  leafWeight: number;
};

const DEPTHS = [2, 3, 5];
const RISK_ROUNDS = [50, 100, 200, 300];
const LEAST_RISK = 1e-6;
const GREATEST_ODDS = 1e100;

const usualRounds = (matrix: Matrix): number => Math.max(1, Math.ceil(Math.sqrt(matrix.columns.length)));

function rulesOf(columnCount: number, settings: BoostingSettings): GrowthRules {
  const columns = Math.min(columnCount, Math.max(1, Math.floor(settings.columnShare * columnCount + 1e-9)));
  return {
    depth: settings.depth ?? 3,
    leafWeight: settings.leafWeight,
    leafRows: 1,
    stopWeight: 0,
    penalty: settings.penalty,
    rate: settings.rate,
    columnsPerTree: columns,
    columnsPerSplit: columns,
    randomThresholds: false,
  };
}

/** Puts a sample of the rows first and the others after it, and gives its size. It is never empty. */
function sampleRows(rows: Rows, share: number, random: Random): number {
  let size = 0;
  for (let row = 0, last = rows.length; row < rows.length; row++) {
    rows[share === 1 || random.uniform() < share ? size++ : --last] = row;
  }
  return size || sampleRows(rows, 1, random);
}

/** The current fit of each training row, and its derivatives in the grower. */
interface Loss {
  base: number;
  /** Adds a leaf's value to the fit of some of the grower's rows. */
  add(value: number, start: number, end: number): void;
}

function squaredLoss(grower: Grower, outcomes: Float64Array, weights: Float64Array): Loss {
  const base = weightedMean(outcomes, weights);
  const residuals = outcomes.map((outcome) => outcome - base);
  const { rows } = grower;
  return {
    base,
    add(value, start, end) {
      for (let i = start; i < end; i++) {
        const row = rows[i];
        setTarget(grower, row, (residuals[row] -= value), weights[row]);
      }
    },
  };
}

/** Holds odds, not log-odds, so that there is one exponential for each leaf and none for each row. */
function logisticLoss({ rows, derivatives }: Grower, outcomes: Float64Array, weights: Float64Array): Loss {
  const base = logit(clamp(weightedMean(outcomes, weights), LEAST_RISK, 1 - LEAST_RISK));
  const odds = new Float64Array(outcomes.length).fill(Math.exp(base));
  return {
    base,
    add(value, start, end) {
      const factor = Math.min(Math.exp(value), GREATEST_ODDS);
      for (let i = start; i < end; i++) {
        const row = rows[i];
        const raised = odds[row] * factor;
        odds[row] = raised < GREATEST_ODDS ? raised : GREATEST_ODDS;
        const safe = 1 / (1 + raised);
        const risk = raised * safe;
        derivatives[2 * row] = weights[row] * (outcomes[row] - risk);
        derivatives[2 * row + 1] = onGrid(weights[row] * risk * safe);
      }
    },
  };
}

/** Chen and Guestrin (2016). Gives the model as it stands after each of the given numbers of rounds. */
function boost(
  matrix: Matrix,
  outcome: Outcome,
  weights: Float64Array,
  settings: BoostingSettings,
  stops: number[],
  random: Random,
): Map<number, Ensemble> {
  const { rowCount, columns } = matrix;
  const grower = new Grower(matrix, rulesOf(columns.length, settings), random);
  const { nodes, rows, leaves } = grower;
  const loss = (outcome.kind === 'mark' ? squaredLoss : logisticLoss)(grower, outcome.values, weights);
  loss.add(0, 0, rowCount);
  const models = new Map<number, Ensemble>();
  for (let round = 1, last = Math.max(...stops); round <= last; round++) {
    const size = sampleRows(rows, settings.rowShare, random);
    const root = grower.grow(size);
    for (let place = 0; place < 3 * grower.leafCount; place += 3) {
      loss.add(nodes.value[leaves[place]], leaves[place + 1], leaves[place + 2]);
    }
    if (size < rowCount) eachLeaf(nodes, root, columns, rows, size, rowCount, loss.add);
    if (stops.includes(round)) models.set(round, nodes.toEnsemble(loss.base, 1));
  }
  return models;
}

/** Candidates that differ only in their rounds are stages of one run. */
function fitAll(
  matrix: Matrix,
  outcome: Outcome,
  weights: Float64Array,
  candidates: BoostingSettings[],
  random: Random,
): Ensemble[] {
  const rounds = candidates.map((settings) => settings.rounds ?? usualRounds(matrix));
  const names = candidates.map((settings) => JSON.stringify({ ...settings, rounds: null }));
  const runs = new Map<string, Map<number, Ensemble>>();
  return candidates.map((settings, i) => {
    const stops = rounds.filter((_, other) => names[other] === names[i]);
    const run = runs.get(names[i]) ?? boost(matrix, outcome, weights, settings, stops, random.branch('run'));
    runs.set(names[i], run);
    return run.get(rounds[i])!;
  });
}

export const boosting: Learner<BoostingSettings, Ensemble> = {
  label: message('methods.boosting'),
  summary: message('methods.boostingSummary'),
  opacity: 7,
  cost: (rowCount, columnCount, kind) =>
    kind === 'mark' ? 5e-4 + 1e-7 * rowCount * columnCount : 0.03 + rowCount * (1e-4 + 3e-6 * columnCount),
  riskScale: 'log-odds',
  form: 'trees',
  fields: {
    rounds: { label: message('methods.boostingRounds'), min: 1, max: 10_000, whole: true },
    rate: { label: message('methods.boostingRate'), min: 0.001, max: 1 },
    depth: { label: message('methods.boostingDepth'), min: 1, max: 20, whole: true },
    rowShare: { label: message('methods.boostingRowShare'), min: 0.05, max: 1 },
    columnShare: { label: message('methods.boostingColumnShare'), min: 0.001, max: 1 },
    penalty: { label: message('methods.boostingPenalty'), min: 0, max: 10_000 },
    leafWeight: { label: message('methods.boostingLeafWeight'), min: 0, max: 10_000 },
  },
  defaults: (kind) => ({
    rounds: null,
    ...(kind === 'mark' ? { rate: 0.5, depth: 4 } : { rate: 0.05, depth: null }),
    rowShare: 1,
    columnShare: 1,
    penalty: 1,
    leafWeight: 1,
  }),
  tuning: {
    candidates(matrix, { kind }, _weights, given) {
      const open = kind === 'mark' ? [usualRounds(matrix)] : RISK_ROUNDS;
      return (given.depth === null ? DEPTHS : [given.depth]).flatMap((depth) =>
        (given.rounds === null ? open : [given.rounds]).map((rounds) => ({ ...given, depth, rounds })),
      );
    },
    innerFolds: () => 3,
    fitAll,
  },
  fit: (matrix, outcome, weights, settings, random) =>
    fitAll(matrix, outcome, weights, [settings], random)[0],
  predict: predictEnsemble,
};
