/** The page and the report explain a term in the same words. */
export const glossary = {
  baseline: [
    'Baseline',
    'What you would get with no model: giving every student the average of earlier students.',
  ],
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
  tied: [
    'Tied',
    'Two methods are tied when their difference, student by student, is small enough to be chance.',
  ],
  featureSet: ['Feature set', 'A way of turning the activity log into numbers that a method can learn from.'],
  mae: [
    'MAE',
    'Mean absolute error: how far a predicted mark is from the real one, on average. Lower is better.',
  ],
  rmse: [
    'RMSE',
    'Root mean squared error: like the average error, but large misses count for more. Lower is better.',
  ],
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
  falsePositiveRate: [
    'False-positive rate',
    'Of the students who were not at risk, the share who are on the list.',
  ],
  calibration: [
    'Calibration',
    'Risks are calibrated when they mean what they say: of students given 30%, about three in ten turn out to be at risk.',
  ],
  importance: [
    'Permutation importance',
    'How much worse held-out predictions get when one variable is shuffled among the students. It shows what the model leans on, not what causes the outcome.',
  ],
  capacity: ['Capacity', 'How many students your staff can contact. The list fills it and never passes it.'],
  equalisedOdds: [
    'Equalised odds',
    'Groups have the same recall and the same false-positive rate. The gap shown is the larger of those two gaps.',
  ],
  impactRatio: [
    'Disparate-impact ratio',
    'The lowest group’s flag rate as a share of the highest. It takes no account of who was really at risk.',
  ],
  bootstrap: [
    'Bootstrap',
    'Working a figure out again on many reweighted copies of the students, to see how much it could move by chance.',
  ],
  conformal: [
    '90% interval of a mark',
    'A range as wide as needed to hold nine in ten held-out marks (a conformal interval).',
  ],
  shap: [
    'SHAP value',
    'One variable’s share of the distance between a student’s prediction and that of a typical student. The shares add up exactly.',
  ],
  logOdds: [
    'Log-odds',
    'A scale for risk on which effects add up. 0 is even odds, and adding 0.7 doubles the odds.',
  ],
  leak: [
    'Leak',
    'A column that was filled in after the outcome, and so gives it away. It makes a model look perfect in testing and fail in use.',
  ],
  twins: [
    'Near-copies',
    'Students whose records are all but the same. If one is trained on and the other tested, the model has seen the answer.',
  ],
  pValue: [
    'p-value',
    'How often chance alone would give a link this strong. The adjusted one allows for the number of variables tested (false discovery rate).',
  ],
  effectSize: [
    'Effect size',
    'How strong a link is, whatever the number of students: about 0.1 is small, 0.3 middling and 0.5 large (0.2, 0.5 and 0.8 for d).',
  ],
  information: [
    'Mutual information',
    'How much knowing a variable tells about the outcome, in bits, whatever the shape of the link.',
  ],
  inflation: [
    'Variance inflation',
    'How much less certain a coefficient is because other predictors say the same thing. Above 5 is high.',
  ],
  components: [
    'Principal components',
    'Blends of the columns, ordered by how much of their variation each carries.',
  ],
  oddsRatio: [
    'Odds ratio',
    'What one more unit, or that level, multiplies the odds of the outcome by, with the other variables held still.',
  ],
  lasso: [
    'Lasso',
    'A regression that is charged for the size of its coefficients, which sets the least useful to zero.',
  ],
  bic: [
    'AIC and BIC',
    'Measures of fit less a charge for each parameter. BIC charges more, so it picks smaller models.',
  ],
  backTest: [
    'Back-test',
    'Training on earlier cohorts and predicting the next, as you would have had to at the time.',
  ],
  network: [
    'Bayesian network',
    'A graph in which each variable’s probabilities depend on those that point to it. An arc is a link, not a cause.',
  ],
  blanket: [
    'Markov blanket',
    'The variables that, once known, leave the others nothing more to say about the outcome.',
  ],
  mixture: [
    'Gaussian mixture',
    'A way of clustering that gives each student a probability of belonging to each cluster.',
  ],
} satisfies Record<string, [term: string, meaning: string]>;

export type TermName = keyof typeof glossary;
