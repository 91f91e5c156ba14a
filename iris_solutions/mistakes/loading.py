"""Known mistakes in 01_loading."""

from typing import Any

import numpy as np
import pandas as pd

from iris_solutions.arrays import Matrix, Names
from iris_solutions.loading import (
    Groups,
    Rows,
    cleanup,
    group_measurements,
    load_arrays,
    load_frame,
    load_rows,
    plot_pairs,
    plot_species_scatter,
    select_species,
)
from iris_solutions.reading.words import COLUMNS, MEASUREMENTS
from iriskit import Call, mistake

_PREFIX = "The species still begin with `Iris-`. Where does your function take that off?"
_EATEN = (
    "Some names lose letters of their own. `strip` and `lstrip` take a set of characters to "
    "remove, not a word: try `'Iris-setosa'.strip('Iris-')` in a cell."
)
_PATH = "Your function looks for the same file whatever it is given. Which file should it open?"
_BLANK = (
    "It goes wrong when the file ends with a blank line. What does your loop make of that line?"
)
_FIRST = "The first flower is missing. How many lines come before it, and how many do you skip?"
_TWINS = "Flowers that are exactly alike come back as one. Each of them is a flower: keep them all."
_LABELS = "A reader cannot tell what the axes measure. Give each of them a label."


def _newline_stays(calls: list[Call]) -> bool:
    return any(isinstance(call.got, str) and call.got.endswith("\n") for call in calls)


@mistake(
    cleanup,
    "A newline is still attached. `print(repr(text))` makes it visible.",
    spotted_by=_newline_stays,
)
def newline_kept(entry: str) -> float | str:
    try:
        return float(entry)
    except ValueError:
        return entry.replace("Iris-", "")


@mistake(cleanup, "The newline goes, but other blanks stay. Look at both ends of the text.")
def spaces_kept(entry: str) -> float | str:
    try:
        return float(entry)
    except ValueError:
        return entry.replace("Iris-", "").replace("\n", "")


@mistake(cleanup, _PREFIX + " String methods return a new string, and leave the old one as it was.")
def prefix_kept(entry: str) -> float | str:
    try:
        return float(entry)
    except ValueError:
        return entry.strip()


@mistake(
    cleanup, "Numbers come back as text: `'5.1'` is not `5.1`. Do you return what you convert?"
)
def number_left_as_text(entry: str) -> str:
    return entry.strip().removeprefix("Iris-")


def _some_numbers_stay_text(calls: list[Call]) -> bool:
    wrong = [call for call in calls if call.faults]
    return any(not call.args[0].isdigit() for call in wrong) and all(
        isinstance(call.got, str) and float(call.got) == float(call.args[0]) for call in wrong
    )


@mistake(
    cleanup,
    "Some numbers stay text. Tests such as `isdigit` know nothing of points and signs: which "
    "function knows every way to write a number?",
    spotted_by=_some_numbers_stay_text,
)
def digits_only(entry: str) -> float | str:
    text = entry.strip()
    return float(text) if text.isdigit() else text.removeprefix("Iris-")


def _letters_eaten(calls: list[Call]) -> bool:
    texts = [call.args[0].strip() for call in calls if call.faults]
    results = [call.got for call in calls if call.faults]
    return results != texts and any(
        results == [cut(text, "Iris-") for text in texts] for cut in (str.strip, str.lstrip)
    )


@mistake(cleanup, _EATEN, spotted_by=_letters_eaten)
def strips_letters(entry: str) -> float | str:
    try:
        return float(entry)
    except ValueError:
        return entry.strip().strip("Iris-")


@mistake(cleanup, "You cut the start off every text. What if it does not begin with `Iris-`?")
def always_cuts(entry: str) -> float | str:
    try:
        return float(entry)
    except ValueError:
        return entry.strip()[5:]


@mistake(cleanup, "`Iris-` stays when a blank comes before it. Which should come off first?")
def prefix_before_blanks(entry: str) -> float | str:
    try:
        return float(entry)
    except ValueError:
        return entry.removeprefix("Iris-").strip()


