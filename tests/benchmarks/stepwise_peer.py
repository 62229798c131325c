"""Times a ten-step forward logit on c in scikit-learn, on the Mexican survey."""

import sys
import time

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

survey = pd.read_csv(sys.argv[1])
poor = (survey["income_per_person"] < 1336.34).to_numpy()
weights = (survey["weight"] / survey["weight"].mean()).to_numpy()


def columns_for(answers: pd.Series) -> np.ndarray:
    if pd.api.types.is_numeric_dtype(answers):
        return ((answers - answers.mean()) / answers.std()).fillna(0).to_numpy()[:, None]
    return pd.get_dummies(answers, drop_first=True).to_numpy(float)


names = ["household_size", *survey.loc[:, "state":]]
blocks = {name: columns_for(survey[name]) for name in names}


def c_of(chosen: list[str]) -> float:
    design = np.hstack([blocks[name] for name in chosen])
    model = LogisticRegression(solver="newton-cholesky").fit(design, poor, weights)
    return roc_auc_score(poor, model.decision_function(design), sample_weight=weights)


start = time.perf_counter()
taken: list[str] = []
for _ in range(10):
    others = [name for name in names if name not in taken]
    taken.append(max(others, key=lambda name: c_of([*taken, name])))
print(f"scikit-learn, one selection: {time.perf_counter() - start:.1f} s, c = {c_of(taken):.3f}")
