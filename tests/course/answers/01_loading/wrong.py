from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.patches import Patch

_IRIS = Path(__file__).parents[4] / "source" / "01_loading" / "data" / "iris.csv"
_KEYS = [("sepal", "length"), ("sepal", "width"), ("petal", "length"), ("petal", "width")]


def _number_or(entry, text):
    try:
        return float(entry)
    except ValueError:
        return text


def cleanup__newline_kept(entry):
    return _number_or(entry, entry.split("Iris-")[-1])


def cleanup__newline_kept__2(entry):
    return _number_or(entry, entry.removeprefix("Iris-"))


def cleanup__prefix_kept(entry):
    text = entry.strip()
    text.removeprefix("Iris-")
    return _number_or(entry, text)


def cleanup__number_left_as_text(entry):
    return entry.replace("Iris-", "").strip()


def cleanup__digits_only(entry):
    text = entry.strip()
    return float(text) if text.replace(".", "", 1).isdigit() else text.replace("Iris-", "")


def cleanup__strips_letters(entry):
    return _number_or(entry, entry.strip().lstrip("Iris-"))


def cleanup__unlisted_lower_case(entry):
    return _number_or(entry, entry.strip().removeprefix("Iris-").lower())


def cleanup__unlisted_split_at_any_hyphen(entry):
    return _number_or(entry, entry.strip().split("-")[-1])


def cleanup__unlisted_rounded(entry):
    result = _number_or(entry, entry.strip().removeprefix("Iris-"))
    return round(result, 6) if isinstance(result, float) else result


def cleanup__unlisted_zero_is_false(entry):
    return _number_or(entry, None) or entry.strip().removeprefix("Iris-")


def _frame(path, **options):
    frame = pd.read_csv(path, **options)
    return frame.replace("Iris-", "", regex=True)


def _rows(path):
    return _frame(path).to_numpy().tolist()


def load_rows__header_kept(path):
    return [list(_frame(path).columns), *_rows(path)]


def load_rows__first_flower_dropped(path):
    return _frame(path, header=1).to_numpy().tolist()


def load_rows__path_ignored(path):
    return _rows(_IRIS)


def load_rows__path_ignored__2(path):
    return _rows("no-such-folder/iris.csv")


def load_rows__blank_line_kept(path):
    lines = [line.split(",") for line in Path(path).read_text().splitlines()[1:]]
    return [[*map(float, line[:4]), line[4][5:]] for line in lines]


def load_rows__entries_not_cleaned(path):
    return [line.split(",") for line in Path(path).read_text().splitlines(keepends=True)[1:]]


def load_rows__unlisted_at_most_150(path):
    return _rows(path)[:150]


def load_rows__twins_dropped(path):
    return _frame(path).drop_duplicates().to_numpy().tolist()


def load_rows__unlisted_sorted(path):
    return sorted(_rows(path), key=lambda row: row[4])


def _grouped(rows, columns=(0, 1, 2, 3), finish=list):
    result = {row[4]: {"sepal": {}, "petal": {}} for row in rows}
    for name, leaves in result.items():
        for (leaf, direction), column in zip(_KEYS, columns):
            leaves[leaf][direction] = finish(row[column] for row in rows if row[4] == name)
    return result


def _filled(result, rows):
    for row in rows:
        for (leaf, direction), size in zip(_KEYS, row):
            result[row[4]][leaf][direction].append(size)
    return result


def group_measurements__one_list_shared(rows):
    leaves = dict.fromkeys(["sepal", "petal"], dict.fromkeys(["length", "width"], []))
    return _filled({row[4]: leaves for row in rows}, rows)


def group_measurements__one_list_shared__2(rows):
    leaves = ("sepal", "petal")
    result = {r[4]: {leaf: dict.fromkeys(["length", "width"], []) for leaf in leaves} for r in rows}
    return _filled(result, rows)


def group_measurements__one_skeleton_shared(rows):
    skeleton = {leaf: {"length": [], "width": []} for leaf in ("sepal", "petal")}
    return _filled({row[4]: skeleton.copy() for row in rows}, rows)


def group_measurements__columns_mixed_up(rows):
    return _grouped(rows, (1, 0, 3, 2))


def group_measurements__columns_mixed_up__2(rows):
    return _grouped(rows, (0, 1, 2, 2))


def group_measurements__fixed_species(rows):
    result = {
        name: {leaf: {"length": [], "width": []} for leaf in ("sepal", "petal")}
        for name in ("setosa", "versicolor", "virginica")
    }
    return _filled(result, rows)


