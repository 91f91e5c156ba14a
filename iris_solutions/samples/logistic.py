"""Tables of features, with a label of 0 or 1 for each row."""

from typing import Any

import numpy as np

from iris_solutions.arrays import Matrix, Vector
from iris_solutions.logistic import log_loss
from iris_solutions.multiple import predict
from iris_solutions.samples import flowers, scattered
from iriskit import Finite


def petals(every: int) -> tuple[Matrix, Vector]:
    """(X, y) for a few versicolor (0) and virginica (1): petal length and width."""
    rows = flowers().iloc[50::every]
    X = rows[["petal_length", "petal_width"]].to_numpy(dtype=float)
    return X, (rows["species"] == "virginica").to_numpy(dtype=float)


def labelled(seed: int, n: int, k: int) -> tuple[Matrix, Vector]:
    """(X, y) with unsorted labels, of which a third are 1: equal classes would hide mistakes."""
    y = np.random.RandomState(seed).permutation(n) % 3 == 0
    return scattered(seed, n, k, low=-2, high=3), y.astype(float)


def loss_or_finite(X: Matrix, y: Vector, w: Vector, b: float) -> Any:
    """Beyond scores of ±10, the log loss depends on how an answer guards against log(0)."""
    return log_loss(X, y, w, b) if np.abs(predict(X, w, b)).max() <= 10 else Finite()
