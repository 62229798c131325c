"""Times scikit-learn and LightGBM on the job that peers.bench.js wrote. Encoding is not timed."""

import json
import sys
import time
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from lightgbm import LGBMClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import ElasticNetCV, LogisticRegression
from sklearn.neural_network import MLPClassifier

warnings.simplefilter("ignore")
folder = Path(sys.argv[1])
job = json.loads((folder / "job.json").read_text())
logs, poor, is_test, *columns = np.fromfile(folder / "cells").reshape(-1, job["rows"])
train = is_test == 0


def encoded(column: np.ndarray, is_category: bool) -> np.ndarray:
    if is_category:
        codes = np.nan_to_num(column, nan=-1)
        levels, counts = np.unique(codes, return_counts=True)
        return codes[:, None] == np.delete(levels, counts.argmax())
    filled = np.nan_to_num(column, nan=np.nanmedian(column))
    return ((filled - filled.mean()) / filled.std())[:, None]


dummies = np.hstack([encoded(*pair) for pair in zip(columns, job["isCategory"])]).astype(float)
dummies.T.tofile(folder / "dummies")
results = []


def measure(task: str, peer: str, model: Any, x: np.ndarray = dummies, **options: Any) -> None:
    if task not in job["tasks"]:
        return
    is_binary = job["tasks"][task]["binary"]
    known, unknown, outcome = x[train], x[~train], (poor if is_binary else logs)[train]
    times: list[float] = []
    while len(times) < job["mostRuns"] and sum(times) < job["enoughSeconds"]:
        start = time.process_time()
        model.fit(known, outcome, **options)
        risks = model.predict_proba(unknown)[:, 1] if is_binary else -model.predict(unknown)
        times.append(time.process_time() - start)
    results.append({"task": task, "peer": peer, "seconds": min(times), "risks": risks.tolist()})


trees, rounds, epochs = job["trees"], job["rounds"], job["epochs"]
measure("forest", "scikit-learn", RandomForestClassifier(trees, min_samples_leaf=5, random_state=0))
measure("elastic net", "scikit-learn", ElasticNetCV(l1_ratio=0.5, eps=1e-4, alphas=100, cv=10))
for solver in ["newton-cholesky", "lbfgs"]:
    measure("logit", f"scikit-learn {solver}", LogisticRegression(C=np.inf, solver=solver))
booster = LGBMClassifier(n_estimators=rounds, learning_rate=0.05, n_jobs=1, verbose=-1)
measure("boosting", "LightGBM", booster)
if any(job["isCategory"]):
    categories = np.flatnonzero(job["isCategory"]).tolist()
    measure("boosting", "LightGBM, categories", booster, np.array(columns).T, categorical_feature=categories)
network = MLPClassifier((100, 100), max_iter=epochs, n_iter_no_change=epochs, random_state=0)
measure("network", "scikit-learn", network)
measure("network", "scikit-learn, float32", network, dummies.astype(np.float32))
print(json.dumps(results))
