import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { Z_95, type Estimate } from '../../../evaluate/estimate';
import { encodedLabel } from '../../../features/labels';
import type { Matrix } from '../../../numeric/matrix';
import { regress } from '../../../numeric/regression';
import { pick } from '../../../numeric/rows';
import { standardDeviation, sum } from '../../../numeric/summary';
import type { Roster } from '../../../roster/roster';
import type { Text } from '../../../text/message';
import { hasFreedom } from '../../../variables/freedom';
import { repeatsOf, standardErrors } from '../../../variables/repeats';
import { withColumns } from '../../../variables/stepwise';
import type { RunSpec } from '../../fit/spec';
import { peopleAmong } from './known';
import { plainColumns } from './plain-columns';

export interface Coefficient {
  /** The variable whose column it is. */
  name: string;
  label: Text;
  /** For a level: the one that it is measured from. */
  reference?: Text;
  /** How many the figure rests on. */
  students: number;
  /** For one unit. */
  estimate: Estimate;
  /** For a number: a round change in it, by which its effect can be set beside the others. */
  step?: number;
  /** For a number: its standard deviation. */
  spread?: number;
  p: number;
}

export interface Structure {
  columnCount: number;
  /** With as many columns as students any outcomes are fitted exactly, so there are no coefficients. */
  isSaturated: boolean;
  /** A column that is an exact combination of others, and which. It is left out of the coefficients. */
  dependent: { label: Text; on: Text[] }[];
  coefficients: Coefficient[];
  references: Text[];
  isSeparated: boolean;
  /** Students with the rarer outcome; for a mark, all students. */
  events: number;
}

/** A level that parts the outcomes perfectly stops wherever the fit gives up, so it has no interval. */
const RUNAWAY_LOG_ODDS = 7;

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

/** A plain regression on the variables that selection keeps. */
export function structure(roster: Roster, spec: RunSpec): Structure {
  const { columns, references, matrix, outcome, rows } = plainColumns(roster, spec);
  const { rowCount } = matrix;
  const counts = {
    columnCount: columns.length,
    isSaturated: !hasFreedom(matrix, 1),
    events:
      outcome.kind === 'risk' ? Math.min(sum(outcome.values), rowCount - sum(outcome.values)) : rowCount,
  };
  if (counts.isSaturated)
    return { ...counts, dependent: [], coefficients: [], references: [], isSeparated: false };

  const labels = columns.map(encodedLabel);
  const fit = regress(matrix, outcome, { covariance: true });
  const freedom = rowCount - fit.rank;
  const reach = outcome.kind === 'risk' ? Z_95 : tQuantile(0.975, freedom);
  const errors = standardErrors(fit, matrix, outcome, repeatsOf(pick(roster.person, rows)));
  const people = peopleAmong(roster, rows);
  const coefficients = labels.flatMap((label, j) => {
    if (fit.dependent.includes(j)) return [];
    const { kind, mean, feature } = columns[j];
    const estimate = fit.coefficients[j];
    const isRunaway = fit.separated && kind !== 'number' && Math.abs(estimate) > RUNAWAY_LOG_ODDS;
    const error = isRunaway ? NaN : errors[j];
    const z = -Math.abs(estimate / error);
    const p = 2 * (outcome.kind === 'risk' ? normalCdf(z, 0, 1) : tCdf(z, freedom));
    const isRarer = (i: number): boolean => matrix.columns[j][i] > mean === mean < 0.5;
    const students =
      kind === 'number'
        ? people
        : peopleAmong(
            roster,
            rows.filter((_, i) => isRarer(i)),
          );
    const reference = kind === 'number' ? undefined : references.find((each) => each.feature === feature);
    return {
      name: feature,
      label,
      reference: reference && encodedLabel(reference),
      step: kind === 'number' ? stepOf(matrix.columns[j]) : undefined,
      spread: kind === 'number' ? standardDeviation(matrix.columns[j]) : undefined,
      students,
      p,
      estimate: { estimate, lower: estimate - reach * error, upper: estimate + reach * error },
    };
  });
  return {
    ...counts,
    dependent: dependencies(matrix, fit.dependent.slice(0, 20), labels),
    coefficients,
    references: references.map(encodedLabel),
    isSeparated: fit.separated,
  };
}
