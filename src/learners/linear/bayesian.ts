import type { LinearModel } from '../../numeric/linear-model';
import { logit, sigmoid } from '../../numeric/logistic';
import type { Matrix } from '../../numeric/matrix';
import type { Outcome } from '../../numeric/outcome';
import { fitScaling, standardOutcome } from '../../numeric/scaling';
import { clamp, smoothedRate, sum } from '../../numeric/summary';
import type { Learner } from '../learner';
import { learners } from '../registry';
import { byColumns, byRows, type Posterior } from './posterior';

const STEPS = 6;
const REGROUPINGS = 2;
/** Added to 2 log(columns), it lets a column of noise stand out in about one fit of thirty. */
const MARGIN = 4;
/** The degrees of freedom of a mark's errors. Anything from 2 to 7 blends about equally well. */
const FREEDOM = 4;
/** The first guess at what the columns explain: a share of a mark's variance, or a variance of log-odds. */
const FIRST_SIGNAL = { mark: 0.3, risk: 1 };
/** The first guess counts for this many coefficients, which keeps a group's variance off zero. */
const PRIOR_COUNT = 0.15;

/** In log-odds. A full Newton step overshoots without end where a rare outcome is common in a small group. */
const LONGEST_STEP = 2;

/** The likelihood as a weighted least-squares problem, taken again at each fit. */
interface Working {
  targets: Float64Array;
  precisions: Float64Array;
  update(posterior: Posterior): void;
  /** Restores a prediction's units: centre + spread × it. */
  centre: number;
  spread: number;
}

/** Student's t errors: a student far from the line, such as one who missed the exam, gets little weight. */
function heavyTailed(marks: Float64Array, weights: Float64Array, unseenVariance: number): Working {
  const { values: targets, centre, spread } = standardOutcome(marks, weights);
  const leastNoise = 1e-6 + (spread && unseenVariance / spread ** 2);
  const trust = new Float64Array(marks.length).fill(1);
  const precisions = weights.map((weight) => weight / (1 - FIRST_SIGNAL.mark));
  return {
    targets,
    precisions,
    centre,
    spread,
    update({ fitted, settled }) {
      const leverage = Math.min(0.99, (1 + sum(settled)) / marks.length);
      const squares = targets.map((target, i) => (target - fitted[i]) ** 2);
      const noise =
        leastNoise +
        sum(squares.map((square, i) => weights[i] * trust[i] * square)) / (marks.length * (1 - leverage));
      for (let i = 0; i < marks.length; i++) {
        trust[i] = (FREEDOM + 1) / (FREEDOM + squares[i] / noise + leverage / trust[i]);
        precisions[i] = (weights[i] * trust[i]) / noise;
      }
    },
  };
}

function logistic(atRisk: Float64Array, weights: Float64Array): Working {
  const [targets, precisions] = [new Float64Array(atRisk.length), new Float64Array(atRisk.length)];
  const taken = new Float64Array(atRisk.length).fill(logit(smoothedRate(atRisk)));
  const update = ({ fitted }: Pick<Posterior, 'fitted'>): void =>
    fitted.forEach((wanted, i) => {
      const logOdds = (taken[i] += clamp(wanted - taken[i], -LONGEST_STEP, LONGEST_STEP));
      const risk = sigmoid(logOdds);
      const variance = Math.max(1e-3, risk * (1 - risk));
      targets[i] = logOdds + (atRisk[i] - risk) / variance;
      precisions[i] = weights[i] * variance;
    });
  update({ fitted: taken });
  return { targets, precisions, update, centre: 0, spread: 1 };
}

interface Fitted {
  model: LinearModel;
  heldOut(): Float64Array;
  surprises(): Float64Array;
}

function fitGroups(
  groups: number[][],
  matrix: Matrix,
  { kind, values }: Outcome,
  weights: Float64Array,
  unseenVariance: number,
): Fitted {
  const scaling = fitScaling(matrix.columns, weights, 'numbers');
  const solve = (matrix.columns.length > matrix.rowCount ? byRows : byColumns)(matrix, scaling, groups);
  const { targets, precisions, update, centre, spread } =
    kind === 'mark' ? heavyTailed(values, weights, unseenVariance) : logistic(values, weights);
  const guesses = Float64Array.from(groups, ({ length }) => FIRST_SIGNAL[kind] / groups.length / length);
  let posterior = solve(targets, precisions, guesses);
  for (let step = 1; step < STEPS; step++) {
    const { squares, settled } = posterior;
    update(posterior);
    const variances = guesses.map(
      (guess, group) => (squares[group] + PRIOR_COUNT * guess) / (settled[group] + PRIOR_COUNT),
    );
    posterior = solve(targets, precisions, variances);
  }
  const [{ intercept, coefficients }, { fitted }] = [posterior.model(), posterior];
  return {
    model: {
      intercept: centre + spread * intercept,
      coefficients: coefficients.map((each) => spread * each),
    },
    surprises: posterior.surprises,
    heldOut: () =>
      posterior
        .leverages()
        .map(
          (leverage, i) =>
            centre + spread * (targets[i] - (targets[i] - fitted[i]) / Math.max(1e-9, 1 - leverage)),
        ),
  };
}

/** Columns that tell far more than the rest of their group, such as one test among many counts, get their own. */
function fit(given: number[][], ...data: [Matrix, Outcome, Float64Array, number]): Fitted {
  const bar = 2 * Math.log(data[0].columns.length) + MARGIN;
  let [fitted, standouts] = [fitGroups(given, ...data), [] as number[]];
  for (let round = 0; round < REGROUPINGS; round++) {
    const surprises = fitted.surprises();
    const found = [...surprises.keys()].filter(
      (j) => surprises[j] > bar && surprises[j] < Infinity && !standouts.includes(j),
    );
    if (!found.length) break;
    standouts = [...standouts, ...found];
    const groups = [...given.map((members) => members.filter((j) => !standouts.includes(j))), standouts];
    fitted = fitGroups(
      groups.filter(({ length }) => length),
      ...data,
    );
  }
  return fitted;
}

/**
 * Ridge regression with a penalty for each group of columns, set by MacKay's evidence updates (1992), so that a
 * few telling marks are not held back as hard as hundreds of counts. Its held-out predictions leave out one row
 * at a time, with the penalties and the other rows' weights as they were.
 * @param unseenVariance For marks that have been smoothed: the variance that the smoothing took out.
 */
export const bayesianRegression = (groups: number[][], unseenVariance = 0): Learner => ({
  ...learners.linear,
  tuning: undefined,
  fit: (matrix, outcome, weights) => fit(groups, matrix, outcome, weights, unseenVariance).model,
  fitWithHeldOut(matrix, outcome, weights) {
    const { model, heldOut } = fit(groups, matrix, outcome, weights, unseenVariance);
    return { model, heldOut: heldOut() };
  },
});
