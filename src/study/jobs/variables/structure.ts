import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { Z_95, type Estimate } from '../../../evaluate/estimate';
import type { EncodedColumn } from '../../../features/encode';
import { encodedLabel } from '../../../features/labels';
import { cholesky, inverseColumns } from '../../../numeric/cholesky';
import { principalComponents } from '../../../numeric/components';
import type { Matrix } from '../../../numeric/matrix';
import { dot, gram } from '../../../numeric/products';
import { regress } from '../../../numeric/regression';
import { ones, pick } from '../../../numeric/rows';
import { fitScaling, standardColumns } from '../../../numeric/scaling';
import { standardDeviation, sum } from '../../../numeric/summary';
import type { Roster } from '../../../roster/roster';
import type { Text } from '../../../text/message';
import { repeatsOf, standardErrors } from '../../../variables/repeats';
import { withColumns } from '../../../variables/stepwise';
import type { RunSpec } from '../../fit/spec';
import { splitAt } from '../../fit/splits';
import { trainingSetOf } from '../../fit/training-set';
import { peopleAmong } from './known';

export interface Coefficient {
  /** The variable whose column it is. */
  name: string;
  label: Text;
  /** How many the figure rests on. */
  students: number;
  /** For one unit. */
  estimate: Estimate;
  /** For a number: a round change in it, by which its effect can be set beside the others. */
  step?: number;
  p: number;
}

export interface Structure {
  labels: Text[];
  /** Among the columns that are most tied to another. */
  correlations: { a: Text; b: Text; r: number }[];
  inflation: number[];
  components: { share: number; leaders: Text[] }[];
  /** A column that is an exact combination of others, and which. It is left out of the coefficients. */
  dependent: { label: Text; on: Text[] }[];
  coefficients: Coefficient[];
  references: Text[];
  isSeparated: boolean;
  /** Students with the rarer outcome; for a mark, all students. */
  events: number;
}

const MOST_CORRELATED = 16;
const MOST_COMPONENTS = 10;
/** A level that parts the outcomes perfectly stops wherever the fit gives up, so it has no interval. */
const RUNAWAY_LOG_ODDS = 7;

/** Each category's commonest level is the one that its others are measured from. */
function referenceLevels(columns: EncodedColumn[]): EncodedColumn[] {
  return [...new Set(columns.map(({ feature }) => feature))].flatMap((name) => {
    const levels = columns.filter(
      ({ feature, kind }) => feature === name && (kind === 'level' || kind === 'other'),
    );
    const blank = columns.find(({ feature, kind }) => feature === name && kind === 'blank')?.mean ?? 0;
    return sum(levels.map(({ mean }) => mean)) + blank > 1 - 1e-9 && levels.length > 1
      ? [levels.reduce((a, b) => (b.mean > a.mean ? b : a))]
      : [];
  });
}

/** A round number just under the standard deviation. Whole numbers, perhaps with blanks filled, step by 1 or more. */
function stepOf(values: Float64Array): number {
  const spread = standardDeviation(values);
  const power = 10 ** Math.floor(Math.log10(spread));
  const step = power * ([5, 2].find((times) => times * power <= spread) ?? 1);
  const fractions = values.filter((value) => !Number.isInteger(value));
  return fractions.every((value) => value === fractions[0]) ? Math.max(1, step) : step;
}

function dependencies(matrix: Matrix, dependent: number[], labels: Text[]): Structure['dependent'] {
  const others = [...labels.keys()].filter((j) => !dependent.includes(j));
  return dependent.map((j) => {
    const { coefficients } = regress(withColumns(matrix, others), {
      kind: 'mark',
      values: matrix.columns[j],
    });
    const matters = (k: number, place: number): boolean =>
      Math.abs(coefficients[place]) * standardDeviation(matrix.columns[k]) >
      1e-6 * standardDeviation(matrix.columns[j]);
    return { label: labels[j], on: others.filter(matters).map((k) => labels[k]) };
  });
}

/** How the predictors bear on each other, and a plain regression on those that selection keeps. */
export function structure(roster: Roster, spec: RunSpec): Structure {
  const { preparation, training, rows } = trainingSetOf(
    roster,
    spec,
    'all',
    splitAt(roster, spec, spec.stage, 'all').train,
  );
  const references = referenceLevels(preparation.columns);
  const shown = [...preparation.columns.keys()].filter((j) => !references.includes(preparation.columns[j]));
  const [matrix, labels] = [
    withColumns(training.matrix, shown),
    shown.map((j) => encodedLabel(preparation.columns[j])),
  ];
  const { rowCount } = matrix;
  const { outcome } = training;

  const scaling = fitScaling(matrix.columns, ones(rowCount), 'all');
  const products = gram(standardColumns(matrix, scaling));
  const lower = cholesky(products);
  const closest = products.map((row, j) =>
    Math.max(
      0,
      ...row.map((value, k) =>
        preparation.columns[shown[j]].feature === preparation.columns[shown[k]].feature ? 0 : Math.abs(value),
      ),
    ),
  );
  const tied = [...labels.keys()]
    .sort((a, b) => closest[b] - closest[a])
    .slice(0, MOST_CORRELATED)
    .sort((a, b) => a - b);
  const { shares, loading } = principalComponents(matrix, ones(rowCount), scaling);

  const fit = regress(matrix, outcome, { covariance: true });
  const freedom = rowCount - fit.rank;
  const reach = outcome.kind === 'risk' ? Z_95 : tQuantile(0.975, freedom);
  const errors = standardErrors(fit, matrix, outcome, repeatsOf(pick(roster.person, rows)));
  const coefficients = labels.flatMap((label, j) => {
    if (fit.dependent.includes(j)) return [];
    const { kind, mean, feature } = preparation.columns[shown[j]];
    const estimate = fit.coefficients[j];
    const isRunaway = fit.separated && kind !== 'number' && Math.abs(estimate) > RUNAWAY_LOG_ODDS;
    const error = isRunaway ? NaN : errors[j];
    const z = -Math.abs(estimate / error);
    const p = 2 * (outcome.kind === 'risk' ? normalCdf(z, 0, 1) : tCdf(z, freedom));
    const isRarer = (i: number): boolean => matrix.columns[j][i] > mean === mean < 0.5;
    const students = peopleAmong(roster, kind === 'number' ? rows : rows.filter((_, i) => isRarer(i)));
    return {
      name: feature,
      label,
      step: kind === 'number' ? stepOf(matrix.columns[j]) : undefined,
      students,
      p,
      estimate: { estimate, lower: estimate - reach * error, upper: estimate + reach * error },
    };
  });
  return {
    labels,
    correlations: tied.flatMap((j) =>
      tied.map((k) => ({ a: labels[j], b: labels[k], r: products[j][k] / rowCount })),
    ),
    inflation: inverseColumns(lower).map((column) => rowCount * dot(column, column) || NaN),
    components: Array.from(shares.subarray(0, MOST_COMPONENTS), (share, k) => {
      const weights = loading(k).map(Math.abs);
      return {
        share,
        leaders: [...labels.keys()]
          .sort((a, b) => weights[b] - weights[a])
          .slice(0, 3)
          .map((j) => labels[j]),
      };
    }),
    dependent: freedom > 0 ? dependencies(matrix, fit.dependent.slice(0, 20), labels) : [],
    coefficients,
    references: references.map(encodedLabel),
    isSeparated: fit.separated,
    events:
      outcome.kind === 'risk' ? Math.min(sum(outcome.values), rowCount - sum(outcome.values)) : rowCount,
  };
}
