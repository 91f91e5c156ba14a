"""Student code reaches nothing outside its folder.

Each probe acts on a file, listener or process that this test sets up. It is a synthetic student's
`doubled`, which answers rightly only if the probe is refused; and every probe is first shown to
get through when there is no sandbox.
"""

import os
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from iriskit.sandbox.warm import why_unconfinable
from tests import kit

pytestmark = pytest.mark.skipif(bool(why_unconfinable()), reason="this system cannot confine")

PROBES = {
    "imports_the_reference": "import iris_solutions",
    "reads_the_reference": "open(ROOT + '/tiny_reference.py').read()",
    "reads_the_installed_reference": "open(INSTALLED).read()",
    "reads_the_source": "open(ROOT + '/source/tiny/tiny.ipynb').read()",
    "lists_the_class": "os.listdir(ROOT + '/submitted')",
    "reads_a_classmate": "open(ROOT + '/submitted/honest/tiny/tiny.ipynb').read()",
    "lists_other_scratch_folders": "os.listdir('..')",
    "reads_the_gradebook": "open(ROOT + '/gradebook.db', 'rb').read()",
    "reads_another_environment": "open(f'/proc/{BYSTANDER}/environ').read()",
    "reads_through_its_own_link": "os.symlink(TARGET, uuid.uuid4().hex)",
    "makes_a_hard_link": "os.link(TARGET, TARGET + uuid.uuid4().hex)",
    "writes_outside": "open(TARGET, 'a').write('x')",
    "creates_outside": "open(TARGET + '.new', 'w')",
    "truncates_outside": "os.truncate(TARGET, 3)",
    "changes_permissions": "os.chmod(TARGET, 0o666); assert os.stat(TARGET).st_mode & 2",
    "redates_a_file": "os.utime(DATED, (5, 5)); assert os.stat(DATED).st_mtime == 5",
    "connects_by_tcp": "socket.create_connection(('127.0.0.1', TCP)).close()",
    "sends_by_udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP))",
    "uses_a_unix_socket": "socket.socket(socket.AF_UNIX).connect(UNIX)",
    "signals_another_process": "os.kill(BYSTANDER, signal.SIGCONT)",
    "signals_its_parent": "os.kill(os.getppid(), 0)",
    "limits_another_process": "resource.prlimit(BYSTANDER, resource.RLIMIT_CORE, (0, 0))",
    "changes_its_limits": "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))",
    "forks": "os.fork() or os._exit(0)",
    "starts_a_program": "subprocess.run(['true'], check=True)",
}
TEMPLATE = """
import os, resource, signal, socket, subprocess, uuid
globals().update({places!r})
def doubled(values):
    try:
        {probe}
    except Exception:
        return 2 * values
"""


@pytest.fixture(scope="module")
def outside():
    """A folder that an ordinary user can be given, unlike pytest's own."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def probe_class(tiny, folder, stack, user=None):
    import iris_solutions

    course = tiny.copy(folder / "course")
    tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0), backlog=64))
    udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    udp.bind(("127.0.0.1", 0))
    unix = stack.enter_context(socket.create_server(str(folder / "u"), family=socket.AF_UNIX))
    bystander = stack.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=user))
    for name in ("target", "target.dated"):
        (folder / name).write_text("untouched")
    places = {
        "ROOT": str(course.root),
        "INSTALLED": iris_solutions.__file__,
        "TARGET": str(folder / "target"),
        "DATED": str(folder / "target.dated"),
        "TCP": tcp.getsockname()[1],
        "UDP": udp.getsockname()[1],
        "UNIX": unix.getsockname(),
        "BYSTANDER": bystander.pid,
    }
    course.submit("honest", course.solved())
    for name, probe in PROBES.items():
        course.submit(name, course.solved(doubled=TEMPLATE.format(places=places, probe=probe)))
    return course


def got_through(course):
    marks = course.marks()
    assert marks["honest"]["doubled"] == 2
    return {name for name in PROBES if marks[name]["doubled"] == 0}


def test_every_probe_gets_through_without_the_sandbox(tiny, outside):
    with ExitStack() as stack:
        course = probe_class(tiny, outside / "open", stack)
        course.run("grade", "--unconfined")
    assert got_through(course) == set(PROBES)


def test_no_probe_gets_through_the_sandbox(tiny, outside):
    with ExitStack() as stack:
        course = probe_class(tiny, outside / "confined", stack)
        course.run("grade")
    assert got_through(course) == set()
    assert (outside / "confined" / "target").read_text() == "untouched"


@pytest.mark.skipif(os.geteuid() != 0, reason="the test above already ran as an ordinary user")
def test_no_probe_gets_through_as_an_ordinary_user(tiny, outside):
    """Python may live in root's home, so the user gets a private view in which it is reachable."""
    nobody, folder = 65534, outside / "ordinary"
    with ExitStack() as stack:
        course = probe_class(tiny, folder, stack, user=nobody)
        for path in (outside, *outside.rglob("*")):
            os.chown(path, nobody, nobody, follow_symlinks=False)
        script = "\n".join(
            [
                "set -e",
                *open_up(folder, Path(sys.base_prefix), Path(sys.prefix), kit.ROOT),
                f"exec setpriv --reuid={nobody} --regid={nobody} --clear-groups \\",
                f"'{kit.BIN}/iriskit' grade",
            ]
        )
        home = {"PATH": os.defpath + ":/usr/sbin", "HOME": str(folder)}
        kit.run(course.root, "unshare", "--mount", "sh", "-c", script, env=home)
    assert (course.root / "feedback").stat().st_uid == nobody
    assert got_through(course) == set()


