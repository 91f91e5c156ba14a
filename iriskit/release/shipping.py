"""Which of a source folder's files belong to the assignment."""

import re
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from iriskit.course.folders import Course
from iriskit.rebuild.files import Unreadable
from iriskit.rebuild.reading import read_cells, squeezed

SELFCHECK = "selfcheck"
_BACKUP = re.compile(
    r"-copy\d*\.|[ _-]copy( \d+)?\.|^copy of |\(\d+\)\.|^untitled\d*\.|-checkpoint\."
    r"|conflicted copy|[ ._-](backup|bak|old|orig)\d*(\.|$)|\.(tmp|swp)$|~$|^#|^~",
    re.IGNORECASE,
)
_IGNORED = [".ipynb_checkpoints", "*.pyc", "__pycache__", "feedback"]


def source_files(course: Course, assignment: str) -> list[str]:
    folder = course.folder("source", assignment)
    ignored = [".*", "__pycache__", *course.option("CourseDirectory.ignore", _IGNORED)]
    found = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    return sorted(
        path.as_posix()
        for path in found
        if not any(fnmatch(part, pattern) for part in path.parts for pattern in ignored)
    )


def is_backup(name: str) -> bool:
    return any(_BACKUP.search(part) for part in PurePosixPath(name).parts)


def own_notebooks(folder: Path, files: list[str], included: list[str]) -> list[str]:
    """The notebooks to grade: not backups, copies under another name, or scratch work."""
    names = [name for name in files if name.endswith(".ipynb") and "/" not in name]
    texts, graded = {}, []
    for name in sorted(names, key=lambda name: (not folder.name.endswith(name[:-6]), len(name))):
        if is_backup(name) and name not in included:
            continue
        try:
            cells = read_cells(name, (folder / name).read_bytes())
        except Unreadable:
            graded.append(name)  # so that it is reported
            continue
        texts[name] = {squeezed(cell.source) for cell in cells if cell.grade_id}
        is_copy = any(
            len(texts[name] & texts.get(n, set())) > len(texts[name]) * 0.7 for n in graded
        )
        if name in included or (texts[name] and not is_copy):
            graded.append(name)
    return sorted(graded or texts)


def mentioned(folder: Path, files: list[str], text: str) -> list[str]:
    """The files that `text` names or imports, and those that they in turn need."""
    found: list[str] = []
    waiting = [text]
    while waiting:
        text = waiting.pop()
        patterns = _patterns(text)
        for name in files:
            if name not in found and _is_named(name, text, patterns):
                found.append(name)
                if name.endswith(".py"):
                    waiting.append((folder / name).read_text(encoding="utf-8", errors="replace"))
    return sorted(found)


def _is_named(name: str, text: str, patterns: set[str]) -> bool:
    path = PurePosixPath(name)
    spellings = {path.name, path.name.replace(" ", "%20")}
    if any(re.search(rf"(?<![\w.-]){re.escape(s)}(?![\w-]|\.\w)", text) for s in spellings):
        return "." in path.name or bool(re.search(rf"[\"'`/(]{re.escape(path.name)}", text))
    if is_backup(name) or path.suffix == ".ipynb":
        return False
    if path.suffix == ".py":
        module = re.escape(path.parts[0].removesuffix(".py"))
        imports = rf"^\s*(from\s+\.?|import\s+([\w.]+( as \w+)?,\s*)*|%run\s+){module}\b"
        return bool(re.search(imports, text, re.MULTILINE))
    return any(fnmatch(name, pattern) for pattern in patterns)


def _patterns(text: str) -> set[str]:
    """Quoted strings that stand for several files: a folder, a glob or a template."""
    patterns = set()
    for quoted in re.findall(r"""["'`]([^"'`\s]{3,80})["'`]""", text):
        pattern = re.sub(r"\{[^}]*\}|%\d*[sd]", "*", quoted).removeprefix("./")
        if len(re.findall(r"\w", pattern)) >= 3:
            patterns |= {pattern, f"{pattern.rstrip('/')}/*"}
    return patterns
