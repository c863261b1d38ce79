import type { OutcomeKind } from '../numeric/outcome';
import { message, type Message } from '../text/message';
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
  label: Message;
  measure: Metric;
  higherIsBetter: boolean;
  bounds: [number, number];
  digits: number;
}

const error = (label: Message, measure: Metric, digits: number): MetricEntry => ({
  label,
  measure,
  higherIsBetter: false,
  bounds: [0, Infinity],
  digits,
});
const merit = (label: Message, measure: Metric, least = 0): MetricEntry => ({
  label,
  measure,
  higherIsBetter: true,
  bounds: [least, 1],
  digits: 3,
});

export const metrics = {
  mae: error(message('methods.metricMae'), meanAbsoluteError, 2),
  rmse: error(message('methods.metricRmse'), rootMeanSquaredError, 2),
  r2: merit(message('methods.metricR2'), rSquared, -Infinity),
  pr: merit(message('methods.metricPr'), averagePrecision),
  roc: merit(message('methods.metricRoc'), rocArea),
  brier: error(message('methods.metricBrier'), meanSquaredError, 3),
  accuracy: merit(message('methods.metricAccuracy'), accuracy),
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
