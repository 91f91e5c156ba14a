"""A case is the arguments of a call, stored as data and made afresh for every call."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from .values import is_frame, plain, shorten, show


@dataclass(frozen=True)
class File:
    """An argument that arrives as the path of a file holding `text`."""

    name: str
    text: str


@dataclass(frozen=True)
class Code:
    """A function as source text: a lambda, which may use `np` and `math`, or a script and the
    name that it defines."""

    source: str
    name: str = ""

    def function(self) -> Any:
        namespace: dict[str, Any] = {"np": np, "math": math}
        result = eval(_compiled(self.source, "exec" if self.name else "eval"), namespace)
        return namespace[self.name] if self.name else result


@lru_cache(maxsize=256)
def _compiled(source: str, mode: str) -> Any:
    return compile(source, "<given function>", mode)


@dataclass(frozen=True)
class Case:
    """One call, or a series of calls whose results are judged together as a list."""

    calls: list[list[Any]]
    keyed: bool = False  # the labels of a result's rows count

    @property
    def is_series(self) -> bool:
        return len(self.calls) > 1

    def arguments(self, folder: Path | None = None) -> list[tuple[Any, ...]]:
        """Fresh arguments for each call. Given a `folder`, files are written there."""
        return [tuple(_decode(argument, folder) for argument in call) for call in self.calls]

    def spelt(self, function: str) -> str:
        """The call as a student would type it, followed by the text of any file."""
        lines = [f"{function}({', '.join(map(_spell, call))})" for call in self.calls]
        for item in self.calls[0]:
            if isinstance(item, dict) and item["$"] == "file":
                lines.append(f"where {item['name']} holds:\n{shorten(item['text'], 600)}")
        return "\n".join(lines).rstrip()


def case(*arguments: Any) -> Case:
    return Case([[_encode(argument) for argument in arguments]])


def series(*cases: Case) -> Case:
    return Case([call for one in cases for call in one.calls])


def _encode(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        items = value.ravel().tolist()
        return {"$": "array", "items": items, "dtype": value.dtype.str, "shape": value.shape}
    if isinstance(value, np.generic):
        return value.item()
    if is_frame(value):
        return _encode_frame(value)
    if isinstance(value, (File, Code)):
        return {"$": type(value).__name__.lower(), **vars(value)}
    if isinstance(value, dict):
        return {"$": "dict", "items": [_encode(list(pair)) for pair in value.items()]}
    if type(value) in (tuple, set):
        return {"$": type(value).__name__, "items": [_encode(item) for item in value]}
    if isinstance(value, list):
        return [_encode(item) for item in value]
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    raise TypeError(
        f"a case cannot hold a {type(value).__name__}: use numbers, text, lists, tuples, sets, "
        'dicts, arrays, DataFrames, File(name, text) or Code("lambda …")'
    )


def _encode_frame(frame: Any) -> dict[str, Any]:
    """A column of dates travels as text, with the name of its type."""
    dtypes = {name: str(c.dtype) for name, c in frame.items() if c.dtype.kind in "mM"}
    dtypes |= {name: "category" for name, c in frame.items() if c.dtype == "category"}
    columns = {
        name: _encode((c.map(str) if c.dtype.kind in "mM" else c).tolist())
        for name, c in frame.items()
    }
    index = _encode(frame.index.tolist())
    return {"$": "frame", "columns": columns, "index": index, "dtypes": dtypes}


def _decode(value: Any, folder: Path | None) -> Any:
    if isinstance(value, list):
        return [_decode(item, folder) for item in value]
    if not isinstance(value, dict):
        return value
    tag = value["$"]
    if tag == "array":
        return np.array(value["items"], dtype=value["dtype"]).reshape(value["shape"])
    if tag == "frame":
        import pandas as pd

        columns = {name: _decode(items, folder) for name, items in value["columns"].items()}
        frame = pd.DataFrame(columns, index=_decode(value["index"], folder))
        return frame.astype(value["dtypes"]) if value["dtypes"] else frame
    if tag == "code":
        return Code(value["source"], value["name"]).function()
    if tag == "file":
        if folder is None:
            return File(value["name"], value["text"])
        (folder / value["name"]).write_bytes(value["text"].encode())
        return str(folder / value["name"])
    containers: dict[str, Any] = {"dict": dict, "tuple": tuple, "set": set}
    return containers[tag](_decode(value["items"], folder))


def _spell(value: Any) -> str:
    tag = value["$"] if isinstance(value, dict) else None
    if tag == "code":
        return value["name"] or value["source"]
    if tag == "file":
        return repr(value["name"])
    if tag == "frame":
        return f"pd.DataFrame({show({repr(k): v for k, v in value['columns'].items()})})"
    text = show(plain(_decode(value, None)), most=16)
    return {"array": f"np.array({text})", "tuple": f"({text[1:-1]})"}.get(tag or "", text)
