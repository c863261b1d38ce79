import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import fCdf from '@stdlib/stats-base-dists-f-cdf';
import { cholesky, dependentColumns, solveLower } from '../numeric/cholesky';
import { Design } from '../numeric/design';
import { predictLinear } from '../numeric/linear-model';
import { sigmoid } from '../numeric/logistic';
import type { Matrix } from '../numeric/matrix';
import { Curvature } from '../numeric/newton';
import type { Outcome } from '../numeric/outcome';
import { addCombination, dot, type Vectors } from '../numeric/products';
import { regress, type Regression } from '../numeric/regression';
import { ones } from '../numeric/rows';
import { fitScaling } from '../numeric/scaling';
import type { Criterion, Direction } from './settings';

/** Variables that enter or leave whole. Each is a list of the matrix's columns. */
export interface Choice {
  matrix: Matrix;
  outcome: Outcome;
  variables: number[][];
  forced: number[];
}

export const columnsOf = ({ variables }: Choice, kept: number[]): number[] =>
  kept.flatMap((variable) => variables[variable]);

export const withColumns = ({ rowCount, columns }: Matrix, chosen: number[]): Matrix => ({
  rowCount,
  columns: chosen.map((j) => columns[j]),
});

const P_TO_ENTER = 0.05;
const P_TO_LEAVE = 0.1;
/** A logistic change in deviance is trusted to be within this factor of its quadratic estimate. */
const ESTIMATE_ERROR = 2;

const block = (symmetric: Vectors, columns: number[]): Vectors =>
  columns.map((j) => Float64Array.from(columns, (k) => symmetric[j][k]));

type Fit = Pick<Regression, 'deviance' | 'rank'>;

/**
 * Stepwise selection on unweighted, unpenalised fits, as R's `step`. Every move is first estimated from one
 * curvature (the Wald and score statistics), and only those that could be the best are fitted.
 */
export function stepwise(
  choice: Choice,
  direction: Direction,
  criterion: Criterion,
): { kept: number[]; deviance: number } {
  const { matrix, outcome, variables, forced } = choice;
  const size = matrix.rowCount;
  const isMark = outcome.kind === 'mark';
  const design = new Design(matrix, fitScaling(matrix.columns, ones(size), 'all'));
  const plain = new Curvature(design, ones(size)).matrix();
  const rankOf = (columns: number[]): number =>
    1 + columns.length - dependentColumns(cholesky(block(plain, columns))).length;
  const fit = (kept: number[]): Regression => regress(withColumns(matrix, columnsOf(choice, kept)), outcome);

  /** What the move does to the criterion: below zero is better. */
  function worth(from: Fit, to: Fit): number {
    if (criterion !== 'p') {
      const misfit = isMark ? size * Math.log(to.deviance / from.deviance) : to.deviance - from.deviance;
      return misfit + (criterion === 'aic' ? 2 : Math.log(size)) * (to.rank - from.rank);
    }
    const [small, large] = to.rank > from.rank ? [from, to] : [to, from];
    const [gain, freedom, left] = [
      Math.max(0, small.deviance - large.deviance),
      large.rank - small.rank,
      size - large.rank,
    ];
    const p =
      1 -
      (isMark ? fCdf(gain / freedom / (large.deviance / left), freedom, left) : chiSquareCdf(gain, freedom));
    // Any removal comes before any entry; p-values too small to hold are told apart by their statistic.
    return large === to
      ? p < P_TO_ENTER
        ? p - P_TO_ENTER - 1e-15 * (gain / freedom)
        : 1
      : p > P_TO_LEAVE
        ? -1 - p
        : 1;
  }

  /** How much of the deviance a set of columns would explain, were the loss quadratic about the current fit. */
  function estimator(kept: number[], current: Regression): (columns: number[]) => number {
    const own = columnsOf(choice, kept);
    const scores = predictLinear(current, withColumns(matrix, own));
    const fitted = isMark ? scores : scores.map(sigmoid);
    const curvature = isMark
      ? plain
      : new Curvature(
          design,
          fitted.map((risk) => risk * (1 - risk) + 1e-12),
        ).matrix();
    const pull = design.dots(outcome.values.map((value, row) => value - fitted[row]));
    addCombination(
      pull,
      own.map((j) => curvature[j]),
      own.map((j, k) => design.scaling.factors[j] && current.coefficients[k] / design.scaling.factors[j]),
    );
    return (columns) => {
      const solved = solveLower(
        cholesky(block(curvature, columns)),
        Float64Array.from(columns, (j) => pull[j]),
      );
      return dot(solved, solved);
    };
  }

  const all = [...variables.keys()];
  // With no more students than columns the full model fits perfectly, and says nothing about what to drop.
  const startsFull = direction === 'backward' && rankOf(columnsOf(choice, all)) < size - 1;
  const [mayAdd, mayDrop] = [!startsFull, direction !== 'forward'];
  let kept = startsFull ? all : forced.toSorted((a, b) => a - b);
  let current = fit(kept);
  for (const visited = new Set([kept.join()]); ; visited.add(kept.join())) {
    const explains = estimator(kept, current);
    const explained = explains(columnsOf(choice, kept));
    const moves = all
      .filter((variable) => (kept.includes(variable) ? mayDrop && !forced.includes(variable) : mayAdd))
      .map((variable) => all.filter((each) => kept.includes(each) !== (each === variable)))
      .filter((next) => !visited.has(next.join()))
      .map((next) => {
        const columns = columnsOf(choice, next);
        const [rank, change] = [rankOf(columns), explained - explains(columns)];
        const kindest = isMark ? change : change > 0 ? change / ESTIMATE_ERROR : change * ESTIMATE_ERROR;
        // As in R, a variable that the others make redundant goes first.
        const isRedundant = rank === current.rank;
        const hope = isRedundant
          ? next.length < kept.length
            ? -Infinity
            : 1
          : rank >= size - 1
            ? 1
            : worth(current, { rank, deviance: Math.max(1e-300, current.deviance + kindest) });
        return { next, hope };
      });
    let best: { next: number[]; found: Regression; worth: number } | undefined;
    for (const { next, hope } of moves
      .reverse()
      .sort((a, b) => Number(a.hope > b.hope) - Number(a.hope < b.hope))) {
      if (!(hope < (best?.worth ?? -1e-7))) break;
      const found = fit(next);
      const real = hope === -Infinity ? hope : worth(current, found);
      if (real < (best?.worth ?? -1e-7)) best = { next, found, worth: real };
    }
    if (!best) return { kept, deviance: current.deviance };
    [kept, current] = [best.next, best.found];
  }
}
