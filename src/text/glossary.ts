/** The page and the report explain a term in the same words. */
export const glossary = {
  baseline: ['Baseline', 'What you would get with no model: giving every student the average of earlier students.'],
  heldOut: [
    'Held out',
    'A student is held out when the model that predicts them was trained without them. Every figure of accuracy comes from held-out students.',
  ],
  fold: [
    'Fold',
    'Students are dealt into groups called folds. Each fold in turn is held out, and predicted by a model trained on the others (cross-validation).',
  ],
  interval: [
    '95% interval',
    'The range of values that the data cannot rule out. With few students it is wide. It allows for which students were tested, not for a course that changes.',
  ],
  tied: ['Tied', 'Two methods are tied when their difference, student by student, is small enough to be chance.'],
  featureSet: ['Feature set', 'A way of turning the activity log into numbers that a method can learn from.'],
  mae: ['MAE', 'Mean absolute error: how far a predicted mark is from the real one, on average. Lower is better.'],
  rmse: ['RMSE', 'Root mean squared error: like the average error, but large misses count for more. Lower is better.'],
  r2: [
    'R²',
    'The share of the differences between students’ marks that the predictions explain. 1 is perfect, and 0 or less is no better than the average.',
  ],
  roc: [
    'ROC AUC',
    'The chance that a student who was at risk is ranked above one who was not. 0.5 is a coin toss and 1 is perfect.',
  ],
  pr: [
    'PR AUC',
    'The share of a list who are really at risk, averaged over lists of every length. A list drawn at random scores the share of all students who are at risk.',
  ],
  brier: ['Brier score', 'The average squared gap between a risk and what happened. Lower is better.'],
  recall: ['Recall', 'Of the students who were at risk, the share who are on the list.'],
  precision: ['Precision', 'Of the students on the list, the share who were at risk.'],
  falsePositiveRate: ['False-positive rate', 'Of the students who were not at risk, the share who are on the list.'],
  calibration: [
    'Calibration',
    'Risks are calibrated when they mean what they say: of students given 30%, about three in ten turn out to be at risk.',
  ],
  importance: [
    'Permutation importance',
    'How much worse held-out predictions get when one variable is shuffled among the students. It shows what the model leans on, not what causes the outcome.',
  ],
} satisfies Record<string, [term: string, meaning: string]>;

export type TermName = keyof typeof glossary;
