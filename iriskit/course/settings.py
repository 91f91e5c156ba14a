"""The `c.Iriskit` section of `nbgrader_config.py`."""

from dataclasses import dataclass, field, fields
from typing import Annotated, Any

import msgspec

from iriskit.problem import Problem, suggestion

Positive = Annotated[float, msgspec.Meta(gt=0)]
MB = 2**20


@dataclass(frozen=True)
class Settings:
    cpu_seconds: Positive = 10
    cell_seconds: Positive = 30
    total_seconds: Positive = 300
    memory_mb: Positive = 2048
    disk_mb: Positive = 200
    output_mb: Positive = 1
    submission_mb: Positive = 50
    allow_processes: bool = False
    unconfined: bool = False
    readable: list[str] = field(default_factory=list)
    include: dict[str, list[str]] = field(default_factory=dict)


def read_settings(section: dict[str, Any]) -> Settings:
    names = [one.name for one in fields(Settings)]
    for name in section.keys() - set(names):
        raise Problem(
            f"nbgrader_config.py: c.Iriskit.{name} is not a setting. {suggestion(name, names)}"
        )
    try:
        return msgspec.convert(section, Settings)
    except msgspec.ValidationError as error:
        raise Problem(f"nbgrader_config.py: {error}".replace("$.", "c.Iriskit.")) from None
