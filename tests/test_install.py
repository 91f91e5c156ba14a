"""The kit works from a wheel, far from the checkout."""

import os
import shutil
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

import pytest

from iriskit.sandbox.warm import why_unconfinable
from tests import kit

PROJECT = ["iriskit", "iris_solutions", "source", "hatch_build.py", "nbgrader_config.py"]
PROJECT += ["pyproject.toml", "README.md", "LICENSE", ".gitignore"]
STRAYS = [
    "source/03_statistics/.ipynb_checkpoints/stray.ipynb",
    "source/03_statistics/.stray.swp",
    "iris_solutions/__pycache__/stray.pyc",
    "iriskit/.mypy_cache/stray.json",
    "submitted/ada/03_statistics/stray.ipynb",
    "tests/course/answers/stray.py",
]
PEEK = """
import numpy as np
def mean(values):
    try:
        open({path!r}).read()
    except PermissionError:
        return float(np.mean(values))
"""
LONGER_SAMPLES = """
_scattered = scattered
def scattered(seed, *shape, **bounds):
    return _scattered(seed, *((200,) if shape == (61,) else shape), **bounds)
"""
AS_ON_MACOS = """
import os, sys
import psutil
from iriskit.sandbox import warm
sys.modules.update(pyseccomp=None, py_landlock=None)
del os.sched_getaffinity, psutil.Process.io_counters
warm.sys = type("sys", (), {"platform": "darwin", "executable": sys.executable})
from iriskit.cli import main
main()
"""


def build(project, kind):
    script = f"from hatchling.build import build_{kind} as build; print(build('{kind}'))"
    return project / kind / kit.run(project, sys.executable, "-c", script).strip()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A checkout that has been worked in."""
    folder = tmp_path_factory.mktemp("project")
    for name in PROJECT:
        (shutil.copytree if (kit.ROOT / name).is_dir() else shutil.copy)(
            kit.ROOT / name, folder / name
        )
    for name in STRAYS:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


@pytest.fixture(scope="module")
def sdist(project):
    return build(project, "sdist")


@pytest.fixture(scope="module")
def wheel(sdist):
    shutil.unpack_archive(sdist, sdist.parent)
    return build(Path(str(sdist).removesuffix(".tar.gz")), "wheel")


def test_no_cache_checkpoint_student_or_test_is_shipped(project, sdist):
    with tarfile.open(sdist) as source, zipfile.ZipFile(build(project, "wheel")) as built:
        for names in (source.getnames(), built.namelist()):
            assert any(name.endswith("statistics.ipynb") for name in names)
            assert [name for name in names if "stray" in name or name.endswith(".pyc")] == []


def test_an_editable_install_leaves_no_copy_of_the_course(project):
    with zipfile.ZipFile(build(project, "editable")) as built:
        assert [Path(n).suffix for n in built.namelist() if ".dist-info/" not in n] == [".pth"]


@pytest.mark.skipif(bool(why_unconfinable()), reason="this system cannot confine")
def test_an_installed_kit_grades_by_the_courses_own_reference_and_hides_its_copy(wheel, tmp_path):
    environment = tmp_path / "course" / ".venv"
    kit.run(tmp_path, sys.executable, "-m", "venv", "--without-pip", environment)
    (packages,) = environment.glob("lib/*/site-packages")
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin" / "python"]
    kit.run(tmp_path, *pip, "install", "--no-deps", "--no-index", "--no-compile", wheel)
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    iriskit = environment / "bin" / "iriskit"
    course = kit.Course(tmp_path / "course", "03_statistics", "statistics")

    kit.run(tmp_path, iriskit, "init", course.root)
    sources = [sorted(os.listdir(root / "source")) for root in (course.root, kit.ROOT)]
    assert sources[0] == [name for name in sources[1] if not name.startswith(".")]
    with (course.root / "iris_solutions" / "samples" / "__init__.py").open("a") as file:
        file.write(LONGER_SAMPLES)
    kit.run(course.root, iriskit, "release", course.assignment)

    copies = {
        "reference": packages / "iris_solutions" / "statistics.py",
        "course": packages / "iriskit/starter_course/source/03_statistics/statistics.ipynb",
        "library": Path(pytest.__file__),
    }
    for name, path in copies.items():
        course.submit(name, course.solved(mean=PEEK.format(path=str(path))))
    course.submit("stops_at_150", course.solved(mean="def mean(v): return sum(v[:150]) / len(v)"))
    kit.run(course.root, iriskit, "grade")
    marks = {student: marks["mean"] for student, marks in course.marks().items()}
    full = course.source()["mean_test"]["metadata"]["nbgrader"]["points"]
    assert 0 < marks.pop("stops_at_150") < full, "only the edited samples are long enough to tell"
    assert marks == {"reference": full, "course": full, "library": 0}


def test_without_linux_the_kit_releases_and_grades_only_when_told_to(course):
    iriskit = [sys.executable, "-c", AS_ON_MACOS]
    shutil.rmtree(course.root / ".iriskit")
    kit.run(course.root, *iriskit, "release")
    course.submit("ada", course.solved())
    assert "needs Linux" in kit.run(course.root, *iriskit, "grade", ok=False)
    assert "6 / 6" in kit.run(course.root, *iriskit, "grade", "--unconfined")
