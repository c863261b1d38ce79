// A reader who holds a model and everything about its class but the outcomes.
import { cholesky, solveCholesky } from '../../src/numeric/cholesky';
import { meanAbsoluteError, rootMeanSquaredError } from '../../src/evaluate/errors';
import { LEAF } from '../../src/learners/trees/ensemble';
import { predictLinear } from '../../src/numeric/linear-model';
import { dot, dots, zeroVectors } from '../../src/numeric/products';
import { ones, pick } from '../../src/numeric/rows';
import { fitScaling } from '../../src/numeric/scaling';
import { clamp, indexOfLeast, mean, sum } from '../../src/numeric/summary';
import { frameAt } from '../../src/features/frames';
import { toMatrix } from '../../src/features/preparation';
import { seenBy } from '../../src/methods/blend';
import { predict } from '../../src/model/predictor';
import { sharingSpec } from '../../src/results/shareable';
import { presentRows } from '../../src/score/rows';
import { matrixFor } from '../../src/score/score';
import { fitShared, trainingRows } from '../../src/study/share/fit';
import { riskSpec } from '../../src/study/plan';
import { runOf } from '../../src/study/runs';

// An equation says that the outcomes of `rows`, times `factors`, add up to `total`.

/** Where a leaf's count says that its tree drew everyone who reaches it, its value is their mean outcome. */
function leafEquations(ensemble, matrix, rows) {
  const equations = [];
  const { roots, column, left, value, cover, base } = ensemble;
  for (const root of roots) {
    const leaves = new Map();
    rows.forEach((row, place) => {
      let node = root;
      while (column[node] !== LEAF)
        node = left[node] + Number(matrix.columns[column[node]][place] > value[node]);
      leaves.set(node, [...(leaves.get(node) ?? []), row]);
    });
    for (const [leaf, own] of leaves) {
      if (own.length === cover[leaf])
        equations.push({ rows: own, factors: ones(own.length), total: own.length * (base + value[leaf]) });
    }
  }
  return equations;
}

/** The normal equations: each column's weighted sum of outcomes is its sum of fitted values, plus its penalty's pull. */
function normalEquations(matrix, rows, fitted, pulls, weights = ones(rows.length)) {
  const centred = matrix.columns.map((column) => {
    const centre = dot(column, weights) / dot(weights, ones(rows.length));
    return column.map((value) => value - centre);
  });
  return [ones(rows.length), ...centred].map((column, j) => {
    const factors = column.map((value, i) => value * weights[i]);
    return { rows, factors, total: dot(factors, fitted) + (j ? pulls[j - 1] : 0) };
  });
}

function ridgeEquations(model, strength, matrix, rows) {
  const { factors } = fitScaling(matrix.columns, ones(rows.length), 'all');
  const pulls = model.coefficients.map((each, j) => (strength * rows.length * each) / factors[j] ** 2);
  return normalEquations(matrix, rows, predictLinear(model, matrix), pulls);
}

/**
 * The outcomes nearest to an honest prediction that meet the equations, by least squares. Each doubt gives one
 * answer: the greater it is, the less the equations are believed.
 */
export function reconstruct(equations, honest, doubts = [1e-9]) {
  const products = zeroVectors(honest.length, honest.length);
  const pulls = new Float64Array(honest.length);
  for (const { rows, factors, total } of equations) {
    const squares = dot(factors, factors);
    if (squares < 1e-12) continue;
    const miss = total - factors.reduce((sum, factor, i) => sum + factor * honest[rows[i]], 0);
    for (let i = 0; i < rows.length; i++) {
      const [row, share] = [products[rows[i]], factors[i] / squares];
      pulls[rows[i]] += share * miss;
      for (let k = 0; k < rows.length; k++) row[rows[k]] += share * factors[k];
    }
  }
  return doubts.map((doubt) =>
    solveCholesky(cholesky(products, doubt), pulls).map((move, i) => honest[i] + move),
  );
}

/** The share by which a guess lowers the honest prediction's error: MAE for marks, the root of the Brier score for risks. */
export function errorCut(guess, honest, { kind, values }) {
  const errorOf = (predicted) =>
    kind === 'mark'
      ? meanAbsoluteError(predicted, values).value
      : rootMeanSquaredError(
          predicted.map((risk) => clamp(risk, 0, 1)),
          values,
        ).value;
  return 1 - errorOf(guess) / errorOf(honest);
}

/** How many marks, which have one decimal, are guessed to that decimal. */
export const recovered = (guess, actual) =>
  guess.filter((value, i) => Math.abs(value - actual[i]) < 0.05).length;

/** The study's own held-out prediction at its last stage. A leaver has none, and gets the other leavers' average. */
export async function honestPrediction(study) {
  const { stages, outcome } = study.roster;
  const { predictions } = await runOf(study, riskSpec(study, 'auto', stages.at(-1)));
  const leavers = [...predictions.keys()].filter((row) => Number.isNaN(predictions[row]));
  return predictions.map((predicted, row) => {
    if (!leavers.includes(row)) return predicted;
    const others = leavers.filter((other) => other !== row).map((other) => outcome.values[other]);
    return others.length ? mean(others) : Number(outcome.kind === 'risk');
  });
}

/** What some predictors say, read through the leaves of their forests and the normal equations of their ridge fits. */
export function equationsOfFullModel(roster, stage, { members, preparation, featureSet }) {
  const rows = presentRows(roster, stage);
  const matrix = toMatrix(preparation, frameAt(roster, stage, featureSet), rows);
  return members.flatMap((member) => {
    const { method, model, settings } = member;
    if (method === 'forest') return leafEquations(model, seenBy(member, matrix), rows);
    return settings.penalty === 'ridge' ? ridgeEquations(model, settings.strength, matrix, rows) : [];
  });
}

const DOUBTS = [1e-6, 0.03, 0.3, 1, 3, 30];

/**
 * Two attempts on a saved model, each at the doubt that hindsight shows to be best. The reader is handed what the
 * code alone would not give them: the rounded sums themselves, every weight, and each penalty's exact pull.
 */
export function attemptsOnSavedModel(results, model, honest) {
  const { roster } = results.study;
  const spec = sharingSpec(results);
  const { rows, digest, standIns, stages } = fitShared(roster, spec, trainingRows(roster, spec));
  const bySums = digest.basis.map((factors) => ({
    rows,
    factors,
    total: dot(factors, pick(standIns.values, rows)),
  }));
  const byNormalEquations = model.stages.flatMap(({ predictors: [predictor] }, i) => {
    const { stage, rows: own } = stages[i];
    const matrix = matrixFor(roster, { predictor, stage, rows: own });
    const [fitted, weights] = [predict(predictor, matrix), pick(standIns.weights, own)];
    const misses = pick(standIns.values, own).map((value, k) => weights[k] * (value - fitted[k]));
    return normalEquations(
      matrix,
      own,
      fitted,
      dots(
        matrix.columns,
        misses.map((miss, k) => miss - (weights[k] * sum(misses)) / sum(weights)),
      ),
      weights,
    );
  });
  const attempt = (equations) => {
    const guesses = reconstruct(equations, honest, DOUBTS);
    const cuts = guesses.map((guess) => errorCut(guess, honest, roster.outcome));
    const best = indexOfLeast(cuts.map((cut) => -cut));
    return { cut: cuts[best], recovered: recovered(guesses[best], roster.outcome.values) };
  };
  return { sums: attempt(bySums), normal: attempt(byNormalEquations) };
}
