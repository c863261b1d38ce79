"""The Python peers that the benchmark times on its own simulated inputs. Each prints one line of JSON."""
import json
import sys
import time

import numpy as np
import pandas as pd


def timed(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def read_log(path):
    def count():
        log = pd.read_csv(path, usecols=["Time", "User full name", "Event context"])
        week = (pd.to_datetime(log["Time"], format="%d/%m/%y, %H:%M:%S") - pd.Timestamp("2025-09-08")).dt.days // 7
        log.groupby(["User full name", "Event context", week]).size()

    return timed(count)


def bootstrap(students, resamples=50):
    from fairlearn.metrics import MetricFrame
    from sklearn.metrics import recall_score

    actual, flagged, group = np.random.default_rng(1).integers(0, 2, (3, int(students)))
    return timed(lambda: MetricFrame(metrics=recall_score, y_true=actual, y_pred=flagged, sensitive_features=group,
                                     n_boot=resamples, ci_quantiles=[0.025, 0.975], random_state=1)) / resamples


def tree_shap(model_path, rows_path):
    import shap

    trees = [{name: np.array(values) for name, values in tree.items()} for tree in json.load(open(model_path))]
    explainer = shap.TreeExplainer({"trees": trees})
    rows = np.array(json.load(open(rows_path)))
    return timed(lambda: explainer.shap_values(rows, check_additivity=False))


print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
