"""`iriskit collect` takes each platform's download as it comes."""

import pytest

from tests.collect.downloads import (
    blackboard,
    collect,
    filed,
    iriskit,
    moodle,
    saved,
    worksheet,
    zipped,
)

AT_1405 = "2027-03-01 14:05:09.000000 UTC"


def test_a_canvas_download_is_read_from_the_left(course):
    said = collect(
        course,
        {
            "syntheticplain_11_901_hw_1_2-1.ipynb": "a",
            "syntheticplain_11_902_data.csv": "b",
            "syntheticplain_LATE_12_903_my work.ipynb": "c",
            "synthétique李_13_904_work.zip": zipped({"x/w.ipynb": "d", "__MACOSX/x/._w.ipynb": ""}),
            "synthetictyped_14_text.html": "e",
            "LATE_anon_k7Qx2_905_w.ipynb": "f",
            "__MACOSX/._syntheticplain_11_901_hw.ipynb": "",
            "stray.txt": "",
        },
    )
    assert filed(course) == {
        "syntheticplain-11": {"hw_1_2-1.ipynb": "a", "data.csv": "b"},
        "syntheticplain-12": {"my work.ipynb": "c"},
        "synthetique李-13": {"w.ipynb": "d"},
        "synthetictyped-14": {"text.html": "e"},
        "anon-k7Qx2": {"w.ipynb": "f"},
    }
    assert "Canvas download" in said and "Not placed (1):\n  stray.txt" in said


def test_every_form_of_moodle_download_is_read(course):
    files = {
        "HW/Synthetic Folder_701_assignsubmission_file/sub/w.ipynb": "a",
        "HW/Synthetic Old_702_assignsubmission_file_/w.ipynb": "b",
        "HW/Synthetic Flat_703_assignsubmission_file_w_1.ipynb": "c",
    }
    collect(course, {"wrapped.zip": zipped(files)})
    assert filed(course) == {
        "synthetic-folder": {"sub/w.ipynb": "a"},
        "synthetic-old": {"w.ipynb": "b"},
        "synthetic-flat": {"w_1.ipynb": "c"},
    }


def test_a_worksheet_gives_the_time_and_its_zone_can_be_corrected(course):
    files, sheet = {moodle("Synthetic A", 7): "a"}, worksheet((7, "Synthetic A", "a"))
    collect(course, files)
    assert "this computer's zone (CET)" in collect(course, files, roster=sheet, zone="CET-1")
    assert filed(course)["synthetic-a"]["timestamp.txt"].startswith("2027-03-01 13:05")
    collect(course, files, "--timezone", "America/New_York", roster=sheet)
    collect(course, files, roster=sheet)
    assert filed(course)["synthetic-a"]["timestamp.txt"].startswith("2027-03-01 19:05")
    assert not filed(course, "attempts")


def test_blackboards_last_attempt_counts_and_the_rest_are_kept(course):
    files = blackboard("s_twice", "2027-03-01-14-05-09", {"w.ipynb": "new"})
    files |= blackboard("s_twice", "2027-02-01-09-00-00", {"w.ipynb": "old"})
    files |= blackboard("s_twice", "2027-03-05-09-00-00", {})
    files |= {"Home_work 1_s_noreceipt_attempt_2027-03-01-14-05-09_w.ipynb": "c"}
    for _ in range(2):
        assert "2027-03-05-09-00-00: it has no file" in collect(course, files)
    assert filed(course) == {
        "s_twice": {"w.ipynb": "new", "timestamp.txt": AT_1405},
        "s_noreceipt": {"w.ipynb": "c", "timestamp.txt": AT_1405},
    }
    assert sorted(filed(course, "attempts")["s_twice"]) == [
        "2027-02-01-09-00-00-UTC-1/timestamp.txt",
        "2027-02-01-09-00-00-UTC-1/w.ipynb",
    ]


def test_an_ambiguous_zone_on_a_receipt_gets_a_question(course):
    files = blackboard("summer", "2027-07-01-14-05-09", {"w.ipynb": "a"}, zone="BST")
    assert "Which time zone is BST?" in collect(course, files)
    assert "timestamp.txt" not in filed(course)["summer"]
    collect(course, files, "--timezone", "Europe/London")
    assert filed(course)["summer"]["timestamp.txt"].startswith("2027-07-01 13:05:09")


@pytest.mark.parametrize("as_folder", [False, True])
def test_plain_files_are_placed_by_their_names(course, as_folder):
    files = {
        "class/loose.ipynb": "a",
        "class/tiny_prefixed.ipynb": "b",
        "class/folder/any.ipynb": "c",
        "class/nested/tiny/tiny.ipynb": "d",
        "class/packed.zip": zipped({"inner.zip": zipped({"w.ipynb": "e"})}),
        "class/Synthetic O'Name [*].ipynb": "f",
        "class/printed.pdf": "%PDF",
        "class/tiny.ipynb": "whose?",
    }
    if as_folder:
        paths = [saved(course, name, content) for name, content in files.items()]
        said = iriskit(course, "collect", "tiny", paths[0].parent)
    else:
        said = collect(course, files)
    assert {id: list(work.values()) for id, work in filed(course).items()} == {
        "loose": ["a"],
        "prefixed": ["b"],
        "folder": ["c"],
        "nested": ["d"],
        "packed": ["e"],
        "synthetic-oname": ["f"],
        "printed": ["%PDF"],
    }
    assert "tiny.ipynb: its name does not say whose" in said and "no notebook: printed" in said


def test_one_students_folder_is_not_taken_for_a_wrapper(course):
    collect(course, {"alone/homework.ipynb": "a", "alone/data.csv": "b"})
    assert list(filed(course)) == ["alone"]


def test_dates_in_file_names_are_not_canvas_ids(course):
    collect(course, {"one_2027_11_15.ipynb": "a", "two_2027_11_15.ipynb": "b"})
    assert sorted(filed(course)) == ["one_2027_11_15", "two_2027_11_15"]


def test_a_zip_that_does_not_declare_its_utf8_names_is_read(course):
    collect(course, zipped({"synthXXtique.ipynb": "a"}).replace(b"XX", "é".encode()))
    with course.gradebook() as gradebook:
        assert gradebook.find_student("synthetique").last_name == "synthétique"
