"""Metrics from scikit-learn, and SHAP values from the shap package. Usage: python test/reference/evaluate.py"""
import json

import numpy as np
import shap
from sklearn import metrics
from sklearn.ensemble import RandomForestRegressor

data = json.load(open("test/reference/learners-data.json"))
x, mark, risk = np.array(data["columns"]).T, np.array(data["mark"]), np.array(data["risk"])
predicted = 0.5 * x[:, 0] + 28
risks = np.round(1 / (1 + np.exp((x[:, 0] - 55) / 10)), 1)

# Rounded to single precision, as scikit-learn's trees read their input.
rows = x[80:86].astype(np.float32).astype(float)
forest = RandomForestRegressor(3, min_samples_leaf=2, random_state=1).fit(x[:80], mark[:80])
trees = [
    {name: getattr(tree.tree_, name).ravel().tolist()
     for name in ("children_left", "children_right", "feature", "threshold", "value", "weighted_n_node_samples")}
    for tree in forest.estimators_
]
curved = lambda z: z[:, 0] * z[:, 1] / 50 + np.maximum(z[:, 2], z[:, 3]) * z[:, 1] / 10
background = x[:80, :4].mean(axis=0, keepdims=True)

json.dump({
    "predicted": predicted.tolist(),
    "risks": risks.tolist(),
    "metrics": {
        "mae": metrics.mean_absolute_error(mark, predicted),
        "rmse": metrics.root_mean_squared_error(mark, predicted),
        "r2": metrics.r2_score(mark, predicted),
        "roc": metrics.roc_auc_score(risk, risks),
        "pr": metrics.average_precision_score(risk, risks),
        "brier": metrics.brier_score_loss(risk, risks),
        "accuracy": metrics.accuracy_score(risk, risks > 0.5),
    },
    "recall": [metrics.recall_score(risk[x[:, 7] == g], risks[x[:, 7] == g] >= 0.4) for g in (0, 1)],
    "precision": [metrics.precision_score(risk[x[:, 7] == g], risks[x[:, 7] == g] >= 0.4) for g in (0, 1)],
    "rows": rows.tolist(),
    "trees": trees,
    "treeShap": shap.TreeExplainer(forest).shap_values(rows).tolist(),
    "background": background[0].tolist(),
    "curvedShap": shap.explainers.Exact(curved, background)(rows[:, :4]).values.tolist(),
}, open("test/reference/evaluate.json", "w"))
