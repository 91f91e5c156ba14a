"""The reference arrives at what assignment 1 tells students about the data."""

from collections import Counter

from iris_solutions import group_measurements, load_rows
from tests.course.lessons import notebook_path

IRIS = notebook_path("01_loading").parent / "data" / "iris.csv"


def test_there_are_fifty_flowers_of_each_species():
    species = Counter(row[4] for row in load_rows(IRIS))
    assert species == {"setosa": 50, "versicolor": 50, "virginica": 50}


def test_the_file_is_the_edition_whose_rows_35_and_38_repeat_row_10():
    rows = load_rows(IRIS)
    assert rows[34] == rows[37] == [4.9, 3.1, 1.5, 0.1, "setosa"]
    assert [n for n, row in enumerate(rows, 1) if rows.count(row) > 1] == [10, 35, 38, 102, 143]


def test_petal_lengths_part_setosa_from_two_species_that_overlap():
    groups = group_measurements(load_rows(IRIS))
    lengths = {name: leaves["petal"]["length"] for name, leaves in groups.items()}
    ranges = {name: (min(sizes), max(sizes)) for name, sizes in lengths.items()}
    assert ranges == {"setosa": (1.0, 1.9), "versicolor": (3.0, 5.1), "virginica": (4.5, 6.9)}
