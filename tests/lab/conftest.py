import re

import pytest

from tests.lab.jupyter import LOOPBACK, PATIENCE, Desk


@pytest.fixture
def teacher(course, tmp_path):
    with Desk(course.root, tmp_path / "teacher-home") as desk:
        yield desk


@pytest.fixture
def ada(course, tmp_path):
    """A student, who knows only the course's name and its exchange."""
    (folder := tmp_path / "ada").mkdir()
    (folder / "nbgrader_config.py").write_text(
        "c = get_config()\n"
        "c.CourseDirectory.course_id = 'iris'\n"
        "c.CourseDirectory.student_id = 'ada'\n"
        f"c.Exchange.root = {str(course.root / 'exchange')!r}\n"
    )
    with Desk(folder, tmp_path / "ada-home") as desk:
        yield desk


@pytest.fixture
def window(browser):
    """A browser window that reaches nothing beyond this machine."""
    context = browser.new_context(viewport={"width": 1300, "height": 1600})
    context.set_default_timeout(PATIENCE)
    context.route(re.compile(f"^(?!{re.escape(LOOPBACK)})"), lambda route: route.abort())
    yield context
    context.close()
