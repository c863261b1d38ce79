/** Each term has two entries: its name, and its meaning. */
export const glossary = {
  'glossary.baseline': 'Baseline',
  'glossary.baselineMeaning':
    'What you would get with no model: giving every student the average of earlier students.',
  'glossary.heldOut': 'Held out',
  'glossary.heldOutMeaning':
    'A student is held out when the model that predicts them was trained without them. Every figure of accuracy comes from held-out students.',
  'glossary.fold': 'Fold',
  'glossary.foldMeaning':
    'Students are dealt into groups called folds. Each fold in turn is held out, and predicted by a model trained on the others (cross-validation).',
  'glossary.interval': '95% interval',
  'glossary.intervalMeaning':
    'The range of values that the data cannot rule out. With few students it is wide. It allows for which students were tested, not for a course that changes.',
  'glossary.tied': 'Tied',
  'glossary.tiedMeaning':
    'Two methods are tied when their difference, student by student, is small enough to be chance.',
  'glossary.featureSet': 'Feature set',
  'glossary.featureSetMeaning':
    'A way of turning the activity log into numbers that a method can learn from.',
  'glossary.mae': 'MAE',
  'glossary.maeMeaning':
    'Mean absolute error: how far a predicted mark is from the real one, on average. Lower is better.',
  'glossary.rmse': 'RMSE',
  'glossary.rmseMeaning':
    'Root mean squared error: like the average error, but large misses count for more. Lower is better.',
  'glossary.r2': 'R²',
  'glossary.r2Meaning':
    'The share of the differences between students’ marks that the predictions explain. 1 is perfect, and 0 or less is no better than the average.',
  'glossary.roc': 'ROC AUC',
  'glossary.rocMeaning':
    'The chance that a student who was at risk is ranked above one who was not. {half, number} is a coin toss and 1 is perfect.',
  'glossary.pr': 'PR AUC',
  'glossary.prMeaning':
    'The share of a list who are really at risk, averaged over lists of every length. A list drawn at random scores the share of all students who are at risk.',
  'glossary.brier': 'Brier score',
  'glossary.brierMeaning': 'The average squared gap between a risk and what happened. Lower is better.',
  'glossary.recall': 'Recall',
  'glossary.recallMeaning': 'Of the students who were at risk, the share who are on the list.',
  'glossary.precision': 'Precision',
  'glossary.precisionMeaning': 'Of the students on the list, the share who were at risk.',
  'glossary.falsePositiveRate': 'False-positive rate',
  'glossary.falsePositiveRateMeaning': 'Of the students who were not at risk, the share who are on the list.',
  'glossary.calibration': 'Calibration',
  'glossary.calibrationMeaning':
    'Risks are calibrated when they mean what they say: of students given 30%, about three in ten turn out to be at risk.',
  'glossary.importance': 'Permutation importance',
  'glossary.importanceMeaning':
    'How much worse held-out predictions get when one variable is shuffled among the students. It shows what the model leans on, not what causes the outcome.',
  'glossary.capacity': 'Capacity',
  'glossary.capacityMeaning':
    'How many students your staff can contact. The list fills it and never passes it.',
  'glossary.equalisedOdds': 'Equalised odds',
  'glossary.equalisedOddsMeaning':
    'Groups have the same recall and the same false-positive rate. The gap shown is the larger of those two gaps.',
  'glossary.impactRatio': 'Disparate-impact ratio',
  'glossary.impactRatioMeaning':
    'The lowest group’s flag rate as a share of the highest. It takes no account of who was really at risk.',
  'glossary.bootstrap': 'Bootstrap',
  'glossary.bootstrapMeaning':
    'Working a figure out again on many reweighted copies of the students, to see how much it could move by chance.',
  'glossary.conformal': '90% interval of a mark',
  'glossary.conformalMeaning':
    'A range that held nine in ten held-out marks of students with a like prediction (a conformal interval). It may reach further on one side.',
  'glossary.shap': 'SHAP value',
  'glossary.shapMeaning':
    'One variable’s share of the distance between a student’s prediction and that of a typical student. The shares add up exactly.',
  'glossary.logOdds': 'Log-odds',
  'glossary.logOddsMeaning':
    'A scale for risk on which effects add up. 0 is even odds, and adding {sevenTenths, number} doubles the odds.',
  'glossary.leak': 'Leak',
  'glossary.leakMeaning':
    'A column that was filled in after the outcome, and so gives it away. It makes a model look perfect in testing and fail in use.',
  'glossary.twins': 'Near-copies',
  'glossary.twinsMeaning':
    'Students whose records are all but the same. If one is trained on and the other tested, the model has seen the answer.',
  'glossary.pValue': 'p-value',
  'glossary.pValueMeaning':
    'How often chance alone would give a link this strong. The adjusted one allows for the number of variables tested (false discovery rate).',
  'glossary.effectSize': 'Effect size',
  'glossary.effectSizeMeaning':
    'How strong a link is, whatever the number of students: about {tenth, number} is small, {threeTenths, number} middling and {half, number} large ({fifth, number}, {half, number} and {fourFifths, number} for d).',
  'glossary.information': 'Mutual information',
  'glossary.informationMeaning':
    'How much knowing a variable tells about the outcome, in bits, whatever the shape of the link.',
  'glossary.inflation': 'Variance inflation',
  'glossary.inflationMeaning':
    'How much less certain a coefficient is because other predictors say the same thing. Above 5 is high.',
  'glossary.components': 'Principal components',
  'glossary.componentsMeaning': 'Blends of the columns, ordered by how much of their variation each carries.',
  'glossary.oddsRatio': 'Odds ratio',
  'glossary.oddsRatioMeaning':
    'What one more unit, or that level, multiplies the odds of the outcome by, with the other variables held still.',
  'glossary.lasso': 'Lasso',
  'glossary.lassoMeaning':
    'A regression that is charged for the size of its coefficients, which sets the least useful to zero.',
  'glossary.bic': 'AIC and BIC',
  'glossary.bicMeaning':
    'Measures of fit less a charge for each parameter. BIC charges more, so it picks smaller models.',
  'glossary.backTest': 'Back-test',
  'glossary.backTestMeaning':
    'Training on earlier cohorts and predicting the next, as you would have had to at the time.',
  'glossary.network': 'Bayesian network',
  'glossary.networkMeaning':
    'A graph in which each variable’s probabilities depend on those that point to it. An arc is a link, not a cause.',
  'glossary.blanket': 'Markov blanket',
  'glossary.blanketMeaning':
    'The variables that, once known, leave the others nothing more to say about the outcome.',
  'glossary.mixture': 'Gaussian mixture',
  'glossary.mixtureMeaning':
    'A way of clustering that gives each student a probability of belonging to each cluster.',
} as const;
