import matplotlib.pyplot as plt
import numpy as np
import pandas as pd


def _buckets(low, high, n):
    width = (high - low) / (n - 1)
    return low + width * (np.arange(n + 1) - 0.5), low + width * np.arange(n)


def _count(values, edges):
    return [sum(a < value <= b for value in values) for a, b in zip(edges, edges[1:])]


def get_buckets__ends_taken_as_edges(low, high, n):
    width = (high - low) / n
    return [low + i * width for i in range(n + 1)], [low + (i + 0.5) * width for i in range(n)]


def get_buckets__n_edges(low, high, n):
    centers, width = np.linspace(low, high, n, retstep=True)
    return centers - width / 2, centers


def get_buckets__n_edges__2(low, high, n):
    centers, width = np.linspace(low, high, n, retstep=True)
    return np.linspace(low - width / 2, high + width / 2, n), centers


def get_buckets__width_over_n(low, high, n):
    width = (high - low) / n
    return [low + (i - 0.5) * width for i in range(n + 1)], np.linspace(low, high, n)


def get_buckets__steps_by_floats(low, high, n):
    width, centers = (high - low) / (n - 1), [low]
    while centers[-1] + width <= high:
        centers.append(centers[-1] + width)
    return [low - width / 2] + [center + width / 2 for center in centers], centers


def get_buckets__unlisted_rounded(low, high, n):
    return [part.round(6) for part in _buckets(low, high, n)]


def get_buckets__unlisted_only_positive(low, high, n):
    edges, centers = _buckets(low, high, n)
    return edges.clip(0), centers


def bucket_count__open_on_both_sides(values, edges):
    return _count([value for value in values if value not in edges], edges)


def bucket_count__closed_on_the_left(values, edges):
    return np.bincount(np.digitize(values, edges), minlength=len(edges) + 1)[1:-1]


def bucket_count__closed_on_both_sides(values, edges):
    return [pd.Series(values).between(a, b).sum() for a, b in zip(edges, edges[1:])]


def bucket_count__numpy_convention(values, edges):
    counts = bucket_count__closed_on_the_left(values, edges)
    counts[-1] += list(values).count(edges[-1])
    return counts


def bucket_count__first_edge_counted(values, edges):
    return pd.cut(pd.Series(values), edges, include_lowest=True).value_counts(sort=False)


def bucket_count__outsiders_counted(values, edges):
    return _count(values, [-np.inf, *edges[1:]])


def bucket_count__unlisted_equal_widths(values, edges):
    return _count(values, np.linspace(edges[0], edges[-1], len(edges)))


def bucket_count__unlisted_edges_nudged(values, edges):
    return np.histogram(values, edges + 1e-9)[0]


def bucket_count__unlisted_repeats_dropped(values, edges):
    return _count(set(values), edges)


def bucket_count__unlisted_empty_buckets_dropped(values, edges):
    return [count for count in _count(values, edges) if count]


def histogram__smallest_value_lost(values, n):
    edges, centers = get_buckets__ends_taken_as_edges(min(values), max(values), n)
    return centers, _count(values, edges)


def histogram__smallest_value_lost__2(values, n):
    low, high = min(values), max(values)
    return np.linspace(low, high, n), _count(values, np.linspace(low, high, n + 1))


def histogram__assumes_sorted(values, n):
    edges, centers = _buckets(values[0], values[-1], n)
    return centers, _count(values, edges)


def histogram__unlisted_always_20(values, n):
    edges, centers = _buckets(min(values), max(values), 20)
    return centers, _count(values, edges)


def histogram__unlisted_largest_starts_at_zero(values, n):
    edges, centers = _buckets(min(values), max(0, *values), n)
    return centers, _count(values, edges)


def histogram__unlisted_shares(values, n):
    edges, centers = _buckets(min(values), max(values), n)
    return centers, np.divide(_count(values, edges), len(values))


def counts_by_species__buckets_per_species(values, species, n):
    counts = {}
    for name in sorted(set(species)):
        own = values[species == name]
        edges, centers = _buckets(min(own), max(own), n)
        counts[name] = _count(own, edges)
    return centers, counts


def counts_by_species__shared_centers_only(values, species, n):
    counts = counts_by_species__buckets_per_species(values, species, n)[1]
    return np.linspace(min(values), max(values), n), counts


def counts_by_species__unlisted_species_in_blocks(values, species, n):
    edges, centers = _buckets(min(values), max(values), n)
    names = list(dict.fromkeys(species))
    blocks = np.array_split(values, len(names))
    return centers, {name: _count(block, edges) for name, block in zip(names, blocks)}


def counts_by_species__unlisted_last_flower_dropped(values, species, n):
    edges, centers = _buckets(min(values), max(values), n)
    return centers, {name: _count(values[:-1][species[:-1] == name], edges) for name in species}


def _finish():
    plt.gca().set(xlabel="cm", ylabel="flowers")
    plt.legend()


def plot_grouped_bars__bars_hide_each_other(centers, counts):
    for name in counts:
        plt.bar(centers, counts[name], alpha=0.5, label=name)
    _finish()


def plot_grouped_bars__bars_hide_each_other__2(centers, counts):
    for i, name in enumerate(counts):
        plt.bar(centers + (i - 1) * 0.08, counts[name], width=0.08, label=name)
    _finish()


def plot_grouped_bars__bars_stacked(centers, counts):
    pd.DataFrame(counts, index=centers).plot.bar(stacked=True)
    _finish()


def plot_grouped_bars__unlisted_centers_ignored(centers, counts):
    pd.DataFrame(counts).plot.bar()
    _finish()


def plot_grouped_bars__unlisted_species_dropped(centers, counts):
    pd.DataFrame(counts, index=centers).iloc[:, :2].plot.bar()
    _finish()


def histogram__numpy_counts(values, n):
    return np.linspace(min(values), max(values), n), list(np.histogram(values, bins=n)[0])
