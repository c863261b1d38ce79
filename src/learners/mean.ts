import { weightedMean } from '../numeric/summary';
import { message } from '../text/message';
import type { Learner } from './learner';

export const mean: Learner<Record<string, never>, number> = {
  label: message('methods.mean'),
  summary: message('methods.meanSummary'),
  opacity: 0,
  cost: () => 0,
  riskScale: 'probability',
  fields: {},
  defaults: () => ({}),
  fit: (_matrix, outcome, weights) => weightedMean(outcome.values, weights),
  predict: (average, matrix) => new Float64Array(matrix.rowCount).fill(average),
};
