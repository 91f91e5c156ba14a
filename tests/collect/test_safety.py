"""A download is untrusted, and no attempt is ever lost."""

import json
import stat
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from iriskit.collect.archive import Entry
from iriskit.collect.unpacking import unpack
from tests import kit
from tests.collect.downloads import blackboard, collect, filed, iriskit, moodle, saved, zipped
from tests.kit import files_in


@pytest.mark.parametrize("name", ["../out.ipynb", "/out.ipynb", "a\\..\\..\\out", "C:/out.ipynb"])
def test_an_archive_that_escapes_its_folder_is_refused(course, name):
    assert "escapes its folder" in collect(course, {"fine.ipynb": "a", name: "b"}, ok=False)
    assert not filed(course)


def test_an_archive_that_expands_past_the_limit_is_refused(course):
    said = collect(course, {f"s{n}.ipynb": bytes(2**20) for n in range(201)}, ok=False)
    assert "past the limit of 200 MB" in said and not filed(course)


def test_a_truncated_download_is_refused(course):
    assert "not a whole zip" in collect(course, zipped({"a.ipynb": "a"})[:-30], ok=False)


def test_one_students_bad_upload_stops_nobody_else_and_is_unreadable(course):
    course.configure(submission_mb=1)
    link = zipfile.ZipInfo("links.ipynb")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    said = collect(
        course,
        {
            "escapes.zip": zipped({"../w.ipynb": "a"}),
            "expands.zip": zipped({"w.ipynb": bytes(2**21)}),
            "huge.ipynb": bytes(2**21),
            link: "../../source/tiny/tiny.ipynb",
            "prints.pdf": "%PDF-1.7",
            "bulky/w.ipynb": course.solved(),
            "bulky/data.bin": bytes(2**21),
        },
    )
    assert "Not placed (5)" in said
    assert not any(path.is_symlink() for path in course.root.rglob("*"))
    assert course.run("grade").count("unreadable:") == 5
    assert list(course.totals()) == ["bulky"]


def test_a_link_in_a_folder_is_not_followed(course):
    folder = saved(course, "class/honest.ipynb", "a").parent
    (folder / "linked.ipynb").symlink_to(course.path("source"))
    (folder / "tree").symlink_to(course.root / "source")
    assert "is a link" in iriskit(course, "collect", "tiny", folder)
    assert "BEGIN" not in str(filed(course))


def test_a_link_in_the_course_is_not_written_through(course, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (course.root / "submitted").mkdir(exist_ok=True)
    (course.root / "submitted" / "linked").symlink_to(tmp_path / "elsewhere")
    assert "is a link" in collect(course, {"linked.ipynb": "a"})
    assert not list((tmp_path / "elsewhere").iterdir())


def test_a_students_own_receipts_are_never_trusted(course):
    forged = {"timestamp.txt": "2020", "Submission_Secret.txt": "x", ".collected.json": "{}"}
    files = {f"forges_LATE_1_{n}_{name}": forged[name] for n, name in enumerate(forged, 1)}
    collect(course, files | {"forges_LATE_1_9_w.zip": zipped(forged | {"w.ipynb": "a"})})
    assert filed(course) == {"forges-1": {"w.ipynb": "a"}}
    assert json.loads((course.root / "submitted/forges-1/tiny/.collected.json").read_text())[
        "doubt"
    ]


ATTEMPTS = {
    "canvas": lambda n: {f"again_1_{8 + n}_w.ipynb": f"try {n}"},
    "blackboard": lambda n: blackboard("again", f"2027-03-0{n}-12-00-00", {"w.ipynb": f"try {n}"}),
    "moodle": lambda n: zipped({moodle("Again", 7, "w.ipynb"): f"try {n}"}, (2027, 3, n, 0, 0, 0)),
    "plain": lambda n: zipped({"again/w.ipynb": f"try {n}"}, (2027, 3, n, 0, 0, 0)),
}


def kept(course):
    return sorted(path.read_text() for path in course.root.glob("attempts/**/w.ipynb"))


@pytest.mark.parametrize("platform", ATTEMPTS)
def test_collecting_again_loses_nothing_and_never_goes_back(course, platform):
    for attempt, outcome in [(2, "new"), (3, "replaced"), (1, "older"), (2, "older")]:
        assert f"(1 {outcome})" in collect(course, ATTEMPTS[platform](attempt))
    before = files_in(course.root / "submitted")
    assert "(1 unchanged)" in collect(course, ATTEMPTS[platform](3))
    assert files_in(course.root / "submitted") == before
    assert [work["w.ipynb"] for work in filed(course).values()] == ["try 3"]
    assert kept(course) == ["try 1", "try 2"]


def test_work_that_came_another_way_is_kept_too(course):
    course.submit("again", {"w.ipynb": "by hand", "timestamp.txt": "2027-03-02 12:00 +0100"})
    assert "1 older" in collect(course, ATTEMPTS["blackboard"](1))
    assert "1 replaced" in collect(course, ATTEMPTS["blackboard"](3))
    assert kept(course) == ["by hand", "try 1"]


@pytest.mark.parametrize("step", ["write_bytes", "rename"])
def test_an_interrupted_collect_is_finished_by_the_next(course, monkeypatch, step):
    def full(*_):
        raise OSError(28, "No space left on device")

    collect(course, ATTEMPTS["canvas"](2))
    path = saved(course, "newer.zip", zipped(ATTEMPTS["canvas"](3)))
    with monkeypatch.context() as patch:
        patch.setattr(Path, step, full)
        assert "No space" in iriskit(course, "collect", "tiny", path, ok=False)
    assert "1 older" in collect(course, ATTEMPTS["canvas"](1))
    iriskit(course, "collect", "tiny", path)
    assert filed(course) == {"again-1": {"w.ipynb": "try 3"}}
    assert kept(course) == ["try 1", "try 2"]


names = st.sampled_from(["a", "A", "a (2)", "b.ipynb", "é" * 200, "x\ny", "a\\b"])


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(names, min_size=1, max_size=3), min_size=1))
def test_no_uploaded_file_takes_the_place_of_another(paths):
    files = unpack([Entry(tuple(parts), 1, 0, lambda: b"x") for parts in paths], 10**6).files
    folded = {name.casefold() for name in files}
    assert len(folded) == len(paths)
    assert not any(other.startswith(f"{name}/") for name in folded for other in folded)
    assert all(len(part.encode()) < 255 for name in files for part in name.split("/"))


def test_another_weeks_download_displaces_nothing(iris, tmp_path):
    course = iris.copy(tmp_path / "course")
    ours, other = course.blank(), kit.Course(course.root, "04_cost", "cost").blank()
    collect(course, {"a.ipynb": ours, "b.ipynb": other}, assignment="03_statistics")
    before = filed(course, assignment="03_statistics")
    assert before.keys() == {"a", "b"}
    files = {"a.ipynb": other, "b.ipynb": other}
    assert "work on 04_cost" in collect(course, files, assignment="03_statistics", ok=False)
    assert filed(course, assignment="03_statistics") == before
