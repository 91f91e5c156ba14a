"""The zip's two scripts, run as Gradescope runs them."""

import io
import json
import re
import shutil
import sys
import sysconfig
import zipfile
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import pytest

from iriskit.sandbox.warm import why_unconfinable
from tests import kit
from tests.tiny import lesson

pytestmark = pytest.mark.skipif(bool(why_unconfinable()), reason="this system cannot confine")
PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
PRIVATE = "Ada-Private"
OTHER_LESSON = [f"Another lesson, part {part}." for part in range(5)]
WRONG = "def middle(values):\n    # <script>alert(1)</script>\n    return sum(values)"


@dataclass
class Container:
    root: Path

    @classmethod
    def unpack(cls, bundle, root):
        """The venv is given this environment's libraries, so that pip has nothing to download."""
        shutil.unpack_archive(bundle, root / "source")
        shutil.copy(root / "source" / "run_autograder", root)
        packages = root / "venv" / "lib" / PYTHON / "site-packages"
        packages.mkdir(parents=True)
        (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
        return cls(root)

    def run(self, script, ok=True, **variables):
        environment = kit.ACTIVATED | {"AUTOGRADER_ROOT": str(self.root), "PIP_NO_INDEX": "1"}
        return kit.run(self.root, shutil.which("bash"), script, ok=ok, env=environment | variables)

    def grade(self, files, **variables):
        for name in ("submission", "results"):
            shutil.rmtree(self.root / name, ignore_errors=True)
        (self.root / "submission").mkdir()
        for name, content in files.items():
            (self.root / "submission" / name).write_bytes(bytes(content))
        self.run("run_autograder", **variables)
        return json.loads((self.root / "results" / "results.json").read_text())


def shown(results, visibility="visible"):
    return json.dumps([test for test in results["tests"] if test["visibility"] == visibility])


def scores(results):
    return {test["name"]: test["score"] for test in results["tests"] if "score" in test}


def assert_no_mark(results):
    assert "not a zero" in shown(results)
    assert scores(results) == {}
    assert shown(results, "after_published") != "[]", "Gradescope would show the total"


@pytest.fixture(scope="module")
def exported(tiny, tmp_path_factory):
    """A course in mid-term, on a machine where nothing is confined."""
    course = tiny.copy(tmp_path_factory.mktemp("course"))
    course.configure(unconfined=True, cpu_seconds=1)
    with (course.root / "nbgrader_config.py").open("a") as file:
        file.write(f"c.CourseDirectory.db_students = [{{'id': '{PRIVATE}'}}]\n")
    course.submit(PRIVATE, course.solved(why=PRIVATE))
    (course.path("source").parent / "marks.csv").write_text(PRIVATE)
    other = [lesson.cell(text, f"part{i}", "markdown") for i, text in enumerate(OTHER_LESSON)]
    other += [lesson.cell(PRIVATE, "why", "markdown", solution=True, grade=True, points=1)]
    lesson.write(course.root / "source" / "other" / "other.ipynb", other)
    course.run("export", "gradescope", "tiny")
    return course


@pytest.fixture(scope="module")
def bundle(exported):
    return exported.root / "exports" / "tiny-gradescope.zip"


@pytest.fixture(scope="module")
def container(bundle, tmp_path_factory):
    container = Container.unpack(bundle, tmp_path_factory.mktemp("autograder"))
    assert "points to 6" in container.run("source/setup.sh")
    return container


def test_the_zip_has_runnable_scripts_pinned_libraries_and_nothing_private(bundle):
    with zipfile.ZipFile(bundle) as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 & 0o111
        assert [n for n in archive.namelist() if PRIVATE.encode() in archive.read(n)] == []
        assert f"numpy=={version('numpy')}" in archive.read("requirements.txt").decode().split()


def test_marks_and_hints_wait_for_publishing_and_the_receipt_does_not(container, tiny):
    results = container.grade({"Copy of tiny.ipynb": tiny.solved(middle=WRONG, why="My \0\ud800.")})
    assert scores(results) == {"middle": 0, "spread": 2, "doubled": 2}
    assert results["score"] == 4
    right = container.grade({"Copy of tiny.ipynb": tiny.solved()})
    assert right["score"] == 6
    assert shown(results) == shown(right)
    assert "Copy of tiny.ipynb was graded as tiny.ipynb" in shown(results)
    later = shown(results, "after_published")
    for words in ("never divide", "Tried", "follow-through", "&lt;script&gt;", "by hand", "My ??."):
        assert words in later
    assert "<script>" not in later


def test_a_notebook_inside_a_zip_is_graded(container, tiny):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("work/tiny.ipynb", bytes(tiny.solved()))
    assert container.grade({"work.zip": buffer.getvalue()})["score"] == 6


def test_student_code_reaches_neither_tests_nor_results_and_keeps_to_the_limits(container, tiny):
    source = container.root / "source" / "course" / "source" / "tiny" / "tiny.ipynb"
    probe = """
        def middle(values):
            for path, mode in {places!r}:
                try:
                    open(path, mode)
                except PermissionError:
                    continue
                return None
            return sum(values) / len(values)
    """.format(places=[(str(source), "r"), (str(container.root / "results/results.json"), "a")])
    endless, greedy = "def spread(v):\n    while True: pass", "def doubled(v): bytearray(700 << 20)"
    results = container.grade(
        {"tiny.ipynb": tiny.solved(middle=probe, spread=endless, doubled=greedy)}
    )
    assert scores(results) == {"middle": 2, "spread": 0, "doubled": 0}
    assert re.search("time limit of 1 s.*memory limit", shown(results, "after_published"))


def test_an_unreadable_file_is_not_a_zero(container, tiny):
    results = container.grade({"tiny.ipynb": bytes(tiny.solved())[:500]})
    assert "truncated" in shown(results)
    assert_no_mark(results)


def test_another_assignments_notebook_is_not_a_zero(container, exported):
    other = kit.Notebook(exported.root / "source" / "other" / "other.ipynb")
    results = container.grade({"tiny.ipynb": other})
    assert "it is other/other.ipynb" in shown(results)
    assert_no_mark(results)


@pytest.mark.parametrize(
    ("module", "source", "cause"),
    [
        ("py_landlock", "raise OSError('no Landlock')", "cannot be confined"),
        ("psutil", "import os; os._exit(137)", "ran out of time or memory"),
    ],
    ids=["without Landlock", "killed"],
)
def test_a_run_that_cannot_grade_tells_the_instructor_why(
    container, tiny, tmp_path, module, source, cause
):
    (tmp_path / f"{module}.py").write_text(source)
    ran = tmp_path / "ran"
    work = tiny.solved().add(f"open({str(ran)!r}, 'w')")
    results = container.grade({"tiny.ipynb": work}, PYTHONPATH=str(tmp_path))
    assert cause in shown(results, "hidden")
    assert_no_mark(results)
    assert not ran.exists()


def test_an_unsound_assignment_fails_the_build(bundle, tmp_path):
    container = Container.unpack(bundle, tmp_path)
    reference = tmp_path / "source" / "course" / "tiny_reference.py"
    reference.write_text(reference.read_text().replace("2 * values", "3 * values"))
    assert "the model answer scores" in container.run("source/setup.sh", ok=False)


def test_an_old_python_gets_a_newer_one_beside_it(bundle, tmp_path):
    container = Container.unpack(bundle, tmp_path)
    programs = {"python3": "exit 1", "apt-get": 'echo "apt-get $*"', "add-apt-repository": ""}
    (tmp_path / "bin").mkdir()
    for name, body in programs.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    output = container.run("source/setup.sh", ok=False, PATH=str(tmp_path / "bin"))
    assert f"{PYTHON} {PYTHON}-venv" in output
    assert "could not be installed" in output
