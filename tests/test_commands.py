"""The command line: the demo, and one clear line for each usual slip."""

import os
import re
import sys
from pathlib import Path

import pytest

from tests import kit


def test_the_demo_grades_a_synthetic_class_and_names_pages_that_exist(tmp_path):
    output = kit.run(tmp_path, "iriskit", "demo", "shown", env={"HOME": str(tmp_path)})
    rights = re.findall(r"synthetic-all-right +(\d+) / (\d+)", output)
    assert len(rights) == 8
    assert all(earned == maximum for earned, maximum in rights)
    assert len(re.findall(r"synthetic-blank +0 / ", output)) == 8
    erring = re.findall(r"synthetic-(?:\w+-mistakes?|prints-a-result) +([\d.]+) / (\d+)", output)
    assert len(erring) == 4 * 8
    assert all(float(earned) < float(maximum) for earned, maximum in erring)
    assert output.count("unreadable") == 8
    report, feedback = (Path(line.split(": ")[1]) for line in output.splitlines()[-2:])
    assert "Divides by n" in report.read_text(encoding="utf-8")
    assert "You divide by n" in feedback.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["grade", "tiyn"], "Did you mean tiny?"),
        (["release", "nothing"], "Choose from: tiny"),
        (["grade"], "nothing to grade"),
        (["report"], "Nothing has been handed in"),
        (["init", "."], "not an empty folder"),
        (["demo", "source"], "not an empty folder"),
    ],
)
def test_a_slip_gets_one_clear_line(course, arguments, words):
    (line,) = course.run(*arguments, ok=False).splitlines()
    assert words in line


def test_a_wrong_folder_gets_one_clear_line(tmp_path):
    (line,) = kit.run(tmp_path, "iriskit", "grade", ok=False).splitlines()
    assert "not a course folder" in line


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"cpu_second": 3}, "Did you mean cpu_seconds?"),
        ({"memory_mb": "2G"}, "c.Iriskit.memory_mb"),
    ],
)
def test_a_bad_setting_is_named(course, setting, words):
    course.configure(**setting)
    assert words in course.run("release", ok=False)


def test_only_what_has_changed_is_graded_again(course):
    for student in ("first", "second"):
        course.submit(student, course.blank())
    assert "Graded 2" in kit.run(course.root / "source", "iriskit", "grade", "source/tiny/")
    course.submit("second", course.solved())
    assert "Graded 1" in course.run("grade")
    assert course.totals() == {"first": 0, "second": 6}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_name_that_is_not_text_does_not_stop_the_class(course):
    course.submit(os.fsdecode(b"caf\xe9"), course.solved())
    course.submit("right", course.solved())
    assert "not valid text" in course.run("grade", errors="replace")
    assert course.totals() == {"right": 6}
    course.run("report")
    course.run("export", errors="replace")