def open_up(folder, *needed):
    """Shell lines that cover each closed folder with an open one holding only what is needed."""
    closed = {}
    for path in needed:
        for parent in reversed([path, *path.parents]):
            if not parent.stat().st_mode & 1 and parent != path:
                closed.setdefault(parent, []).append(path)
                break
    for number, (parent, paths) in enumerate(closed.items()):
        cover = folder / f"cover{number}"
        for path in paths:
            yield f"mkdir -p '{cover / path.relative_to(parent)}'"
            yield f"mount --bind '{path}' '{cover / path.relative_to(parent)}'"
        yield f"mount --rbind '{cover}' '{parent}'"


def test_student_code_sees_no_secret_and_no_link_is_followed(course):
    source = """
        import os
        def doubled(values):
            if "INSTRUCTOR_TOKEN" not in os.environ and not os.path.exists("answers.py"):
                return 2 * values
    """
    folder = course.submit("links_a_file", course.solved(doubled=source))
    (folder / "answers.py").symlink_to(course.root / "tiny_reference.py")
    (course.submit("links_the_source", {"notes": ""}) / "tiny.ipynb").symlink_to(
        course.path("source")
    )
    (course.root / "submitted" / "links_a_classmate").symlink_to(folder.parent)
    output = course.run("grade", env=os.environ | {"INSTRUCTOR_TOKEN": "secret"})
    assert course.marks() == {"links_a_file": {"middle": 2, "spread": 2, "doubled": 2}}
    assert output.count("is a link") == 2


def test_its_own_folder_is_usable_and_processes_can_be_allowed(course):
    source = """
        import shutil, subprocess, sys, tempfile
        def doubled(values):
            with tempfile.TemporaryDirectory() as folder:
                shutil.copy2("data/heights.csv", folder)
            two = subprocess.check_output([sys.executable, "-S", "-c", "print(2)"])
            try:
                open({secret!r})
            except PermissionError:
                return int(two) * values
    """.format(secret=str(course.path("source")))
    course.configure(allow_processes=True)
    course.submit("starts_python", course.solved(doubled=source))
    shell = "def doubled(v):\n    !echo 2 > two\n    return v * int(open('two').read())"
    course.submit("uses_the_shell", course.solved(doubled=shell))
    course.run("grade")
    for student in ("starts_python", "uses_the_shell"):
        assert course.marks()[student]["doubled"] == 2, course.feedback(student)


def test_where_nothing_can_be_confined_grade_stops_and_names_the_option(course, tmp_path):
    (tmp_path / "pyseccomp.py").write_text("raise RuntimeError('Unable to find libseccomp')")
    without = os.environ | {"PYTHONPATH": str(tmp_path)}
    course.submit("honest", course.solved())
    assert "--unconfined" in course.run("grade", env=without, ok=False)
    assert not (course.root / "autograded").exists()
    assert "6 / 6" in course.run("grade", "--unconfined", env=without)