def _lines(path: str) -> list[str]:
    with open(path, encoding="utf-8") as file:
        return file.readlines()


def _cleaned(lines: list[str]) -> Rows:
    return [[cleanup(entry) for entry in line.split(",")] for line in lines if line.strip()]


def _rows(path: str) -> Rows:
    return _cleaned(_lines(path)[1:])


def _ignores_path(calls: list[Call]) -> bool:
    if all(call.error == "FileNotFoundError" for call in calls):
        return True
    # The same result each time, and as long as the course's own table.
    return all(call.got == calls[0].got for call in calls) and repr(calls[0].got).count(",") > 700


def _fails_on_blank_line(calls: list[Call]) -> bool:
    return all(bool(call.faults) == call.args[0].text.endswith("\n\n") for call in calls)


@mistake(load_rows, "Your first row is not a flower. What is on the file's first line?")
def header_kept(path: str) -> Rows:
    return _cleaned(_lines(path))


@mistake(load_rows, _FIRST)
def first_flower_dropped(path: str) -> Rows:
    return _rows(path)[1:]


@mistake(load_rows, _PATH, spotted_by=_ignores_path)
def path_ignored(path: str) -> Rows:
    return _rows("data/iris.csv")


@mistake(load_rows, _BLANK, spotted_by=_fails_on_blank_line)
def blank_line_kept(path: str) -> Rows:
    return [[cleanup(entry) for entry in line.split(",")] for line in _lines(path)[1:]]


_LAST = "The last flower is sometimes missing. Is the last line of a file always blank?"


@mistake(load_rows, _LAST)
def last_line_dropped(path: str) -> Rows:
    return _cleaned(_lines(path)[1:-1])


@mistake(load_rows, _LAST)
def last_piece_dropped(path: str) -> Rows:
    return _cleaned("".join(_lines(path)).split("\n")[1:-1])


@mistake(load_rows, "The last name can lose a letter. Does every line end in a newline?")
def last_character_cut(path: str) -> Rows:
    return _cleaned([line[:-1] for line in _lines(path)[1:]])


def _measurements_are_text(calls: list[Call]) -> bool:
    return all(isinstance(call.got[0][0], str) and float(call.got[0][0]) > 0 for call in calls)


@mistake(
    load_rows,
    "The measurements are still text. Which of your functions deals with one entry?",
    spotted_by=_measurements_are_text,
)
def entries_not_cleaned(path: str) -> Rows:
    return [line.strip().split(",") for line in _lines(path)[1:] if line.strip()]


@mistake(load_rows, "You return one long list. Each flower needs a list of its own inside it.")
def one_flat_list(path: str) -> list[Any]:
    return [entry for row in _rows(path) for entry in row]


@mistake(load_rows, "Only the first flower comes back. Is your `return` inside the loop?")
def returns_in_loop(path: str) -> Rows:
    return _rows(path)[:1]


@mistake(load_rows, _TWINS)
def twins_dropped(path: str) -> Rows:
    return [list(row) for row in dict.fromkeys(map(tuple, _rows(path)))]


_SHARED = (
    "Your lists hold values that belong in other lists. A list or dictionary that is made once and "
    "stored under several keys is still one object: where do you make yours?"
)


def _lists_are_shared(calls: list[Call]) -> bool:
    def lists(groups: Groups) -> list[list[float]]:
        return [sizes for s in groups.values() for leaf in s.values() for sizes in leaf.values()]

    # Sharing shows as equal lists, which together hold more values than went in.
    return all(
        sum(map(len, lists(call.got))) > 4 * len(call.args[0])
        and all(lists(call.got).count(sizes) > 1 for sizes in lists(call.got))
        for call in calls
        if call.faults
    )


@mistake(group_measurements, _SHARED, spotted_by=_lists_are_shared)
def one_list_shared(rows: Rows) -> Groups:
    sizes = [size for row in rows for size in row[:4]]
    leaf = {"length": sizes, "width": sizes}
    return {row[4]: {"sepal": leaf, "petal": leaf} for row in rows}


