import type { Learner } from '../learners/learner';
import type { Ensemble } from '../learners/trees/ensemble';
import type { LinearModel } from '../numeric/linear-model';
import type { Matrix } from '../numeric/matrix';
import { zeroVectors, type Vectors } from '../numeric/products';
import type { Random } from '../numeric/random';
import { allRows } from '../numeric/rows';
import { treeShap } from './tree-shap';

/** Orders of the players tried for each student. Every second one is the last reversed. */
export const ORDERS = 12;

/** The columns of a matrix as players, and the average training student. */
export interface Game {
  playerOf: number[];
  players: number;
  means: number[];
}

/** Shapley values by sampled orders (Štrumbelj and Kononenko, 2014). Each order's steps add up to the whole. */
function sampled(
  predict: (matrix: Matrix) => Float64Array,
  { rowCount, columns }: Matrix,
  { playerOf, players, means }: Game,
  random: Random,
  count: number,
): Vectors {
  const orders: Int32Array[] = [];
  while (orders.length < count)
    orders.push(orders.length % 2 ? orders.at(-1)!.toReversed() : random.shuffle(allRows(players)));
  const steps = players + 1;
  const turns = orders.map((order) => allRows(players).sort((a, b) => order[a] - order[b]));
  const walked = { rowCount: count * steps, columns: zeroVectors(columns.length, count * steps) };
  return Array.from({ length: rowCount }, (_, row) => {
    walked.columns.forEach((column, j) => {
      column.fill(means[j]);
      turns.forEach((turn, k) =>
        column.fill(columns[j][row], k * steps + turn[playerOf[j]] + 1, (k + 1) * steps),
      );
    });
    const [outputs, own] = [predict(walked), new Float64Array(players)];
    orders.forEach((order, k) =>
      order.forEach(
        (player, step) =>
          (own[player] += (outputs[k * steps + step + 1] - outputs[k * steps + step]) / count),
      ),
    );
    return own;
  });
}

/** For each row, each player's SHAP value. A player's columns are added up before any size is taken. */
export function shapValues(
  learner: Learner,
  model: unknown,
  matrix: Matrix,
  game: Game,
  random: Random,
  orders = ORDERS,
): Vectors {
  if (!learner.form) return sampled((rows) => learner.predict(model, rows), matrix, game, random, orders);
  const found = zeroVectors(matrix.rowCount, game.players);
  if (learner.form === 'trees') {
    treeShap(model as Ensemble, matrix).forEach((values, row) =>
      values.forEach((value, j) => (found[row][game.playerOf[j]] += value)),
    );
    return found;
  }
  (model as LinearModel).coefficients.forEach((coefficient, j) =>
    matrix.columns[j].forEach(
      (value, row) => (found[row][game.playerOf[j]] += coefficient * (value - game.means[j])),
    ),
  );
  return found;
}
