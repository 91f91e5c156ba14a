"""Students get the files that an assignment needs, and nothing else."""

import shutil

from tests.kit import files_in
from tests.tiny import lesson


def shipped(course):
    return {name for name in files_in(course.path("release").parent) if "selfcheck/" not in name}


def test_backups_and_strays_are_left_out_and_can_be_included(course):
    source = course.path("source").parent
    copies = [
        "tiny-Copy1.ipynb",
        "tiny.ipynb.bak",
        "tiny_v2.ipynb",
        "answers.ipynb",
        "a/tiny.ipynb",
    ]
    strays = ["make_data.py", "data/heights.csv~", "data/marks.csv", "notes.txt"]
    (source / "a").mkdir()
    for name in copies:
        shutil.copy(course.path("source"), source / name)
    for name in [*strays, "tools.py", "deeper.py", "data/part1.txt", "a/map one.png"]:
        (source / name).write_text("import deeper" if name == "tools.py" else "")
    with course.editing() as notebook:
        notebook.answer(look="import os, tools\nopen(f'data/part{1}.txt')")
        notebook.answer(title="![a map](a/map%20one.png)")
    output = course.run("release")
    needed = {
        "tiny.ipynb",
        "data/heights.csv",
        "tools.py",
        "deeper.py",
        "data/part1.txt",
        "a/map one.png",
    }
    assert shipped(course) == needed
    assert all(name in output for name in [*copies, *strays, "c.Iriskit.include"])

    course.configure(include={"tiny": ["*.txt"]})
    course.run("release")
    assert shipped(course) == needed | {"notes.txt"}


def test_a_release_holds_no_answer_hidden_case_mistake_or_mark_scheme(tiny):
    text = b"".join(files_in(tiny.root / "release").values()).decode()
    secrets = ["total / len", "8.5", "-7.25", "tiny_reference", "np.sum(values)", "on negatives"]
    assert [s for s in [*secrets, lesson.WRITTEN_MODEL, lesson.SCHEME] if s in text] == []