@mistake(group_measurements, _SHARED)
def one_skeleton_shared(rows: Rows) -> Groups:
    together = group_measurements([[*row[:4], ""] for row in rows])[""]
    return {row[4]: together for row in rows}


@mistake(group_measurements, _SHARED)
def one_leaf_shared(rows: Rows) -> Groups:
    groups: Groups = {}
    for row in rows:
        leaves = groups.setdefault(row[4], dict.fromkeys(["sepal", "petal"], {}))
        leaves["sepal"].setdefault("length", []).extend([row[0], row[2]])
        leaves["sepal"].setdefault("width", []).extend([row[1], row[3]])
    return groups


_MIXED = (
    "Values are under the wrong names. Compare your keys with the order of the entries in a row."
)


def _holds_other_columns(calls: list[Call]) -> bool:
    return all(
        sizes in [[row[i] for row in call.args[0] if repr(row[4]) == name] for i in range(4)]
        for call in calls
        for name, leaves in call.got.items()
        for leaf in ("'sepal'", "'petal'")
        for sizes in (leaves[leaf]["'length'"], leaves[leaf]["'width'"])
    ) and all(call.faults == ["value"] for call in calls)


@mistake(group_measurements, _MIXED, spotted_by=_holds_other_columns)
def columns_mixed_up(rows: Rows) -> Groups:
    return group_measurements([[row[i] for i in (0, 2, 1, 3, 4)] for row in rows])


@mistake(group_measurements, _MIXED)
def leaves_swapped(rows: Rows) -> Groups:
    return group_measurements([[row[i] for i in (2, 3, 0, 1, 4)] for row in rows])


@mistake(
    group_measurements,
    "Each species keeps only its last flower. When should a species get new, empty lists?",
)
def lists_restarted(rows: Rows) -> Groups:
    return group_measurements(list({row[4]: row for row in rows}.values()))


@mistake(
    group_measurements,
    "Each species' first flower is missing. After making its lists, do you store that flower too?",
)
def first_of_species_lost(rows: Rows) -> Groups:
    return {
        name: {leaf: {key: sizes[1:] for key, sizes in both.items()} for leaf, both in one.items()}
        for name, one in group_measurements(rows).items()
    }


_THREE = "You expect the course's three species. Take the names from the rows that you are given."


def _always_three_species(calls: list[Call]) -> bool:
    usual = {"'setosa'", "'versicolor'", "'virginica'"}
    return all(
        bool(call.faults) == ({repr(row[4]) for row in call.args[0]} != usual)
        and (call.error == "KeyError" or set(call.got) == usual)
        for call in calls
    )


@mistake(group_measurements, _THREE, spotted_by=_always_three_species)
def fixed_species(rows: Rows) -> Groups:
    empty: dict[str, list[float]] = {"length": [], "width": []}
    groups = group_measurements(rows)
    return {
        name: groups.get(name, {"sepal": empty, "petal": empty})
        for name in ("setosa", "versicolor", "virginica")
    }


def _arrays(path: str) -> tuple[Matrix, Names]:
    rows = _rows(path)
    return np.array([row[:4] for row in rows]), np.array([row[4] for row in rows])


def _array_is_text(calls: list[Call]) -> bool:
    firsts = [np.ravel(call.got[0])[0] for call in calls if not call.error]
    return bool(firsts) and all(isinstance(first, str) and float(first) > 0 for first in firsts)


@mistake(
    load_arrays,
    "The measurements are text. An array holds one type, so one name among numbers turns them all "
    "to text. Look at `measurements.dtype`.",
    spotted_by=_array_is_text,
)
def numbers_left_as_text(path: str) -> tuple[Names, Names]:
    table: Names = np.array(_rows(path))
    return table[:, :4], table[:, 4]


@mistake(load_arrays, "Your array is on its side. Look at its `shape`: what should one row hold?")
def transposed(path: str) -> tuple[Matrix, Names]:
    measurements, species = _arrays(path)
    return measurements.T, species


def _fails_on_one_flower(calls: list[Call]) -> bool:
    return all(bool(c.faults) == (len(c.args[0].text.split()) == 2) for c in calls)


