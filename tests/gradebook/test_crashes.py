"""However a run ends, the next one finishes the job with the same marks."""

import os
import resource
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import psutil
import pytest

from tests import kit

STUDENTS = 12
SLOW = "import time\ntime.sleep(0.1)\n"
EXPECTED = {f"s{n:02}": 6 - 2 * (n % 2) for n in range(STUDENTS)}


@pytest.fixture
def busy(course):
    for number, student in enumerate(EXPECTED):
        answer = f"{SLOW}def doubled(v): return {2 + number % 2} * v"
        course.submit(student, course.solved(doubled=answer))
    return course


def start(course, *options):
    return psutil.Popen(
        [kit.BIN / "iriskit", "grade", *options],
        cwd=course.root,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


def wait_for(course, pattern, process):
    while not any(course.root.glob(pattern)) and process.poll() is None:
        time.sleep(0.002)


def assert_finishes(course):
    course.run("grade")
    assert course.totals() == EXPECTED
    assert all(f"{total} / 6" in course.feedback(student) for student, total in EXPECTED.items())


@pytest.mark.parametrize(
    ("stop", "after"),
    [
        (signal.SIGINT, "autograded/s01"),
        (signal.SIGKILL, "autograded/s01"),
        (signal.SIGKILL, "feedback"),
    ],
)
def test_an_interrupted_run_is_finished_by_the_next(busy, stop, after):
    process = start(busy)
    wait_for(busy, after, process)
    family = process.children(recursive=True)
    os.killpg(process.pid, stop)
    assert "Traceback" not in process.communicate()[0]
    assert_finishes(busy)
    assert [p for p in family if p.is_running() and p.status() != psutil.STATUS_ZOMBIE] == []


def test_the_sandbox_dying_is_nobodys_zero(busy):
    process = start(busy)
    wait_for(busy, "autograded/s01", process)
    process.children()[0].kill()
    assert "The sandbox failed" in process.communicate()[0]
    assert_finishes(busy)


@pytest.mark.parametrize("room", [1000, 20_000])
def test_a_write_that_fails_is_one_clear_line_and_loses_nothing(busy, room):
    """A cap on file size fails a write part-way, as a full disk does."""

    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    output = busy.run("grade", ok=False, preexec_fn=cap)
    assert "File too large" in output or "gradebook cannot be used" in output
    assert_finishes(busy)


def test_two_runs_at_once_and_a_marker_saving_corrupt_nothing(busy):
    with closing(sqlite3.connect(busy.root / "gradebook.db")) as marker:
        marker.execute("BEGIN IMMEDIATE")
        runs = [start(busy, "--workers", workers) for workers in ("1", "6")]
        wait_for(busy, "autograded/s11/tiny/result.json", runs[0])
        time.sleep(0.5)
        marker.commit()
    outputs = [run.communicate()[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0], outputs
    assert busy.totals() == EXPECTED


def test_one_worker_and_many_give_the_same_results(course):
    chancy = (
        "import random\ndef doubled(v): return v * random.random() * hash('a') * np.random.rand()"
    )
    for number in range(4):
        course.submit(f"random{number}", course.solved(doubled=chancy))
    results = []
    for workers in (1, 4):
        course.run("grade", "--force", "--workers", workers)
        results.append(kit.files_in(course.root / "autograded"))
    assert results[0] == results[1]
