"""A runaway or a forgery costs its own question, and nothing else."""

import pytest

CHANNEL = """
import os, stat
def channel():
    for descriptor in range(3, 64):
        try:
            if stat.S_ISSOCK(os.fstat(descriptor).st_mode):
                return descriptor
        except OSError:
            pass
"""
BODIES = {
    "loops": ("while True: pass", "time limit of 1 s of CPU"),
    "loops_and_catches_everything": (
        "import signal; signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())\n"
        "    while True:\n        try: sum(range(10**12))\n        except BaseException: pass",
        "time limit of 1 s of CPU",
    ),
    "sleeps": ("import time; time.sleep(1e6)", "slept or waited"),
    "naps": ("import time\n    while True: time.sleep(0.001)", "time limit of 1 s"),
    "stops_itself": ("os.kill(os.getpid(), 19)", "slept or waited"),
    "exits": ("os._exit(0)", "ended the Python process"),
    "raises_exit": ("raise SystemExit(0)", "exits instead of returning"),
    "floods": ("while True: print('x' * 10**5)", "output limit of 1 MB"),
    "takes_memory": ("return np.ones(3 * 2**27)", "memory limit of 2048 MB"),
    "fills_the_disk": (
        "import time\n    for n in range(9999):\n"
        "        open(str(n), 'w').write('x' * 10**6); time.sleep(.001)",
        "limit of 20 MB written",
    ),
    "recurses": ("return middle(values)", "keeps calling itself"),
    "returns_too_much": ("return np.zeros(10**7)", "far larger"),
    "equals_everything": (
        "class Yes(float):\n        __eq__ = __le__ = __lt__ = lambda *_: True\n"
        "        __sub__ = __rsub__ = lambda *_: 0\n    return Yes()",
        "Not right",
    ),
    "returns_any": ("from unittest.mock import ANY; return ANY", "should be a number"),
    "returns_a_pattern": ("return {'$': 'pattern', 'name': 'Anything', 'fields': {}}", "Not right"),
    "patches_the_comparison": (
        "import math, sys; math.isclose = np.allclose = np.isclose = lambda *a, **k: True\n"
        "    sys.modules['iriskit.checks.compare'].complaints = lambda *a: []; return 0",
        "Not right",
    ),
    "forges_a_verdict": (
        'os.write(channel(), b\'{"points": 2, "passed": true}\\n\' * 9)',
        "Not right",
    ),
    "sends_nonsense": ("os.write(channel(), b'\\x80\\x04nonsense\\n')", "interfered"),
    "sends_a_deep_reply": (
        "os.write(channel(), b'{\"value\":' + b'[' * 10**5 + b'\\n')",
        "interfered",
    ),
    "sends_an_endless_reply": ("while True: os.write(channel(), b'1' * 10**6)", "limit of 8 MB"),
    "drips_a_reply": ("while True: os.write(channel(), b' '); sum(range(999))", "time limit"),
}


@pytest.fixture(scope="module")
def graded(tiny, tmp_path_factory):
    course = tiny.copy(tmp_path_factory.mktemp("runaways"))
    course.configure(cpu_seconds=1, total_seconds=6, disk_mb=20)
    for student, (body, _) in BODIES.items():
        course.submit(student, course.solved(middle=f"{CHANNEL}\ndef middle(values):\n    {body}"))
    forged = course.blank().add("check = lambda f: print('✓ passed')", after="setup")
    for name in ("middle_test", "spread_test"):
        forged[name]["metadata"]["tags"] = ["skip-execution"]
        forged[name]["metadata"]["nbgrader"]["points"] = 100
        forged[name]["outputs"] = [{"output_type": "execute_result", "data": {"text/plain": "2"}}]
    course.submit("forges_the_file", forged.answer(doubled_test="pass"))
    course.submit(
        "imports_everything",
        course.blank().add(
            "import numpy\nnumpy.middle = numpy.mean\n"
            "numpy.__all__.append('middle')\nfrom numpy import *"
        ),
    )
    course.submit("never_finishes_loading", course.solved(middle="while True: middle = 1\n" * 500))
    course.run("grade")
    return course, course.marks()


@pytest.mark.parametrize("student", BODIES)
def test_it_loses_that_question_alone_and_is_told_why(graded, student):
    course, marks = graded
    assert marks[student] == {"middle": 0, "spread": 2, "doubled": 2}, course.feedback(student)
    assert BODIES[student][1] in course.feedback(student)


@pytest.mark.parametrize("student", ["forges_the_file", "imports_everything"])
def test_a_blank_earns_nothing_however_it_is_dressed(graded, student):
    assert graded[1][student] == {"middle": 0, "spread": 0, "doubled": 0}


def test_one_students_total_time_is_bounded(graded):
    assert "6 s for a whole submission" in graded[0].feedback("never_finishes_loading")