@mistake(
    load_arrays,
    "It goes wrong on a file with one flower, where NumPy drops a dimension unless told how many "
    "to keep. Look at the `shape` of both results.",
    spotted_by=_fails_on_one_flower,
)
def one_flower_flattened(path: str) -> tuple[Matrix, Names]:
    measurements, species = _arrays(path)
    return measurements.squeeze(), species


@mistake(load_arrays, _PREFIX)
def array_prefix_kept(path: str) -> tuple[Matrix, list[str]]:
    measurements, species = _arrays(path)
    return measurements, [f"Iris-{name}" for name in species]


@mistake(load_arrays, _EATEN)
def array_letters_stripped(path: str) -> tuple[Matrix, list[str]]:
    measurements, species = _arrays(path)
    return measurements, [name.lstrip("Iris-") for name in species]


@mistake(
    load_arrays, "The two results are the wrong way round. Which does the docstring put first?"
)
def results_swapped(path: str) -> tuple[Names, Matrix]:
    measurements, species = _arrays(path)
    return species, measurements


@mistake(load_arrays, _FIRST)
def array_first_flower_dropped(path: str) -> tuple[Matrix, Names]:
    measurements, species = _arrays(path)
    return measurements[1:], species[1:]


@mistake(load_arrays, _PATH, spotted_by=_ignores_path)
def array_path_ignored(path: str) -> tuple[Matrix, Names]:
    return _arrays("data/iris.csv")


def _first_flower_names_columns(calls: list[Call]) -> bool:
    return all(
        repr(call.args[0].text.split()[1].split(",")[0]) in call.got["columns"] for call in calls
    )


def _column_not_found(calls: list[Call]) -> bool:
    return all(call.error == "KeyError" for call in calls)


_HEADER = (
    "The first flower has been taken for the header. pandas reads the header line by itself: do "
    "you tell it to skip a line as well?"
)


@mistake(load_frame, _HEADER, spotted_by=_first_flower_names_columns)
def first_flower_as_header(path: str) -> pd.DataFrame:
    return pd.read_csv(path, skiprows=1)


@mistake(load_frame, _HEADER)
def first_flower_as_header_renamed(path: str) -> pd.DataFrame:
    return pd.DataFrame(_rows(path)[1:], columns=COLUMNS)


@mistake(
    load_frame,
    "A column that you ask for is not there. Print `frame.columns`: is the name spelt as in the "
    "header, or has a skipped line made the first flower the header?",
    spotted_by=_column_not_found,
)
def column_not_found(path: str) -> pd.DataFrame:
    frame = pd.read_csv(path, skiprows=1)
    return frame.assign(species=frame["species"].str.removeprefix("Iris-"))


@mistake(load_frame, "The header has become a row of data. Who should supply the columns' names?")
def header_as_flower(path: str) -> pd.DataFrame:
    frame = pd.read_csv(path, names=COLUMNS)
    return frame.assign(species=frame["species"].str.removeprefix("Iris-"))


@mistake(
    load_frame,
    _PREFIX + " A column's text methods are under `.str`, and they return a new column.",
)
def frame_prefix_kept(path: str) -> pd.DataFrame:
    return pd.read_csv(path)


@mistake(load_frame, _EATEN)
def frame_letters_stripped(path: str) -> pd.DataFrame:
    frame = pd.read_csv(path)
    return frame.assign(species=frame["species"].str.lstrip("Iris-"))


@mistake(load_frame, "Your columns are numbered. They should have the names in the file's header.")
def columns_unnamed(path: str) -> pd.DataFrame:
    return pd.DataFrame(_rows(path))


@mistake(load_frame, _PATH, spotted_by=_ignores_path)
def frame_path_ignored(path: str) -> pd.DataFrame:
    return pd.DataFrame(_rows("data/iris.csv"), columns=COLUMNS)


@mistake(load_frame, _TWINS)
def frame_twins_dropped(path: str) -> pd.DataFrame:
    return pd.DataFrame(_rows(path), columns=COLUMNS).drop_duplicates()


