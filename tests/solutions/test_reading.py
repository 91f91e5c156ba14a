"""The reference loaders read the table in its everyday forms, and never guess."""

from itertools import permutations

import pytest

from iris_solutions import load_arrays, load_frame, load_rows
from iris_solutions.reading import UnreadableTable
from iris_solutions.reading.words import COLUMNS

FLOWERS = [
    [5.1, 3.5, 1.4, 0.2, "setosa"],
    [7.0, 3.2, 4.7, 1.4, "versicolor"],
    [6.3, 3.3, 6.0, 2.5, "virginica"],
]
HEADER = "sepal_length,sepal_width,petal_length,petal_width,species\n"
BODY = "5.1,3.5,1.4,0.2,setosa\n7.0,3.2,4.7,1.4,versicolor\n6.3,3.3,6.0,2.5,virginica\n"
CLEAN = HEADER + BODY


def each_line(template, text=BODY):
    """Each line rewritten: {0} to {4} are its cells, and {n} its number."""
    lines = enumerate(text.splitlines(), 1)
    return "".join(template.format(*line.split(","), n=n) + "\n" for n, line in lines)


def european(text):
    return text.replace(",", ";").replace(".", ",")


@pytest.fixture
def save(tmp_path):
    def save(text):
        path = tmp_path / "flowers.csv"
        path.write_bytes(text.encode())
        return path

    return save


