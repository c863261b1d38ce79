"""Fits scikit-learn's trees and XGBoost to the simulated class, with their SHAP values.

Usage: python test/reference/trees.py
"""
import json
from pathlib import Path

import numpy as np
import shap
import xgboost
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

FOLDER = Path(__file__).parent
simulated = json.loads((FOLDER / "learners-data.json").read_text())
x, new = np.split(np.array(simulated["columns"]).T, [80])
outcomes = {kind: np.array(simulated[kind][:80]) for kind in ("mark", "risk")}
weights = np.array(simulated["weights"])


def explained(model, predicted):
    explainer = shap.TreeExplainer(model, feature_perturbation="tree_path_dependent")
    values = explainer.shap_values(new)
    if values.ndim == 3:
        values = values[:, :, 1]
    return {"predicted": np.round(predicted.astype(float), 7).tolist(),
            "expected": float(np.ravel(explainer.expected_value)[-1]),
            "shap": np.round(values.T.astype(float), 7).tolist()}


def tree(kind):
    grower = DecisionTreeRegressor if kind == "mark" else DecisionTreeClassifier
    model = grower(max_depth=4, min_weight_fraction_leaf=9.25 / 80, random_state=1).fit(x, outcomes[kind], weights)
    return explained(model, model.predict(new) if kind == "mark" else model.predict_proba(new)[:, 1])


def boosting(kind):
    settings = {"objective": "reg:squarederror" if kind == "mark" else "binary:logistic", "tree_method": "exact",
                "eta": 0.3, "max_depth": 3, "lambda": 2, "min_child_weight": 6 if kind == "mark" else 2,
                "base_score": np.average(outcomes[kind], weights=weights), "nthread": 1}
    model = xgboost.train(settings, xgboost.DMatrix(x, outcomes[kind], weight=weights), 8)
    return explained(model, model.predict(xgboost.DMatrix(new), output_margin=True))


reference = {method.__name__: {kind: method(kind) for kind in outcomes} for method in (tree, boosting)}
(FOLDER / "trees.json").write_text(json.dumps(reference) + "\n")
