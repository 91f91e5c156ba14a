"""Drive a course as its users do: by the command, its files and nbgrader's own gradebook."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from iriskit.imports import skip_slow_import

skip_slow_import()
ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
QUICK = os.environ | {"PYTHONPATH": str(ROOT / "tests" / "quick")}
ACTIVATED = QUICK | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}


def run(folder, *command, ok=True, **options):
    program = BIN / command[0] if (BIN / command[0]).exists() else command[0]
    done = subprocess.run(
        [program, *map(str, command[1:])],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **options,
    )
    assert (done.returncode == 0) == ok, done.stdout
    assert "Traceback" not in done.stdout, done.stdout
    return done.stdout


class Notebook:
    """A notebook file, edited as JSON."""

    def __init__(self, path):
        self.json = json.loads(Path(path).read_text(encoding="utf-8"))
        self.cells = self.json["cells"]

    def index(self, grade_id):
        ids = [cell["metadata"].get("nbgrader", {}).get("grade_id") for cell in self.cells]
        return ids.index(grade_id)

    def __getitem__(self, grade_id):
        return self.cells[self.index(grade_id)]

    def text(self, grade_id):
        return "".join(self[grade_id]["source"])

    def answer(self, **sources):
        for grade_id, source in sources.items():
            self[grade_id]["source"] = textwrap.dedent(source).strip("\n")
        return self

    def add(self, source, after=None, kind="code"):
        cell = {"cell_type": kind, "metadata": {}, "source": textwrap.dedent(source).strip("\n")}
        cell |= {"id": f"added-{len(self.cells)}"}
        cell |= {"outputs": [], "execution_count": None} if kind == "code" else {}
        self.cells.insert(self.index(after) + 1 if after else len(self.cells), cell)
        return self

    def delete(self, *grade_ids):
        for grade_id in grade_ids:
            del self.cells[self.index(grade_id)]
        return self

    def strip_metadata(self):
        for cell in self.cells:
            cell["metadata"] = {}
            cell.pop("id", None)
        return self

    def __bytes__(self):
        return json.dumps(self.json).encode()

    def save(self, path):
        path.write_bytes(bytes(self))


@dataclass
class Course:
    root: Path
    assignment: str = "tiny"
    notebook: str = "tiny"

    def run(self, *arguments, **options):
        return run(self.root, "iriskit", *arguments, **options)

    def copy(self, folder):
        shutil.copytree(self.root, folder, dirs_exist_ok=True, symlinks=True)
        return Course(folder, self.assignment, self.notebook)

    def configure(self, **settings):
        with (self.root / "nbgrader_config.py").open("a") as file:
            file.writelines(f"c.Iriskit.{name} = {value!r}\n" for name, value in settings.items())

    def path(self, step, student="", suffix=".ipynb"):
        return self.root / step / student / self.assignment / f"{self.notebook}{suffix}"

    def source(self):
        return Notebook(self.path("source"))

    @contextmanager
    def editing(self):
        source = self.source()
        yield source
        source.save(self.path("source"))

    def blank(self):
        return Notebook(self.path("release"))

    def solved(self, **answers):
        """The released notebook with the model code, an answer in words, and then `answers`."""
        notebook = self.blank()
        for cell in self.source().cells:
            if (about := cell["metadata"].get("nbgrader", {})).get("solution"):
                is_code = cell["cell_type"] == "code"
                notebook[about["grade_id"]]["source"] = cell["source"] if is_code else "My view."
        return notebook.answer(**answers)

    def submit(self, student, work):
        """`work` is a notebook, or a mapping from file names to notebooks, text or bytes."""
        files = work if isinstance(work, dict) else {f"{self.notebook}.ipynb": work}
        folder = self.path("submitted", student).parent
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(
                content.encode() if isinstance(content, str) else bytes(content)
            )
        return folder

    @contextmanager
    def gradebook(self):
        from nbgrader.api import Gradebook

        with Gradebook(f"sqlite:///{self.root / 'gradebook.db'}") as gradebook:
            yield gradebook
            gradebook.db.commit()

    def marks(self):
        """Each student's score on each test cell, as nbgrader reads it."""
        with self.gradebook() as gradebook:
            return {
                submission.student_id: {
                    grade.name.removesuffix("_test"): grade.score
                    for notebook in submission.notebooks
                    for grade in notebook.grades
                    if grade.auto_score is not None and grade.cell_type == "code"
                }
                for submission in gradebook.assignment_submissions(self.assignment)
            }

    def totals(self):
        return {student: sum(marks.values()) for student, marks in self.marks().items()}

    def mark_by_hand(self, student, cell, points, comment=None):
        """As the formgrader saves a mark."""
        with self.gradebook() as gradebook:
            place = (cell, self.notebook, self.assignment, student)
            grade = gradebook.find_grade(*place)
            grade.manual_score, grade.needs_manual_grade = points, False
            if comment:
                gradebook.find_comment(*place).manual_comment = comment

    def page(self, student):
        return self.path("feedback", student, ".html").read_text(encoding="utf-8")

    def feedback(self, student):
        """The words of a feedback page."""
        from bs4 import BeautifulSoup

        return " ".join(BeautifulSoup(self.page(student), "html.parser").main.get_text().split())


def files_in(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
