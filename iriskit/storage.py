"""Files that are whole or absent, and typed data as JSON."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def write(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(as_bytes(content))
        os.replace(partial, path)
    except OSError:
        partial.unlink(missing_ok=True)
        raise


def as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


def to_json(value: Any, indent: int | None = None) -> str:
    # The standard encoder keeps nan and infinity, which results may hold.
    return json.dumps(value, default=_fields, indent=indent)


def _fields(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def from_json(text: str | bytes, kind: type[T]) -> T:
    """Raises ValueError unless the text is JSON of that type."""
    return msgspec.convert(json.loads(text), kind)


def load(path: Path, kind: type[T]) -> T | None:
    """What was stored, or None if the file is absent or damaged."""
    try:
        return from_json(path.read_bytes(), kind)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in map(as_bytes, parts):
        total.update(b"%d:" % len(part))
        total.update(part)
    return total.hexdigest()[:32]
