"""The files of a released folder."""

from dataclasses import replace
from pathlib import Path

from iriskit import checks
from iriskit.checks.question import EXAMPLE, KnownMistake, Question
from iriskit.checks.visible import EXAMPLES_FILE
from iriskit.course.assignment import Assignment
from iriskit.release.shipping import SELFCHECK
from iriskit.storage import to_json


def release_files(source: Path, assignment: Assignment) -> dict[str, bytes]:
    files = {name: (source / name).read_bytes() for name in assignment.shipped}
    files |= {f"{n.name}.ipynb": n.released.encode() for n in assignment.notebooks}
    if assignment.uses_judge:
        package = Path(checks.__file__).parent
        for path in package.rglob("*.py"):
            files[f"{SELFCHECK}/{path.relative_to(package).as_posix()}"] = path.read_bytes()
        examples = {
            notebook.name: [_for_students(question) for question in notebook.questions.values()]
            for notebook in assignment.notebooks
        }
        files[f"{SELFCHECK}/{EXAMPLES_FILE}"] = to_json(examples).encode()
    return files


def _for_students(question: Question) -> Question:
    """Only the examples, and of each mistake only its results and its hint."""
    return replace(
        question,
        checks=[],
        trials=[trial for trial in question.trials if trial.check == EXAMPLE],
        mistakes=[KnownMistake("", mistake.hint) for mistake in question.mistakes],
    )
