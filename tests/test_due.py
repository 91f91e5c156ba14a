"""`iriskit due` sets deadlines that nbgrader reads too, and that marks follow at once."""

import csv
from datetime import datetime, timedelta

import pytest

from tests.collect.downloads import collect, iriskit

DUE = "2027-03-01 12:00 UTC"


def exported(course):
    iriskit(course, "export")
    with (course.root / "exports" / "tiny.csv").open(encoding="utf-8-sig") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def grade_in_full(course):
    course.run("grade")
    for student in course.marks():
        course.mark_by_hand(student, "why", 1)


def test_a_deadline_is_echoed_and_stored_in_utc(course):
    said = course.run("due", "tiny", "March 1 2027 11:59 PM America/New_York", "--per-day", "10%")
    assert "(2027-03-02 04:59 UTC)" in said and "loses 10%" in said
    with course.gradebook() as gradebook:
        assert gradebook.find_assignment("tiny").duedate == datetime(2027, 3, 2, 4, 59)
    said = iriskit(course, "due", "tiny", "--grace", "15m", zone="America/Chicago")
    assert "Monday 1 March 2027, 22:59 CST local time" in said
    assert "10% of its mark for each day begun, after 15 minutes of grace" in said
    assert iriskit(course, "due", "tiny", "--clear") == "tiny has no deadline.\n"


@pytest.mark.parametrize(
    ("words", "utc"),
    [
        ("2027-07-01 23:59", "2027-07-01 21:59 UTC"),
        ("2027-03-01 23:59 +0400", "2027-03-01 19:59 UTC"),
        ("2027-03-01 23:59 -0400", "2027-03-02 03:59 UTC"),
        ("2027-03-01", "2027-03-01 22:59:59 UTC"),
    ],
)
def test_a_time_needs_no_quotes_and_is_local_unless_it_says(course, words, utc):
    assert utc in iriskit(course, "due", "tiny", *words.split(), zone="Europe/Berlin")


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (["03/04/2027"], "4 March 2027 or 3 April 2027?"),
        (["2027-10-31 02:30"], "comes twice"),
        (["2027-03-28 02:30"], "clocks go forward"),
        (["--extend", "2d"], "Add --student"),
        (["--student", "any", "--grace", "1h"], "whole class"),
        (["--student", "any", "2027-02-01 12:00"], "must be later"),
        (["--student", "any", "--handed-in", DUE], "holds no work"),
        (["--student", "../any", "--handed-in", DUE], "No student is called"),
        (["--per-day", "150"], "from 0 to 100"),
        ([DUE, "--clear"], "only removes"),
    ],
)
def test_an_unclear_request_changes_nothing(course, arguments, answer):
    before = iriskit(course, "due", "tiny", DUE)
    assert answer in iriskit(course, "due", "tiny", *arguments, ok=False, zone="Europe/Berlin")
    assert iriskit(course, "due", "tiny") == before


def test_marks_follow_the_policy_and_extensions_without_grading_again(course):
    iriskit(course, "due", "tiny", DUE, "--grace", "15m", "--per-day", "10")
    said = iriskit(course, "due", "tiny", "--student", "extended", "--extend", "2d")
    assert "until Wednesday 3 March 2027" in said and "No student has the id extended yet" in said
    stamps = {
        "in-grace": "2027-03-01 14:15:00 +0200",
        "late": "2027-03-01 04:16:00 PST",
        "extended": "2027-03-03 13:00:00 Europe/Berlin",
        "unclear": "2027-03-01 12:00 IST",
    }
    for student, stamp in stamps.items():
        course.submit(student, {"tiny.ipynb": course.solved(), "timestamp.txt": stamp})
    course.submit("untimed", course.solved())
    grade_in_full(course)
    assert "counted as on time: untimed." in iriskit(course, "export")
    rows = exported(course)
    full = float(rows["in-grace"]["total"])
    assert [rows[student]["days_late"] for student in stamps] == ["0", "1", "0", ""]
    assert float(rows["late"]["total"]) == pytest.approx(0.9 * full)
    assert rows["unclear"]["total"] == "" and "no clear time" in rows["unclear"]["notes"]
    with course.gradebook() as gradebook:
        assert gradebook.find_submission("tiny", "extended").extension == timedelta(days=2)
    page = course.page("extended")
    iriskit(course, "due", "tiny", "--student", "extended", "--clear")
    iriskit(course, "due", "tiny", "--student", "late", "2027-03-02 12:00")
    rows = exported(course)
    assert (rows["extended"]["days_late"], rows["late"]["days_late"]) == ("2", "0")
    assert course.page("extended") != page


def test_canvas_lateness_is_neither_forgiven_nor_guessed(course):
    files = {"late_LATE_1_901_w.ipynb": course.solved()}
    collect(course, files)
    grade_in_full(course)
    full = float(exported(course)["late-1"]["total"])
    iriskit(course, "due", "tiny", DUE, "--per-day", "25")
    row = exported(course)["late-1"]
    assert row["total"] == "" and "--student late-1 --handed-in WHEN" in row["notes"]
    iriskit(course, "due", "tiny", "--student", "late-1", "--handed-in", "2027-03-02 13:00")
    collect(course, files)
    assert float(exported(course)["late-1"]["total"]) == full / 2


def test_a_course_keeps_its_own_late_plugin(course):
    (course.root / "hourly.py").write_text(
        "from nbgrader.plugins import BasePlugin\n\n"
        "class Hourly(BasePlugin):\n"
        "    def late_submission_penalty(self, student_id, score, total_seconds_late):\n"
        "        return total_seconds_late / 3600\n"
    )
    with (course.root / "nbgrader_config.py").open("a") as config:
        config.write("c.AssignLatePenalties.plugin_class = 'hourly.Hourly'\n")
    assert "late plugin" in course.run("due", "tiny", DUE)
    course.submit("late", {"tiny.ipynb": course.solved(), "timestamp.txt": "2027-03-01 14:00 UTC"})
    grade_in_full(course)
    assert float(exported(course)["late"]["total"]) == 7 - 2


def test_an_extension_by_canvas_id_can_come_before_the_roster(course):
    iriskit(course, "due", "tiny", DUE)
    iriskit(course, "due", "tiny", "--student", "4829", "--extend", "2d")
    roster = 'Student,ID,SIS Login ID\n"Extended, Synthetic",4829,extended\n'
    collect(course, {"extended_4829_901_w.ipynb": course.solved()}, roster=roster)
    said = iriskit(course, "due", "tiny")
    assert "extended has 2 days more" in said and "4829" not in said
