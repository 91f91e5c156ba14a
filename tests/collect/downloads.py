"""Downloads and gradebook files for synthetic students, named as the platforms name them."""

import io
import os
import sys
import time
import zipfile
from contextlib import chdir, redirect_stdout
from unittest import mock

from iriskit import cli

WORKSHEET = (
    "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments\r\n"
)


def iriskit(course, *arguments, ok=True, zone="UTC"):
    """The command, from its entry point but in this process, which saves its start-up."""
    printed, argv = io.StringIO(), ["iriskit", *map(str, arguments)]
    with chdir(course.root), redirect_stdout(printed), mock.patch.object(sys, "argv", argv):
        try:
            with mock.patch.dict(os.environ, TZ=zone):
                time.tzset()
                cli.main()
        except SystemExit as stop:
            code = stop.code
        finally:
            time.tzset()
    said = printed.getvalue() + str(code or "")
    assert (not code) == ok, said
    return said


def zipped(files, when=(2027, 3, 1, 12, 0, 0)):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name, when) if isinstance(name, str) else name
            content = content if isinstance(content, str) else bytes(content)
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def saved(course, name, content):
    path = course.root.parent / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def collect(course, files, *options, roster=None, assignment="tiny", **how):
    """`files` is a zip's content, or a mapping to make one from."""
    path = saved(course, "download.zip", files if isinstance(files, bytes) else zipped(files))
    options += ("--roster", saved(course, "roster.csv", roster)) if roster else ()
    return iriskit(course, "collect", assignment, path, *options, **how)


def filed(course, step="submitted", assignment="tiny"):
    """Each student's files, without the hidden ones."""
    return {
        folder.parent.name: {
            str(path.relative_to(folder)): path.read_bytes().decode(errors="replace")
            for path in folder.rglob("[!.]*")
            if path.is_file()
        }
        for folder in (course.root / step).glob(f"*/{assignment}")
    }


def moodle(name, number, file="work.ipynb"):
    return f"{name}_{number}_assignsubmission_file/{file}"


def worksheet(*people, when="Monday, 1 March 2027, 2:05 PM", most="100.00"):
    """Each person is a participant number, a name and a login."""
    return WORKSHEET + "".join(
        f'Participant {number},{name},{login}@example.edu,Submitted,,{most},Yes,"{when}",-,\r\n'
        for number, name, login in people
    )


def blackboard(login, stamp, files, zone="GMT", name="Synthetic Student"):
    start = f"Home_work 1_{login}_attempt_{stamp}"
    receipt = (
        f"Name: {name} ({login})\nAssignment: Home_work 1\n"
        f"Date Submitted: Monday, 1 March 2027 14:05:09 o'clock {zone}\nCurrent Mark: None\n"
    )
    return {f"{start}.txt": receipt} | {f"{start}_{file}": text for file, text in files.items()}
