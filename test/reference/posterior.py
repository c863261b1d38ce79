"""Writes posterior.json. Run from this folder: python posterior.py"""
import json

import numpy as np
from sklearn.linear_model import Ridge

data = json.load(open("learners-data.json"))
x, y = np.array(data["columns"]).T, np.array(data["mark"][:80])
weights = np.array(data["weights"][:80])
weights = weights / weights.mean()
# A prior variance for each column is a penalty of 1 on the column times its root.
roots = np.sqrt(np.where(np.arange(x.shape[1]) < 2, 0.5, 0.01))
z = x * roots
model = Ridge(alpha=1).fit(z[:80], y, sample_weight=weights)
centred = z[:80] - np.average(z[:80], axis=0, weights=weights)
settled = 1 - np.diag(np.linalg.inv(centred.T * weights @ centred + np.eye(len(roots))))
by_group = lambda values: [values[:2].sum(), values[2:].sum()]
json.dump(
    {
        "predictions": list(model.predict(z[80:])),
        "settled": by_group(settled),
        "squares": by_group((model.coef_ * roots) ** 2),
    },
    open("posterior.json", "w"),
)
