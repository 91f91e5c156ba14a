"""Wrong answers: known mistakes in other spellings, and near misses that have no hint."""

import random

import matplotlib.pyplot as plt
import numpy as np

_PETALS = np.array([4.7, 4.5, 4.9, 4.0, 4.6])
_SEPALS = np.array([7.0, 6.4, 6.9, 5.5, 6.5])
_GENERATOR = np.random.default_rng(3)


def dot__not_summed(a, b):
    return [p * q for p, q in zip(a, b)]


def dot__product_of_sums(a, b):
    return sum(p * q for p in a for q in b)


def dot__unlisted_two_entries(a, b):
    return sum(a[:2] * b[:2])


def dot__unlisted_absolute(a, b):
    return abs(a @ b)


def dot__unlisted_rounded(a, b):
    return round(a @ b, 6)


def squared_length__sum_then_square(a):
    return sum(a) * sum(a)


def squared_length__length(a):
    return np.linalg.norm(a)


def squared_length__unlisted_rounded(a):
    return round(a @ a, 6)


def squared_length__unlisted_first_dropped(a):
    return sum(a[1:] ** 2)


def _rest(train, n):
    return train, [row for row in range(n) if row not in train]


def _cut(rows, size):
    return rows[: int(size)], rows[int(size) :]


def _shuffled(n, seed):
    return random.Random(seed).sample(range(n), n)


def train_test_indices__with_replacement(n, share, seed):
    random.seed(seed)
    return _rest([random.randint(0, n - 1) for _ in range(int(n * share))], n)


def train_test_indices__with_replacement__2(n, share, seed):
    return _cut(np.random.default_rng(seed).integers(0, n, n), n * share)


def train_test_indices__with_replacement__3(n, share, seed):
    return _rest(list(set(random.Random(seed).choices(range(n), k=int(n * share)))), n)


def train_test_indices__with_replacement__4(n, share, seed):
    return _rest(np.random.choice(n, round(n * share)), n)


def train_test_indices__with_replacement__5(n, share, seed):
    mask = np.zeros(n, dtype=bool)
    mask[np.random.default_rng(seed).choice(n, int(n * share))] = True
    return np.flatnonzero(mask), np.flatnonzero(~mask)


def train_test_indices__first_rows(n, share, seed):
    return _cut(range(n), n * share)


def train_test_indices__first_rows__2(n, share, seed):
    return _rest(_shuffled(int(n * share), seed), n)


def train_test_indices__first_rows__3(n, share, seed):
    rows = np.arange(n)
    np.random.default_rng(seed).permutation(rows)
    return _cut(rows, round(n * share))


def train_test_indices__first_rows__4(n, share, seed):
    return _cut(np.roll(np.arange(n), seed), n * share)


def train_test_indices__one_split_for_every_seed(n, share, seed):
    return _cut(_shuffled(n, 42), n * share)


def train_test_indices__one_split_for_every_seed__2(n, share, seed):
    np.random.seed(0)
    return _rest(np.random.choice(n, int(n * share), replace=False), n)


def train_test_indices__one_split_for_every_seed__3(n, share, seed):
    train, test = _cut(_shuffled(n, 1), n * share)
    random.Random(seed).shuffle(train)
    return train, test


def train_test_indices__new_split_on_every_call(n, share, seed):
    return _cut(np.random.default_rng().permutation(n), n * share)


def train_test_indices__new_split_on_every_call__2(n, share, seed):
    np.random.seed(seed)
    return _rest(random.sample(range(n), int(n * share)), n)


def train_test_indices__new_split_on_every_call__3(n, share, seed):
    return _cut(_GENERATOR.permutation(n), n * share)


def train_test_indices__new_split_on_every_call__4(n, share, seed):
    rows = np.random.permutation(n)
    np.random.seed(seed)
    return _cut(rows, n * share)


def train_test_indices__new_split_on_every_call__5(n, share, seed):
    return _cut(_shuffled(n, seed or None), n * share)


def train_test_indices__parts_overlap(n, share, seed):
    draw, size = random.Random(seed).sample, int(n * share)
    return draw(range(n), size), draw(range(n), n - size)


def train_test_indices__coin_for_each_row(n, share, seed):
    random.seed(seed)
    return _rest([row for row in range(n) if random.random() < share], n)


def train_test_indices__parts_swapped(n, share, seed):
    return _cut(_shuffled(n, seed), n * share)[::-1]


def train_test_indices__size_rounded(n, share, seed):
    return _cut(_shuffled(n, seed), n * share + 0.5)


def train_test_indices__unlisted_row_lost_at_the_cut(n, share, seed):
    train, test = _cut(_shuffled(n, seed), n * share)
    return train, test[1:]


def train_test_indices__unlisted_counted_from_one(n, share, seed):
    return _cut(np.array(_shuffled(n, seed)) + 1, n * share)


def train_test_indices__unlisted_fraction_ignored(n, share, seed):
    return _cut(_shuffled(n, seed), n * 0.7)


def train_test_indices__unlisted_two_splits_only(n, share, seed):
    return _cut(_shuffled(n, seed % 2), n * share)


def train_test_indices__unlisted_masks(n, share, seed):
    mask = np.array(_shuffled(n, seed)) < int(n * share)
    return mask, ~mask


def train_test_indices__unlisted_train_only(n, share, seed):
    return _shuffled(n, seed)[: int(n * share)]


def cost__mean_squared_error(a, b, m, c):
    return np.mean((m * a + c - b) ** 2)


def cost__square_of_the_sum(a, b, m, c):
    return sum(m * p + c - q for p, q in zip(a, b)) ** 2


def cost__slope_times_intercept(a, b, m, c):
    return sum((b - m * (a + c)) ** 2)


