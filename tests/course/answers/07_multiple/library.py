"""Right answers by pandas and linear algebra, with the bias as the weight of a column of ones."""

import numpy as np
import pandas as pd


def with_ones(X):
    return np.column_stack([X, np.ones(len(X))])


def standardize(X):
    frame = pd.DataFrame(X)
    return ((frame - frame.mean()) / frame.std()).to_numpy(), frame.mean(), frame.std()


def predict(X, w, b):
    return pd.Series(np.einsum("ij,j->i", X, w)) + b


def cost_gradient(X, y, w, b):
    A = with_ones(X)
    slopes = (A.T @ A @ np.append(w, b) - A.T @ y) * 2 / len(A)
    return slopes[:-1], slopes[-1]


def fit_linear(X, y, eta, steps):
    """A step is an affine map, so many steps are a power of one matrix."""
    A = with_ones(X)
    step = np.eye(A.shape[1] + 1)
    step[:-1] -= 2 * eta / len(A) * A.T @ np.column_stack([A, -y])
    *w, b, _ = np.linalg.matrix_power(step, steps)[:, -1]
    return np.array(w), b


def fit_minibatch(X, y, eta, batches):
    A = with_ones(X)
    model = np.zeros(A.shape[1])
    for batch in batches:
        counts = np.bincount(batch, minlength=len(A))
        model -= 2 * eta * np.average(A.T * (A @ model - y), axis=1, weights=counts)
    return model[:-1], model[-1]
