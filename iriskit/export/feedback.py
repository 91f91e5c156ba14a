"""Pack the feedback under the names by which Canvas and Moodle hand it to the right student."""

import io
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path

from iriskit.collect.record import read_record
from iriskit.course.assignment import Assignment
from iriskit.course.folders import Course
from iriskit.feedback.as_notebook import as_notebook
from iriskit.feedback.pages import page_path
from iriskit.gradebook.standing import Standing
from iriskit.roster.person import Person, safe_id, within
from iriskit.roster.wording import counted, listed

Files = Iterator[tuple[str, bytes]]
_PAGE = "feedback.html"
_UPLOADING = {
    "canvas": "Upload it on the assignment's page, with Re-Upload Submissions.",
    "moodle": "Upload it with Upload multiple feedback files in a zip.",
}


def pack_feedback(
    course: Course,
    assignment: Assignment,
    platform: str,
    standings: list[Standing],
    people: dict[str, Person],
    path: Path,
) -> list[str]:
    """Feedback goes out with a final mark, or to say why the work could not be read."""
    ready = [s for s in standings if s.total is not None or s.status == "unreadable"]
    files_for = _for_canvas if platform == "canvas" else _for_moodle
    partial, packed = path.with_name(f".{path.name}.partial"), set()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not compressed: that would take longer than all the rest, and plots shrink very little.
    with zipfile.ZipFile(partial, "w") as archive:
        for standing in ready:
            person = people.get(standing.student.id, Person(""))
            for name, content in files_for(course, assignment, standing, person):
                archive.writestr(name, content)
                packed.add(standing.student.id)
    lines = []
    if packed:
        os.replace(partial, path)
        count = counted(len(packed), "student")
        lines.append(f"{course.shown(path)}: feedback for {count}. {_UPLOADING[platform]}")
    else:
        partial.unlink()
        path.unlink(missing_ok=True)  # an earlier export's would be out of date
    if left := {standing.student.id for standing in ready} - packed:
        lines.append(
            f"No notebook from {platform.title()} to return feedback on, so it is only under "
            f"feedback/: {listed(left)}."
        )
    return lines


def _for_moodle(
    course: Course, assignment: Assignment, standing: Standing, person: Person
) -> Files:
    """The last `_` is needed before Moodle 4.1, and accepted since."""
    if participant := person.keys.get(within(assignment.name, "moodle")):
        folder = f"{safe_id(standing.student.id).replace('_', '-')}_{participant}"
        page = page_path(course, assignment, standing.student.id)
        yield f"{folder}_assignsubmission_file_/{_PAGE}", page.read_bytes()


def _for_canvas(
    course: Course, assignment: Assignment, standing: Standing, person: Person
) -> Files:
    """Canvas shows feedback under the submitted file's name, so it must be of that file's type."""
    student, anonymous = (
        standing.student.id,
        person.keys.get(within(assignment.name, "canvas-anon")),
    )
    user = person.keys.get("canvas")
    owner = f"student_{user}" if user else anonymous and f"anon_{anonymous}"
    record = read_record(course.folder("submitted", assignment.name, student))
    uploads = record.uploads if record and owner else {}
    graded = [notebook.file for notebook in standing.result.notebooks] if standing.result else []
    for name in sorted(uploads, key=lambda name: (name not in graded, Path(name).suffix.lower())):
        suffix = Path(name).suffix.lower()
        if suffix in (".ipynb", ".zip") and uploads[name].isdecimal():
            page = page_path(course, assignment, student).read_bytes()
            wrap = as_notebook if suffix == ".ipynb" else _as_zip
            yield f"{owner}_{uploads[name]}_feedback{suffix}", wrap(page)
            return


def _as_zip(page: bytes) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_PAGE, page)
    return file.getvalue()
