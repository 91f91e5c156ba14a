import os
import shutil

import pytest
from filelock import FileLock

from tests import kit
from tests.tiny import lesson


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Build a folder once a run, however many processes share the tests."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def folder(name, build):
        with FileLock(base / f"{name}.lock"):
            if not (base / f"{name}.done").exists():
                shutil.rmtree(base / name, ignore_errors=True)
                build(base / name)
                (base / f"{name}.done").touch()
        return base / name

    return folder


@pytest.fixture(scope="session")
def tiny(once):
    """A released course with the one assignment `tiny`. Copy it before changing it."""

    def build(root):
        source = root / "source" / "tiny"
        lesson.write(source / "tiny.ipynb", lesson.cells())
        (source / "data").mkdir()
        (source / "data" / "heights.csv").write_text("1.5\n1.75\n2.5\n")
        shutil.copy(kit.ROOT / "source" / "03_statistics" / "selfcheck.py", source)
        shutil.copy(kit.ROOT / "tests" / "tiny" / "reference.py", root / "tiny_reference.py")
        shutil.copy(kit.ROOT / "nbgrader_config.py", root)
        kit.run(root, "iriskit", "release")

    return kit.Course(once("tiny", build))


@pytest.fixture
def course(tiny, tmp_path):
    return tiny.copy(tmp_path / "course")


@pytest.fixture(scope="session")
def iris(once):
    """The whole course, from `init` and `release`. Copy it before changing it."""

    def build(root):
        kit.run(root.parent, "iriskit", "init", root)
        kit.run(root, "iriskit", "release")

    return kit.Course(once("iris", build), "03_statistics", "statistics")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program and not os.environ.get("CI"):
        pytest.skip("the browser tests need Chromium or Chrome on the PATH")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=quiet)
