"""Guards on two steps of nbgrader's exchange. Each is given the stock step to call."""

import glob
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from iriskit.rebuild.files import SECRET_FILE, TIMESTAMP_FILE


def collect(step: Any, stock: Callable[[Any], None]) -> None:
    """nbgrader's copy follows links with the instructor's rights, into source/ if they say so."""
    for record in list(step.src_records):
        if not _is_plain(Path(step.inbound_path, record["filename"])):
            step.src_records.remove(record)
            step.log.warning(
                "Not collected: %s holds a link or a special file, which Submit never makes.",
                record["filename"],
            )
    stock(step)


def _is_plain(path: Path) -> bool:
    if path.is_symlink():
        return False
    return all(map(_is_plain, path.iterdir())) if path.is_dir() else path.is_file()


def return_feedback(step: Any, stock: Callable[[Any], None]) -> None:
    """nbgrader stops at the first page whose submission did not come through the exchange."""
    outside = []
    for folder in sorted(glob.glob(step.src_path)):
        if all(Path(folder, name).is_file() for name in (TIMESTAMP_FILE, SECRET_FILE)):
            step.src_path = glob.escape(folder)
            stock(step)
        else:
            outside.append(os.path.relpath(folder, step.coursedir.root))
    if outside:
        step.log.warning(
            "This work did not come through the exchange, so its feedback cannot go back that "
            "way. Use `iriskit export` for: %s",
            ", ".join(outside),
        )