FORMS = {
    "clean": CLEAN,
    "prefix": HEADER + each_line("{0},{1},{2},{3},Iris-{4}"),
    "botanical names": HEADER + each_line("{0},{1},{2},{3},I. {4}"),
    "capitals": CLEAN.upper(),
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR, without the last": CLEAN.strip().replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "aligned by spaces": each_line("  {0:>13} {1:>12} {2:>13} {3:>12}  {4}", CLEAN),
    "spaces after commas": CLEAN.replace(",", ", "),
    "decimal commas": european(CLEAN),
    "decimal commas and tabs": european(CLEAN).replace(";", "\t"),
    "decimal commas and spaces": european(CLEAN).replace(";", " "),
    "decimal commas in quotes": each_line('"{0}","{1}","{2}","{3}",{4}', CLEAN).replace(".", ","),
    "short numbers": CLEAN.replace("0.2", ".2").replace("7.0", "7").replace("6.0", "6e0"),
    "R's names": '"Sepal.Length","Sepal.Width","Petal.Length","Petal.Width","Species"\n' + BODY,
    "units": "sepal length (cm),Sepal width [cm],PetalLengthCm,petal_width_in_cm,Class\n" + BODY,
    "abbreviations": "SL,sep_wid,Petal.L.,pw,Art\n" + BODY,
    "row of units": HEADER + "cm,cm,(cm),cm,\n" + BODY,
    "another order": each_line("{4},{3},{0},{2},{1}", CLEAN),
    "id": "Id," + HEADER + each_line("{n},{0},{1},{2},{3},{4}"),
    "unnamed id": "," + HEADER + each_line("{n},{0},{1},{2},{3},{4}"),
    "id without a header cell": HEADER + each_line('"{n}",{0},{1},{2},{3},{4}'),
    "species by number too": "target," + HEADER + each_line("{n},{0},{1},{2},{3},{4}"),
    "notes": HEADER[:-1] + ",notes\n" + BODY.replace("setosa", 'setosa,"wet, shady"'),
    "titles": "Iris data, 1936\nSepal length, in cm\n\n" + CLEAN,
    "Excel's separator line": "sep=;\n" + european(CLEAN),
    "comments and a footer": "# From Fisher\n" + CLEAN + "# 1, 2, 3\nSource: Fisher 1936\n",
    "empty rows": "\n,,,,\n" + CLEAN.replace("\n", "\n\n,,,,\n  \n"),
    "empty columns": each_line(",{0},{1},,{2},{3},{4},", CLEAN),
    "header repeated": HEADER + BODY.replace("setosa\n", "setosa\n" + HEADER),
    "no header": BODY + "\n",
    "no header, decimal commas": european(BODY),
    "no header, title": "Fisher's irises\n" + BODY,
    "no header, id": each_line("{n},{0},{1},{2},{3},{4}"),
    "no header, species first": each_line("{4},{0},{1},{2},{3}"),
    "placeholders": "V1,V2,V3,V4,V5\n" + BODY,
    "pandas' placeholders": ",0,1,2,3,4\n" + each_line("{n},{0},{1},{2},{3},{4}"),
    "scikit-learn": "3,4,virginica,setosa,versicolor\n"
    "5.1,3.5,1.4,0.2,1\n7.0,3.2,4.7,1.4,2\n6.3,3.3,6.0,2.5,0\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_flowers(save, form):
    assert load_rows(save(FORMS[form])) == FLOWERS


def test_the_three_loaders_agree(save):
    path = save(european(each_line("{4},{3},{0},{2},{1}", CLEAN)))
    (measurements, species), frame = load_arrays(path), load_frame(path)
    assert (measurements.dtype, species.dtype.kind) == (float, "U")
    assert [[*sizes, name] for sizes, name in zip(measurements, species)] == FLOWERS
    assert (list(frame.columns), list(frame.index)) == (COLUMNS, [0, 1, 2])
    assert frame.to_numpy().tolist() == FLOWERS


@pytest.mark.parametrize("count", [0, 1])
def test_a_short_table_keeps_its_four_columns(save, count):
    measurements, species = load_arrays(save("".join(CLEAN.splitlines(True)[: count + 1])))
    assert (measurements.shape, species.shape) == ((count, 4), (count,))


def test_numbered_species_are_not_given_names(save):
    text = "#Label,Sepal length,Sepal width,Petal length,Petal width\n"
    rows = load_rows(save(text + each_line("{n},{0},{1},{2},{3}")))
    assert rows == [[*flower[:4], str(n)] for n, flower in enumerate(FLOWERS, 1)]


FAULTS = {
    "empty": ("\n", "row 1: the file is empty"),
    "prose": ("Dear reader\n", "row 1: there is no table"),
    "hole": (CLEAN.replace("3.2", ""), "row 3: sepal_width is missing"),
    "hole below empty rows": ("Title\n\n" + CLEAN.replace("3.2", "NA"), "row 5: sepal_width is m"),
    "holes": (CLEAN.replace("1.4", "?"), "row 2: petal_length is missing.*holes: 3\\.$"),
    "no species": (CLEAN.replace("virginica", ""), "row 4: species is missing"),
    "cut short": (CLEAN + "5.8", "row 5: sepal_width is missing"),
    "only a species": (each_line("{4},{0},{1},{2},{3}", CLEAN) + "setosa\n", "row 5: sepal_length"),
    "hole in a first row": (BODY.replace("5.1", ""), "row 1: sepal_length is missing"),
    "spreadsheet error": (CLEAN.replace("7.0", "#DIV/0!"), "row 3: sepal_length is '#DIV/0!'"),
    "words": (CLEAN.replace("4.7", "about 5"), "row 3: petal_length is 'about 5', which is not a"),
    "infinity": (CLEAN.replace("4.7", "inf"), "row 3: petal_length is 'inf'"),
    "code for missing": (CLEAN.replace("4.7", "-999"), "row 3: petal_length is '-999'"),
    "thousands": (CLEAN.replace("4.7", '"4,700"'), "row 3: .*'4,700', which could be thousands"),
    "commas for both": (CLEAN.replace(".", ","), "row 2: there are more cells.*decimal points"),
    "one decimal comma": (CLEAN.replace("3.2", "3,2"), "row 3: there are more cells"),
    "commas for both, no header": (BODY.replace(".", ","), "row 1: 8 columns of numbers"),
    "shift into the species": (
        HEADER[:-1] + ",notes\n" + BODY.replace("3.2", "3,2"),
        "row 3: the species is '1.4'",
    ),
    "shift into the notes": (
        each_line("{4},{0},{1},{2},{3},notes", HEADER)
        + each_line("{4},{0},{1},{2},{3},").replace("3.2", "3,2"),
        "row 3: a number follows the measurements",
    ),
    "open quote": (CLEAN.replace(",v", ',"v'), "row 3: a quotation mark is not closed"),
    "invisible character": (CLEAN.replace("setosa", "setosa\u200b"), "row 2: the species is"),
    "summary": (CLEAN + "6.1,3.3,4.0,1.4,Mean\n", "row 5: 'Mean' is a summary"),
    "another separator": (CLEAN + "5.8;2.7;5.1;1.9;virginica\n", "row 5: the cells are not separ"),
    "flower in the header": (HEADER[:-1] + BODY, "row 1: a flower shares the header's row"),
    "flower among placeholders": ("V1,V2,V3,V4,V5" + BODY, "row 1: there is a cell that most"),
    "header too late": (BODY + CLEAN, "row 1: a flower comes before the header, row 4"),
    "millimetres": (CLEAN.replace("petal_width", "petal_width_mm"), "row 1: no column is petal_w"),
    "column twice": (each_line("{0},{1},{2},{3},{4},{0}", CLEAN), "row 1: more than one column"),
    "no species column": (each_line("{0},{1},{2},{3}", CLEAN), "row 1: no column holds the spec"),
    "two species columns": (
        "truth,guess," + HEADER[:-9] + "\n" + each_line("{4},setosa,{0},{1},{2},{3}"),
        "row 1: 'truth' and 'guess' could each be the species",
    ),
    "unknown names": ("a,b,c,d,e\n" + BODY, "row 1: a, b, c, d, e names no measurements"),
    "id or species": (each_line("{n},{0},{1},{2},{3}"), "row 1: 5 columns of numbers and 0 of"),
    "fifth measurement": (each_line("{0},{0},{1},{2},{3},{4}"), "row 1: 5 columns of numbers"),
    "scikit-learn, cut short": ("2,4,a,b\n5.1,3.5,1.4,0.2,0\n", "row 1: 2 flowers are announced"),
    "scikit-learn, unlisted": ("1,4,a,b\n5.1,3.5,1.4,0.2,2\n", "row 2: species '2' is not one"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_doubtful_file_is_refused_with_the_row_and_the_cause(save, fault):
    text, message = FAULTS[fault]
    with pytest.raises(UnreadableTable, match=f"flowers.csv, {message}"):
        load_rows(save(text))


@pytest.mark.parametrize("order", list(permutations(["{0}", "{1}", "{2}", "{3}"]))[1:])
def test_unnamed_columns_in_another_order_are_refused(save, order):
    with pytest.raises(UnreadableTable, match="row 1: the columns seem not to be in the usual"):
        load_rows(save(each_line(",".join(order) + ",{4}")))


def test_text_that_is_not_utf8_is_refused(tmp_path):
    path = tmp_path / "flowers.txt"
    path.write_text(CLEAN, encoding="utf-16")
    with pytest.raises(UnicodeDecodeError):
        load_rows(path)
