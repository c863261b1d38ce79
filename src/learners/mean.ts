import { weightedMean } from '../numeric/summary';
import type { Learner } from './learner';

export const mean: Learner<Record<string, never>, number> = {
  label: 'Class average',
  summary: 'The baseline: it gives every student the average of the students it was trained on.',
  opacity: 0,
  cost: () => 0,
  riskScale: 'probability',
  fields: {},
  defaults: () => ({}),
  fit: (_matrix, outcome, weights) => weightedMean(outcome.values, weights),
  predict: (average, matrix) => new Float64Array(matrix.rowCount).fill(average),
};
