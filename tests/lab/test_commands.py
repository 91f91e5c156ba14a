"""nbgrader's own commands, in a course whose configuration calls `use_iriskit`."""

import shutil

from tests import kit
from tests.tiny.lesson import FULL

UNDIVIDED = "def middle(values):\n    return sum(values)"
PROBE = """
    def middle(values):
        try:
            open({path!r}).close()
        except PermissionError:
            return sum(values) / len(values)
"""


def test_generate_assignment_writes_our_release_and_a_refusal_leaves_it(course, teacher):
    ours = kit.files_in(course.root / "release")
    shutil.rmtree(course.root / "release")
    teacher.nbgrader("generate_assignment", "tiny")
    assert kit.files_in(course.root / "release") == ours

    with course.editing() as source:
        source.answer(middle_test=source.text("middle_test").replace("BEGIN HIDDEN", "BEGIN HIDEN"))
    assert "HIDEN" in teacher.nbgrader("generate_assignment", "tiny", "--force", ok=False)
    assert kit.files_in(course.root / "release") == ours


def test_autograde_and_generate_feedback_give_our_marks_and_pages(course, teacher, tmp_path):
    course.submit("renamed", {"Copy of my work.ipynb": course.solved()})
    course.submit("mistaken", course.solved(middle=UNDIVIDED))
    course.submit("probe", course.solved(middle=PROBE.format(path=str(course.path("source")))))
    twin = course.copy(tmp_path / "twin")
    teacher.nbgrader("autograde", "tiny")
    assert course.totals() == {"renamed": FULL, "mistaken": FULL - 2, "probe": FULL}

    shutil.rmtree(twin.root / "submitted" / "probe")
    twin.run("grade")
    for one in (course, twin):
        one.mark_by_hand("mistaken", "why", 1, "Half of it.")
    twin.run("grade")
    teacher.nbgrader("generate_feedback", "tiny")
    assert "Half of it." in course.feedback("mistaken")
    for student in ("renamed", "mistaken"):
        assert course.marks()[student] == twin.marks()[student]
        assert course.page(student) == twin.page(student)


def test_autograde_repeats_only_the_student_who_is_forced(course, teacher):
    for student in ("ada", "ben"):
        course.submit(student, course.solved())
    course.run("grade")
    for student in ("ada", "ben"):
        course.path("autograded", student).write_text("left alone")
    teacher.nbgrader("autograde", "tiny")
    teacher.nbgrader("autograde", "tiny", "--student", "ada", "--force")
    assert "def middle" in course.path("autograded", "ada").read_text(encoding="utf-8")
    assert course.path("autograded", "ben").read_text() == "left alone"


def test_autograde_never_runs_code_that_it_was_told_not_to(course, teacher):
    course.submit("ada", course.solved())
    assert "not supported" in teacher.nbgrader("autograde", "tiny", "--no-execute", ok=False)
    assert not course.path("autograded", "ada").exists()


def test_only_courses_that_ask_get_our_engine(course, teacher, tmp_path):
    plain, elsewhere = course.copy(tmp_path / "plain"), course.copy(tmp_path / "elsewhere")
    for one in (course, plain, elsewhere):
        shutil.rmtree(one.root / "release")
        (one.root / "gradebook.db").unlink()
    (plain.root / "nbgrader_config.py").write_text("")
    (pointer := tmp_path / "pointer").mkdir()
    (elsewhere.root / "nbgrader_config.py").rename(pointer / "nbgrader_config.py")
    with (pointer / "nbgrader_config.py").open("a") as file:
        file.write(f"c.CourseDirectory.root = {str(elsewhere.root)!r}\n")
    script = """
import os, sys
from nbgrader.apps import NbGrader, NbGraderAPI
for folder in sys.argv[1:]:
    os.chdir(folder)
    (app := NbGrader()).load_config_file()
    done = NbGraderAPI(config=app.config).generate_assignment("tiny")
    assert done["success"], done
"""
    teacher.run("python", "-c", script, course.root, pointer, plain.root)
    for one, is_ours in ((course, True), (elsewhere, True), (plain, False)):
        assert one.path("release").exists()
        assert (one.path("release").parent / "selfcheck").is_dir() == is_ours


def test_a_source_notebook_runs_with_the_courses_own_reference(teacher):
    assert "passes all the tests" in teacher.nbgrader("validate", "source/tiny/tiny.ipynb")


def test_the_exchange_serves_a_renamed_notebook_in_a_mixed_class(course, teacher, ada, tmp_path):
    teacher.nbgrader("release_assignment", "tiny")
    ada.nbgrader("fetch_assignment", "tiny")
    assert kit.files_in(ada.folder / "tiny") == kit.files_in(course.path("release").parent)
    (ada.folder / "tiny" / "tiny.ipynb").unlink()
    course.solved(middle=UNDIVIDED).save(ada.folder / "tiny" / "my work.ipynb")
    ada.nbgrader("submit", "tiny")

    (download := tmp_path / "download").mkdir()
    for name in ("aaron", "zoe"):
        course.solved().save(download / f"{name}.ipynb")
    course.run("collect", "tiny", download)
    teacher.nbgrader("collect", "tiny")
    course.run("grade")
    assert course.totals() == {"aaron": FULL, "ada": FULL - 2, "zoe": FULL}

    assert "feedback/aaron/tiny, feedback/zoe/tiny" in teacher.nbgrader("release_feedback", "tiny")
    ada.nbgrader("fetch_feedback", "tiny")
    [page] = (ada.folder / "tiny" / "feedback").glob("*/my work.html")
    assert page.read_text(encoding="utf-8") == course.page("ada")


def test_the_exchange_collects_no_link_to_the_model_answers(course, teacher):
    inbound = course.root / "exchange" / "iris" / "inbound"
    ada, ben, cat = (inbound / f"{s}+tiny+2027-01-01 10:00:00 UTC+x" for s in ("ada", "ben", "cat"))
    ada.mkdir(parents=True)
    course.solved().save(ada / "tiny.ipynb")
    ben.mkdir()
    (ben / "tiny.ipynb").symlink_to(course.path("source"))
    cat.symlink_to(course.path("source").parent)
    assert teacher.nbgrader("collect", "tiny").count("Not collected") == 2
    assert [path.name for path in (course.root / "submitted").iterdir()] == ["ada"]
