import csv
import re

import numpy as np
import pandas as pd
import seaborn as sns


def cleanup(entry):
    if re.fullmatch(r"\s*[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?\s*", entry):
        return np.float64(entry)
    return entry.replace("Iris-", "").strip()


def load_rows(path):
    with open(path, newline="") as file:
        return [tuple(map(cleanup, row)) for row in csv.reader(file) if row][1:]


def group_measurements(rows):
    return {
        name: {
            "petal": {"width": part[3], "length": part[2]},
            "sepal": {"width": part[1].to_numpy(), "length": part[0].to_numpy()},
        }
        for name, part in pd.DataFrame(rows).groupby(4)
    }


def load_arrays(path):
    table = np.genfromtxt(path, delimiter=",", skip_header=1, dtype=str).reshape(-1, 5)
    return table[:, :4].astype(float), np.char.replace(table[:, 4], "Iris-", "")


def load_frame(path):
    frame = pd.read_csv(path, converters={"species": lambda name: name[5:]})
    return frame.astype({"species": "category"})


def select_species(measurements, species, name):
    return np.compress(np.isin(species, [name]), measurements, axis=0)


def plot_species_scatter(frame, x, y):
    return sns.scatterplot(frame, x=x, y=y, hue="species", style="species")


def plot_pairs(frame):
    return pd.plotting.scatter_matrix(frame, c=pd.factorize(frame["species"])[0])
