import { difference, estimateOf, type Estimate, type Measured } from '../../../evaluate/estimate';
import { metrics, metricsFor, type MetricName } from '../../../evaluate/metrics';
import { BASELINE } from '../../../methods/methods';
import { blanks, pick, rowsWhere, type Rows } from '../../../numeric/rows';
import { extent, indexOfLeast, mean } from '../../../numeric/summary';
import type { Roster } from '../../../roster/roster';
import { isFlat } from '../../../score/flat';
import { hasOutcome, medianOutcome } from '../../../score/rows';
import type { RunSpec } from '../../fit/spec';
import { splitAt } from '../../fit/splits';
import type { Series } from '../../series';

export interface Score extends Series {
  figures: Partial<Record<MetricName, Estimate>>;
  /** How much better than the baseline, on the figure that compares stages. */
  gain: Estimate;
  /** Against the best of those compared, by paired differences. */
  standing: 'best' | 'tied' | 'behind';
  /** Whether it told no student from another. */
  isFlat: boolean;
  /** The least and greatest value over the folds of the figure that compares methods. */
  foldSpread?: [number, number];
}

export interface Comparison {
  students: number;
  /** For a risk, the share of those tested who were at risk. */
  meanOutcome: number;
  /** For a mark, the MAE of guessing the mean or the median, whichever is less. */
  guessError?: number;
  scores: Score[];
}

export interface ComparisonTask {
  /** The students of each held-out fold. */
  folds: Rows[];
  /** Set where the first run is the baseline, as fitted on those folds. */
  baseline?: RunSpec;
  /** Runs of one stage. The first is the one that gains are measured against. */
  runs: (Series & { predictions: Float64Array })[];
}

/** The students who have both an outcome and a held-out prediction. */
export const testedRows = (roster: Roster, predictions: Float64Array): Rows =>
  rowsWhere(predictions.length, (row) => hasOutcome(roster, row) && !Number.isNaN(predictions[row]));

/** With skewed marks, any method that aims at the median would beat the mean. */
function errorOfMedian(roster: Roster, spec: RunSpec, folds: Rows[], rows: Rows): Measured {
  const { values } = roster.outcome;
  const guesses = blanks(values.length);
  folds.forEach((tested, split) => {
    const median = medianOutcome(roster, splitAt(roster, spec, spec.stage, split).train);
    for (const row of tested) guesses[row] = median;
  });
  return metrics.mae.measure(pick(guesses, rows), pick(values, rows));
}

export function compareRuns(roster: Roster, { runs, folds, baseline }: ComparisonTask): Comparison {
  const { kind, values } = roster.outcome;
  const { shown, ranking, curve } = metricsFor[kind];
  const rows = testedRows(roster, runs[0].predictions);
  const groups = pick(roster.foldGroup, rows);
  // A model from a file has no folds.
  const fits = folds.length ? folds : [rows];
  const flat = new Set(
    runs.filter(
      ({ method, predictions }) => method === BASELINE || isFlat(fits.map((own) => pick(predictions, own))),
    ),
  );
  const measure = (run: ComparisonTask['runs'][0], name: MetricName, over: Rows): Measured => {
    const predicted = pick(run.predictions, over);
    // A flat risk differs a little from fold to fold, which would pass for a ranking.
    if (kind === 'risk' && flat.has(run)) predicted.fill(mean(predicted));
    return metrics[name].measure(predicted, pick(values, over));
  };
  const measured = runs.map((run) => new Map(shown.map((name) => [name, measure(run, name, rows)])));
  const lead = (a: number, b: number, name: MetricName): Estimate => {
    const [better, worse] = metrics[name].higherIsBetter ? [a, b] : [b, a];
    return estimateOf(difference(measured[better].get(name)!, measured[worse].get(name)!), groups);
  };

  const ofMedian =
    kind === 'mark' && baseline && folds.length ? errorOfMedian(roster, baseline, folds, rows) : undefined;
  const byMedian = ofMedian && ofMedian.value < measured[0].get('mae')!.value ? ofMedian : undefined;
  const gainOf = (i: number): Estimate =>
    byMedian && i > 0 ? estimateOf(difference(byMedian, measured[i].get('mae')!), groups) : lead(i, 0, curve);

  const sign = metrics[ranking[0]].higherIsBetter ? -1 : 1;
  const best = indexOfLeast(measured.map((each) => sign * each.get(ranking[0])!.value));
  const standingOf = (i: number): Score['standing'] => {
    if (i === best) return 'best';
    return ranking.some((name) => lead(best, i, name).lower > 0) ? 'behind' : 'tied';
  };
  const scores = runs.map((run, i): Score => {
    const figures = [...measured[i]].map(([name, own]) => [
      name,
      estimateOf(own, groups, metrics[name].bounds),
    ]);

    return {
      method: run.method,
      featureSet: run.featureSet,
      figures: Object.fromEntries(figures),
      gain: gainOf(i),
      standing: standingOf(i),
      isFlat: flat.has(run),
      foldSpread:
        folds.length > 1 ? extent(folds.map((test) => measure(run, ranking[0], test).value)) : undefined,
    };
  });
  return {
    students: rows.length,
    meanOutcome: mean(pick(values, rows)),
    guessError: (byMedian ?? measured[0].get('mae'))?.value,
    scores,
  };
}
