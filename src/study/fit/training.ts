import { meanSquaredError } from '../../evaluate/errors';
import { assignFolds, splitsOfFolds, type Split } from '../../evaluate/folds';
import { averagePrecision } from '../../evaluate/ranking';
import type { Training } from '../../learners/learner';
import type { Matrix } from '../../numeric/matrix';
import type { Outcome } from '../../numeric/outcome';
import type { Random } from '../../numeric/random';
import { countDistinct, ones } from '../../numeric/rows';

const NEGLIGIBLE_REPEATS = 0.02;

/** Training rows with equal weights. Inner folds are stratified, and keep each group together. */
export function trainingOf(
  matrix: Matrix,
  outcome: Outcome,
  groups: ArrayLike<number>,
  random: Random,
  strata = outcome.values,
): Training {
  const made = new Map<number, Split[]>();
  return {
    matrix,
    outcome,
    weights: ones(matrix.rowCount),
    isGrouped: countDistinct(groups) < (1 - NEGLIGIBLE_REPEATS) * groups.length,
    innerSplits(count) {
      if (!made.has(count)) {
        made.set(count, splitsOfFolds(assignFolds(groups, count, random.branch(count), strata)));
      }
      return made.get(count)!;
    },
    loss: (predictions) =>
      outcome.kind === 'mark'
        ? meanSquaredError(predictions, outcome.values).value
        : -averagePrecision(predictions, outcome.values).value,
  };
}
