import type { OutcomeKind } from '../numeric/outcome';
import {
  accuracy,
  meanAbsoluteError,
  meanSquaredError,
  rootMeanSquaredError,
  rSquared,
  type Metric,
} from './errors';
import { averagePrecision, rocArea } from './ranking';

interface MetricEntry {
  label: string;
  measure: Metric;
  higherIsBetter: boolean;
  bounds: [number, number];
  digits: number;
}

const error = (label: string, measure: Metric, digits: number): MetricEntry => ({
  label,
  measure,
  higherIsBetter: false,
  bounds: [0, Infinity],
  digits,
});
const merit = (label: string, measure: Metric, least = 0): MetricEntry => ({
  label,
  measure,
  higherIsBetter: true,
  bounds: [least, 1],
  digits: 3,
});

export const metrics = {
  mae: error('Average error (MAE)', meanAbsoluteError, 2),
  rmse: error('Error, large misses counting more (RMSE)', rootMeanSquaredError, 2),
  r2: merit('Variation explained (R²)', rSquared, -Infinity),
  pr: merit('Precision of the list (PR AUC)', averagePrecision),
  roc: merit('Ranking (ROC AUC)', rocArea),
  brier: error('Error of the risks (Brier)', meanSquaredError, 3),
  accuracy: merit('Accuracy', accuracy),
};

export type MetricName = keyof typeof metrics;

/** For each kind of outcome: the figures shown, those that compare methods, and the one that compares stages. */
export const metricsFor: Record<
  OutcomeKind,
  { shown: MetricName[]; ranking: MetricName[]; curve: MetricName }
> = {
  mark: { shown: ['mae', 'rmse', 'r2'], ranking: ['mae'], curve: 'mae' },
  risk: { shown: ['pr', 'roc', 'brier', 'accuracy'], ranking: ['pr', 'roc'], curve: 'roc' },
};
