import numpy as np
import pandas as pd


def get_buckets(low, high, n):
    centers, width = np.linspace(low, high, n, retstep=True)
    return np.arange(low - width / 2, high + width, width), centers


def bucket_count(values, edges):
    return pd.cut(pd.Series(values), edges).value_counts(sort=False)


def histogram(values, n):
    # No value is on an edge, so NumPy's rule for edges gives the same counts.
    half = np.ptp(values) / (2 * n - 2)
    counts, edges = np.histogram(values, n, (values.min() - half, values.max() + half))
    return edges[1:] - half, counts


def counts_by_species(values, species, n):
    nearest = np.rint((values - values.min()) / np.ptp(values) * (n - 1)).astype(int)
    counts = {name: np.bincount(nearest[species == name], minlength=n) for name in set(species)}
    return np.linspace(values.min(), values.max(), n), counts


def plot_grouped_bars(centers, counts):
    return pd.DataFrame(counts, index=centers).plot.bar(xlabel="cm", ylabel="flowers")
