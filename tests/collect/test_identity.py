"""A student stays one person from one assignment to the next, and two people stay two."""

import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iriskit.roster.person import Person
from iriskit.roster.register import Register
from tests.collect.downloads import collect, filed, iriskit, moodle, saved, worksheet

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Homework (55)\n"
    "    Points Possible,,,,,10.00\n"
    '"Présent, Synthetic",11,S1,present,A,\n'
    '"Absent, Synthetic",12,S2,absent,A,\n'
    '"Student, Test",99,,0a1b2c,A,\n'
)
TWIN = "Synthetic Twin"


@pytest.fixture
def course(course):
    shutil.copytree(course.root / "source" / "tiny", course.root / "source" / "next")
    return course


def texts(course, assignment="tiny"):
    return {id: work["work.ipynb"] for id, work in filed(course, assignment=assignment).items()}


def students(course):
    with course.gradebook() as gradebook:
        return {one.id: f"{one.first_name} {one.last_name}" for one in gradebook.students}


def test_a_canvas_student_outlasts_a_new_name_and_a_cleared_cache(course):
    said = collect(course, {"presentsynthetic_11_901_work.ipynb": "a"}, roster=CANVAS)
    assert "Nothing handed in: absent." in said
    shutil.rmtree(course.root / ".iriskit")
    collect(course, {"renamed_11_950_work.ipynb": "b"}, assignment="next")
    assert texts(course, "next") == {"present": "b"}
    assert students(course) == {"present": "Synthetic Présent", "absent": "Synthetic Absent"}


def test_students_imported_with_nbgrader_keep_their_ids(course):
    iriskit(course, "due", "tiny")
    with course.gradebook() as gradebook:
        gradebook.add_student("s1", lms_user_id="11")
        gradebook.add_student("s2", email="B@example.edu")
    collect(course, {"any_11_901_work.ipynb": "a"})
    collect(course, {moodle("Synthetic B", 7): "b"}, roster=worksheet((7, "Synthetic B", "b")))
    assert texts(course) == {"s1": "a", "s2": "b"}


def test_a_moodle_name_is_enough_only_when_one_student_bears_it(course):
    collect(course, {moodle(TWIN, 1): "a", moodle(TWIN, 2): "b", moodle("Synthetic One", 3): "c"})
    files = {moodle(TWIN, 3): "d", moodle("Synthetic One", 1): "e"}
    said = collect(course, files, assignment="next")
    assert texts(course).keys() & texts(course, "next").keys() == {"synthetic-one"}
    assert "name alone: synthetic-one" in said and "Kept apart" in said


def test_worksheets_sort_out_namesakes_afterwards_and_marks_follow(course):
    work = course.solved()
    first, second = {moodle(TWIN, 1): work, moodle(TWIN, 2): "b"}, {moodle(TWIN, 8): "c"}
    second |= {moodle(TWIN, 9): "d"}
    collect(course, first)
    course.run("grade", "tiny")
    course.mark_by_hand("synthetic-twin", "middle_test", 0.5)
    collect(course, second, roster=worksheet((8, TWIN, "y"), (9, TWIN, "x")), assignment="next")
    assert "Refiled" in collect(course, first, roster=worksheet((1, TWIN, "x"), (2, TWIN, "y")))
    assert texts(course) == {"x": bytes(work).decode(), "y": "b"}
    assert texts(course, "next") == {"x": "d", "y": "c"}
    assert course.marks()["x"]["middle"] == 0.5
    assert sorted(students(course)) == ["x", "y"]


def test_a_wrong_match_by_name_is_undone_by_the_worksheets(course):
    first, second = {moodle(TWIN, 1): "a"}, {moodle(TWIN, 8): "b"}
    collect(course, first)
    collect(course, second, assignment="next")
    collect(course, first, roster=worksheet((1, TWIN, "x")))
    collect(course, second, roster=worksheet((8, TWIN, "y")), assignment="next")
    assert texts(course) == {"synthetic-twin": "a"} and texts(course, "next") == {"y": "b"}


