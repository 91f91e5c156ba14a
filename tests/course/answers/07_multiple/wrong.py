"""Wrong answers, named QUESTION__MISTAKE, or QUESTION__unlisted_WHAT where no hint is due."""

import numpy as np


def _gradient(X, y, w, b):
    errors = np.dot(X, w) + b - y
    return 2 * np.mean(X.T * errors, axis=1), 2 * np.mean(errors)


def _descend(X, y, eta, batches, gradient=_gradient, start=0.0):
    w, b = np.full(X.shape[1], start), start
    for rows in batches:
        dw, db = gradient(X[rows], y[rows], w, b)
        w -= eta * dw
        b -= eta * db
    return w, b


def _whole(steps):
    return [slice(None)] * steps


def standardize__by_row(X):
    means, deviations = np.mean(X, axis=1), np.std(X, axis=1, ddof=1)
    return (X - means[:, None]) / deviations[:, None], means, deviations


def standardize__by_row__2(X):
    return (X - X.mean(axis=1)) / X.std(axis=1), X.mean(axis=1), X.std(axis=1)


def standardize__by_row__3(X):
    means, deviations = X.mean(1, keepdims=True), X.std(1, ddof=1, keepdims=True)
    return (X - means) / deviations, means, deviations


def standardize__whole_array(X):
    deviation = (np.sum((X - np.mean(X)) ** 2) / (X.size - 1)) ** 0.5
    return (X - np.mean(X)) / deviation, np.mean(X), deviation


def standardize__whole_array__2(X):
    return (X - np.mean(X)) / np.std(X), np.mean(X), np.std(X)


def standardize__divides_by_n(X):
    means = sum(X) / len(X)
    deviations = np.sqrt(sum((X - means) ** 2) / len(X))
    return (X - means) / deviations, means, deviations


def standardize__unlisted_rounded(X):
    means, deviations = X.mean(0), X.std(0, ddof=1)
    return ((X - means) / deviations).round(6), means, deviations


def standardize__unlisted_padded_deviation(X):
    means, deviations = X.mean(0), X.std(0, ddof=1)
    return (X - means) / (deviations + 1e-8), means, deviations


def standardize__unlisted_median(X):
    means, deviations = np.median(X, axis=0), X.std(0, ddof=1)
    return (X - means) / deviations, means, deviations


def predict__not_summed(X, w, b):
    return [row * w + b for row in X]


def predict__b_left_out(X, w, b):
    return [sum(row * w) for row in X]


def predict__b_in_every_term(X, w, b):
    return [sum(value * weight + b for value, weight in zip(row, w)) for row in X]


def predict__three_terms(X, w, b):
    return [p * w[0] + q * w[1] + r * w[2] + b for p, q, r in X]


def predict__unlisted_rounded(X, w, b):
    return np.round(X @ w + b, 6)


def predict__unlisted_squeezed(X, w, b):
    return np.squeeze(X @ w + b)


def predict__unlisted_never_negative(X, w, b):
    return np.maximum(X @ w + b, 0)


def cost_gradient__the_sum(X, y, w, b):
    residuals = y - X @ w - b
    return [-2 * sum(feature * residuals) for feature in X.T], -2 * sum(residuals)


def cost_gradient__factor_two(X, y, w, b):
    errors = X @ w + b - y
    return X.T.dot(errors) / len(X), np.mean(errors)


def cost_gradient__sign(X, y, w, b):
    residuals = y - X @ w - b
    return 2 / len(X) * X.T @ residuals, 2 * np.mean(residuals)


def cost_gradient__unlisted_not_transposed(X, y, w, b):
    errors = X @ w + b - y
    return 2 / len(X) * X @ errors, 2 * errors.mean()


def cost_gradient__unlisted_rounded(X, y, w, b):
    dw, db = _gradient(X, y, w, b)
    return dw.round(6), round(db, 6)


def cost_gradient__unlisted_last_row_dropped(X, y, w, b):
    return _gradient(X[:-1], y[:-1], w, b)


def fit_linear__b_never_updated(X, y, eta, steps):
    return _descend(X, y, eta, _whole(steps), lambda *model: (_gradient(*model)[0], 0))


def fit_linear__uphill(X, y, eta, steps):
    return _descend(X, y, eta, _whole(steps), lambda *model: [-g for g in _gradient(*model)])


def fit_linear__one_step_short(X, y, eta, steps):
    return _descend(X, y, eta, [slice(None) for _ in range(1, steps)])


def fit_linear__three_weights(X, y, eta, steps):
    w, b = np.array([0.0, 0.0, 0.0]), 0
    for _ in range(steps):
        dw, db = _gradient(X, y, w, b)
        w, b = w - eta * dw, b - eta * db
    return w, b


def fit_linear__stops_early(X, y, eta, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = _gradient(X, y, w, b)
        w, b = w - eta * dw, b - eta * db
        if np.abs(eta * dw).max() < 1e-6:
            break
    return w, b


def fit_linear__unlisted_starts_at_one(X, y, eta, steps):
    return _descend(X, y, eta, _whole(steps), start=1.0)


def fit_linear__unlisted_eta_ignored(X, y, eta, steps):
    return _descend(X, y, 0.01, _whole(steps))


def fit_linear__unlisted_rounded(X, y, eta, steps):
    w, b = _descend(X, y, eta, _whole(steps))
    return w.round(6), round(b, 6)


def fit_minibatch__all_rows(X, y, eta, batches):
    return _descend(X, y, eta, [slice(None) for _ in batches])


def fit_minibatch__divides_by_all_rows(X, y, eta, batches):
    def gradient(rows, targets, w, b):
        errors = rows @ w + b - targets
        return 2 * rows.T @ errors / len(X), 2 * errors.sum() / len(X)

    return _descend(X, y, eta, batches, gradient)


def fit_minibatch__a_step_per_row(X, y, eta, batches):
    return _descend(X, y, eta, [[row] for batch in batches for row in batch])


def fit_minibatch__repeats_dropped(X, y, eta, batches):
    return _descend(X, y, eta, [np.unique(batch) for batch in batches])


def fit_minibatch__unlisted_batch_as_slice(X, y, eta, batches):
    return _descend(X, y, eta, [slice(min(batch), max(batch) + 1) for batch in batches])


def fit_minibatch__unlisted_last_batch_dropped(X, y, eta, batches):
    return _descend(X, y, eta, batches[:-1])