def group_measurements__unlisted_sorted(rows):
    return _grouped(rows, finish=sorted)


def group_measurements__unlisted_repeats_dropped(rows):
    return _grouped(rows, finish=lambda sizes: list(dict.fromkeys(sizes)))


def _names(path):
    return _frame(path)["species"].to_numpy()


def _numbers(path, **options):
    return np.loadtxt(path, delimiter=",", skiprows=1, usecols=range(4), **{"ndmin": 2, **options})


def load_arrays__numbers_left_as_text(path):
    return _numbers(path, dtype=str), _names(path)


def load_arrays__transposed(path):
    return _numbers(path, unpack=True), _names(path)


def load_arrays__one_flower_flattened(path):
    names = np.loadtxt(path, delimiter=",", skiprows=1, usecols=4, dtype=str)
    return _numbers(path, ndmin=0), [name[5:] for name in names]


def load_arrays__array_path_ignored(path):
    return _numbers(_IRIS), _names(_IRIS)


def load_arrays__unlisted_single_precision(path):
    return _numbers(path, dtype=np.float32), _names(path)


def load_arrays__unlisted_names_cut_short(path):
    return _numbers(path), _names(path).astype("U10")


def load_frame__first_flower_as_header(path):
    return _frame(path, header=1)


def load_frame__first_flower_as_header__2(path):
    return _frame(path, header=1, names=list(_frame(path).columns))


def load_frame__column_not_found(path):
    frame = pd.read_csv(path, skiprows=1)
    frame["species"] = frame["species"].str.removeprefix("Iris-")
    return frame


def load_frame__frame_prefix_kept(path):
    return pd.read_csv(path).replace("Iris-", "")


def load_frame__frame_path_ignored(path):
    return _frame(_IRIS)


def load_frame__unlisted_column_as_index(path):
    return _frame(path, index_col=0)


def load_frame__unlisted_rounded(path):
    return _frame(path).round(6)


def select_species__fixed_positions(measurements, species, name):
    blocks = {"setosa": (0, 49), "versicolor": (50, 99), "virginica": (100, 149)}
    return measurements[slice(*blocks[name])]


def select_species__fixed_positions__2(measurements, species, name):
    return measurements[list(species).index(name) :][:50]


def select_species__mask_returned(measurements, species, name):
    return [one == name for one in species]


def select_species__part_of_the_name(measurements, species, name):
    return measurements[[name in one for one in species]]


def select_species__unlisted_last_row_dropped(measurements, species, name):
    return measurements[:-1][species[:-1] == name]


def select_species__unlisted_squeezed(measurements, species, name):
    return measurements[species == name].squeeze()


def plot_species_scatter__one_colour(frame, x, y):
    frame.plot.scatter(x, y)


def plot_species_scatter__axes_swapped(frame, x, y):
    sns.scatterplot(frame, x=y, y=x, hue="species")


def plot_species_scatter__legend_contradicts(frame, x, y):
    colours = {"setosa": "red", "versicolor": "green", "virginica": "blue"}
    frame.plot.scatter(x, y, c=[colours[name] for name in frame["species"]])
    keys = zip(colours, ["blue", "red", "green"])
    plt.legend(handles=[Patch(color=colour, label=name) for name, colour in keys])


def plot_species_scatter__legend_contradicts__2(frame, x, y):
    for name in frame["species"].unique():
        plt.scatter(x, y, data=frame[frame["species"] == name])
    plt.legend(["setosa", "versicolor", "virginica"])
    plt.gca().set(xlabel=x, ylabel=y)


def plot_species_scatter__unlisted_columns_ignored(frame, x, y):
    sns.scatterplot(frame, x="petal_length", y="petal_width", hue="species")


def plot_species_scatter__unlisted_row_dropped(frame, x, y):
    sns.scatterplot(frame[1:], x=x, y=y, hue="species")


def plot_pairs__pairs_in_one_colour(frame):
    sns.pairplot(frame, corner=True)


def plot_pairs__unlisted_one_pair(frame):
    sns.scatterplot(frame, x="petal_length", y="petal_width", hue="species")


def cleanup__prefix_before_blanks(entry):
    try:
        return float(entry)
    except ValueError:
        return (entry[5:] if entry[:5] == "Iris-" else entry).strip()


def load_rows__last_character_cut(path):
    with open(path) as file:
        rows = [line[:-1].split(",") for line in file if line.strip()][1:]
    return [[*map(float, row[:4]), row[4][5:]] for row in rows]


def load_frame__frame_twins_dropped(path):
    return pd.read_csv(path).replace("^Iris-", "", regex=True).drop_duplicates()