def test_anonymous_work_joins_its_student_once_names_are_shown(course):
    collect(course, {"anon_k7Qx2_901_work.ipynb": "a"})
    collect(course, {"presentsynthetic_11_901_work.ipynb": "a"}, roster=CANVAS)
    collect(course, {"anon_k7Qx2_901_work.ipynb": "a"})
    assert texts(course) == {"present": "a"}
    assert sorted(students(course)) == ["absent", "present"]


def test_blind_participants_are_not_matched_between_assignments(course):
    collect(course, {moodle("Participant", 1): "a"})
    collect(course, {moodle("Participant", 1): "b"}, assignment="next")
    assert not texts(course).keys() & texts(course, "next").keys()


def test_a_file_named_for_two_students_is_not_placed(course):
    roster = f"id,name\nx,{TWIN}\ny,{TWIN}\nz,Synthetic One\n"
    files = {f"{name}/work.ipynb": name for name in (TWIN, "Y", "synthetic_one")}
    assert "it may be x or y" in collect(course, files, roster=roster)
    assert texts(course) == {"y": "Y", "z": "synthetic_one"}


def test_a_roster_links_files_that_were_named_by_platform_id(course):
    files = {"11/work.ipynb": "a", "absent/work.ipynb": "b"}
    collect(course, files)
    collect(course, files, roster=CANVAS)
    assert texts(course) == {"present": "a", "absent": "b"}


def test_a_lost_gradebook_does_not_double_the_class(course):
    files = {"any_11_901_work.ipynb": "a"}
    collect(course, files)
    (course.root / "gradebook.db").unlink()
    assert "(1 unchanged)" in collect(course, files)


def test_another_assignments_worksheet_is_refused(course):
    said = collect(course, {moodle(TWIN, 1): "a"}, roster=worksheet((8, TWIN, "x")), ok=False)
    assert "another assignment's worksheet" in said and not filed(course)


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CANVAS.replace("\n", "\r\n"),
        CANVAS.replace(",", ";").replace("; ", ", "),
        CANVAS.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
        "Gradebook\n\n" + CANVAS.replace(",11,", ", 11.0 ,").replace("ID", "id") + ",,,,,\n",
    ],
)
def test_a_roster_is_read_however_it_was_saved(course, content):
    iriskit(course, "collect", "tiny", "--roster", saved(course, "class.csv", content))
    assert students(course) == {"present": "Synthetic Présent", "absent": "Synthetic Absent"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CANVAS.encode("cp1252"), "CSV UTF-8"),
        (CANVAS.replace(",11,", ",1.1E+01,"), "line 3: '1.1E+01'"),
        (CANVAS.replace(",12,S2,absent", ",11,S2,absent"), "same student as line 3"),
        (CANVAS.replace('"Absent', "Absent").replace('ic",12', "ic,12"), "line 4"),
        (CANVAS.replace('Synthetic",11', "Synthetic,11"), "line 3"),
        ("colour,size\nred,1\n", "no header row"),
    ],
)
def test_an_unclear_roster_is_refused_with_its_cause(course, content, cause):
    assert cause in collect(course, {"a.ipynb": "a"}, roster=content, ok=False)


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.text(max_size=60) | st.sampled_from(["Ann", "ann", "Ánn", "ann-2"]), unique=True)
)
def test_ids_are_safe_distinct_and_stable(labels):
    people = [Person(text, {"tiny/file": f"_{text}"}, "", text, True) for text in labels]
    register = Register({})
    ids = register.enrol(people)
    assert len({id.casefold() for id in ids}) == len(labels)
    assert all(re.fullmatch(r"\w([\w.-]*\w)?", id) and len(id.encode()) < 240 for id in ids)
    assert register.enrol(people[::-1]) == ids[::-1] and not register.moves