def cost__intercept_added(a, b, m, c):
    return sum((b - m * a + c) ** 2)


def cost__uses_the_notebooks_data(a, b, m, c):
    return sum((_SEPALS - m * _PETALS - c) ** 2)


def cost__uses_the_notebooks_data__2(a, b, m, c):
    return sum((_SEPALS[i] - m * _PETALS[i] - c) ** 2 for i in range(len(a)))


def cost__uses_the_notebooks_data__3(a, b, m, c):
    return sum((q - m * p - c) ** 2 for p, q in zip(a, _SEPALS))


def cost__unlisted_rounded(a, b, m, c):
    return round(sum((b - m * a - c) ** 2), 6)


def cost__unlisted_last_dropped(a, b, m, c):
    return sum((b - m * a - c)[:-1] ** 2)


def cost__unlisted_halved(a, b, m, c):
    return sum((b - m * a - c) ** 2) / 2


def best_fit__intercept_first(a, b):
    return np.polynomial.polynomial.polyfit(a, b, 1)


def best_fit__x_fitted_on_y(a, b):
    return np.polyfit(b, a, 1)


def best_fit__mixed_denominators(a, b):
    m = np.cov(a, b)[0, 1] / np.var(a)
    return m, b.mean() - m * a.mean()


def best_fit__unlisted_rounded(a, b):
    return np.polyfit(a, b, 1).round(6)


def best_fit__unlisted_only_rising(a, b):
    m = abs(np.polyfit(a, b, 1)[0])
    return m, b.mean() - m * a.mean()


def best_fit__unlisted_through_the_ends(a, b):
    return np.polyfit(a[[a.argmin(), a.argmax()]], b[[a.argmin(), a.argmax()]], 1)


def _score(a, b, m, c):
    return 1 - np.mean((b - m * a - c) ** 2) / b.var()


def r_squared__correlation_itself(a, b, m, c):
    return np.cov(a, b)[0, 1] / (a.std(ddof=1) * b.std(ddof=1))


def r_squared__root_taken(a, b, m, c):
    return _score(a, b, m, c) ** 0.5


def r_squared__ignores_the_line(a, b, m, c):
    return np.corrcoef(a, b)[0, 1] ** 2


def r_squared__ignores_the_line__2(a, b, m, c):
    return np.corrcoef(m * a + c, b)[0, 1] ** 2


def r_squared__variance_of_the_errors__2(a, b, m, c):
    return 1 - np.var(b - m * a - c) / np.var(b)


def r_squared__unlisted_absolute(a, b, m, c):
    return abs(_score(a, b, m, c))


def r_squared__unlisted_rounded(a, b, m, c):
    return round(_score(a, b, m, c), 6)


def _table(a, b, ms, cs):
    return np.array([[sum((b - m * a - c) ** 2) for c in cs] for m in ms])


def cost_grid__transposed(a, b, ms, cs):
    m, c = np.meshgrid(ms, cs)
    return sum((q - m * p - c) ** 2 for p, q in zip(a, b))


def cost_grid__transposed__2(a, b, ms, cs):
    table = np.zeros((len(ms), len(cs)))
    for i, j in np.ndindex(table.shape):
        table[i, j] = sum((b - ms[j] * a - cs[i]) ** 2)
    return table


def cost_grid__integer_array(a, b, ms, cs):
    table = np.full((len(ms), len(cs)), 0)
    for i, j in np.ndindex(table.shape):
        table[i, j] = sum((b - ms[i] * a - cs[j]) ** 2)
    return table


def cost_grid__unlisted_only_square(a, b, ms, cs):
    return _table(a, b, ms, cs[: len(ms)])


def cost_grid__unlisted_only_sorted(a, b, ms, cs):
    return _table(a, b, sorted(ms), sorted(cs))


def cost_grid__unlisted_rounded(a, b, ms, cs):
    return _table(a, b, ms, cs).round(6)


def _draw_line(a, b, heights):
    plt.plot(a, b, "o")
    plt.plot(a, heights)
    plt.gca().set(xlabel="a", ylabel="b")


def plot_fit__another_line(a, b, m, c):
    _draw_line(a, b, np.polyval(np.polyfit(a, b, 1), a))


def plot_fit__another_line__2(a, b, m, c):
    _draw_line(a, b, m * (a + c))


def plot_fit__another_line__3(a, b, m, c):
    _draw_line(a, b, 0.9 * a + 2.6)


def plot_fit__unlisted_points_joined(a, b, m, c):
    _draw_line(a, b, b)


def plot_fit__unlisted_predictions_as_points(a, b, m, c):
    _draw_line(a, m * a + c, m * a + c)


def _draw_contours(*arguments):
    plt.contourf(*arguments)
    plt.gca().set(xlabel="c", ylabel="m")


def plot_cost_contours__grid_transposed(a, b, ms, cs):
    _draw_contours(*np.meshgrid(cs, ms), cost_grid__transposed(a, b, ms, cs))


def plot_cost_contours__axes_swapped(a, b, ms, cs):
    _draw_contours(ms, cs, _table(a, b, ms, cs))


def plot_cost_contours__unlisted_positions_on_the_axes(a, b, ms, cs):
    _draw_contours(_table(a, b, ms, cs))


def plot_cost_contours__unlisted_data_swapped(a, b, ms, cs):
    _draw_contours(cs, ms, _table(b, a, ms, cs))


def squared_length__doubled(a):
    return sum(entry * 2 for entry in a)


def best_fit__means_of_the_deviations(a, b):
    a -= a.mean()
    b -= b.mean()
    m = a @ b / (a @ a)
    return m, b.mean() - m * a.mean()


def r_squared__variance_of_the_errors(a, b, m, c):
    return 1 - (b - m * a - c).var(ddof=1) / b.var(ddof=1)
