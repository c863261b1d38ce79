import type { Matrix } from '../../numeric/matrix';
import type { Outcome } from '../../numeric/outcome';
import type { Random } from '../../numeric/random';
import { allRows } from '../../numeric/rows';
import { message } from '../../text/message';
import type { Learner } from '../learner';
import { boostingRules, boostRound, type RoundSettings } from './boost-round';
import { predictEnsemble, type Ensemble } from './ensemble';
import { Grower } from './grow';
import { baseOf, lossOf } from './losses';

type BoostingSettings = RoundSettings & {
  /** Left open: for a mark, the square root of the number of columns; for a risk, tuned. */
  rounds: number | null;
};

const DEPTHS = [2, 3, 5];
const RISK_ROUNDS = [50, 100, 200, 300];

const usualRounds = (columnCount: number): number => Math.max(1, Math.ceil(Math.sqrt(columnCount)));

/** Chen and Guestrin (2016). Gives the model as it stands after each of the given numbers of rounds. */
function boost(
  matrix: Matrix,
  outcome: Outcome,
  weights: Float64Array,
  settings: BoostingSettings,
  stops: number[],
  random: Random,
): Map<number, Ensemble> {
  const grower = new Grower(matrix, boostingRules(matrix.columns.length, settings), random);
  const [base, rows] = [baseOf(outcome, weights), allRows(matrix.rowCount)];
  const loss = lossOf(outcome, weights, new Float64Array(rows.length).fill(base), rows);
  const models = new Map<number, Ensemble>();
  for (let round = 1, last = Math.max(...stops); round <= last; round++) {
    boostRound(grower, matrix, loss, rows, settings.rowShare, random);
    if (stops.includes(round)) models.set(round, grower.nodes.toEnsemble(base, 1));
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
  const rounds = candidates.map((settings) => settings.rounds ?? usualRounds(matrix.columns.length));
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
  cost(rowCount, columnCount, kind, { rounds }) {
    const [usual, lastRound] =
      kind === 'mark'
        ? [5e-4 + 1e-7 * rowCount * columnCount, usualRounds(columnCount)]
        : [0.015 + rowCount * (5e-5 + 1.5e-6 * columnCount), Math.max(...RISK_ROUNDS)];
    return (usual * (rounds ?? lastRound)) / lastRound;
  },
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
      const open = kind === 'mark' ? [usualRounds(matrix.columns.length)] : RISK_ROUNDS;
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