_POSITIONS = (
    "You pick rows by their position, but flowers may come in any number and order. Which "
    "argument says what each row is?"
)


def _takes_a_block(calls: list[Call]) -> bool:
    """Every result is a run of neighbouring rows, and one has another species' flower in it."""
    strays = False
    for call in calls:
        if not call.error and call.got:
            rows, (_, species, name) = call.args[0].tolist(), call.args
            starts = [i for i in range(len(rows)) if rows[i : i + len(call.got)] == call.got]
            if not starts:
                return False
            strays |= any(species[starts[0] : starts[0] + len(call.got)] != name)
    return strays and any(call.got != call.args[0].tolist() for call in calls if not call.error)


@mistake(select_species, _POSITIONS, spotted_by=_takes_a_block)
def fixed_positions(measurements: Matrix, species: Names, name: str) -> Matrix:
    start = {"setosa": 0, "versicolor": 50}.get(name, 100)
    return measurements[start : start + 49]


@mistake(select_species, _POSITIONS)
def fixed_fifties(measurements: Matrix, species: Names, name: str) -> Matrix:
    start = {"setosa": 0, "versicolor": 50}.get(name, 100)
    return measurements[start : start + 50]


@mistake(select_species, "You return True and False for each flower. Now use them to pick rows.")
def mask_returned(measurements: Matrix, species: Names, name: str) -> Any:
    return species == name


@mistake(select_species, "You keep the flowers that should go. Look at your comparison.")
def others_selected(measurements: Matrix, species: Names, name: str) -> Matrix:
    return measurements[species != name]


@mistake(select_species, "You always get setosa. Which parameter says which species is wanted?")
def name_ignored(measurements: Matrix, species: Names, name: str) -> Matrix:
    return measurements[species == "setosa"]


@mistake(select_species, "You also keep species whose name only contains the one that is wanted.")
def part_of_the_name(measurements: Matrix, species: Names, name: str) -> Matrix:
    return measurements[[name in other for other in species]]


def _scatter(frame: pd.DataFrame, x: str, y: str, colour: str | None = None) -> Any:
    import matplotlib.pyplot as plt

    _, axes = plt.subplots()
    for name, flowers in frame.groupby("species"):
        axes.scatter(flowers[x], flowers[y], color=colour, label=name)
    axes.set(xlabel=x, ylabel=y)
    return axes


@mistake(
    plot_species_scatter,
    "All the flowers have one colour. Does each species get a call, and a colour, of its own?",
)
def one_colour(frame: pd.DataFrame, x: str, y: str) -> None:
    _scatter(frame, x, y, "black").legend()


@mistake(
    plot_species_scatter, "The axes are swapped. Which column should run across, and which up?"
)
def axes_swapped(frame: pd.DataFrame, x: str, y: str) -> None:
    _scatter(frame, y, x).legend()


def _contradicts_somewhere(calls: list[Call]) -> bool:
    return any("legend-contradicts" in call.faults for call in calls)


@mistake(
    plot_species_scatter,
    "The legend gives a species the wrong colour. A list of names typed by hand need not match "
    "the order of drawing: can each name be attached as its points are drawn?",
    spotted_by=_contradicts_somewhere,
)
def legend_contradicts(frame: pd.DataFrame, x: str, y: str) -> None:
    names = sorted(set(frame["species"]))
    _scatter(frame, x, y).legend(names[1:] + names[:1])


@mistake(plot_species_scatter, "Nothing says which colour is which species. Is a legend drawn?")
def legend_missing(frame: pd.DataFrame, x: str, y: str) -> None:
    _scatter(frame, x, y)


@mistake(plot_species_scatter, _LABELS)
def axes_unlabelled(frame: pd.DataFrame, x: str, y: str) -> None:
    axes = _scatter(frame, x, y)
    axes.set(xlabel="", ylabel="")
    axes.legend()


@mistake(plot_pairs, "All the flowers have one colour. Which column should decide the colour?")
def pairs_in_one_colour(frame: pd.DataFrame) -> None:
    pd.plotting.scatter_matrix(frame[MEASUREMENTS])
