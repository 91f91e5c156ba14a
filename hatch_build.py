"""Put the course that `iriskit init` copies inside the wheel.

Hatch's own `force-include` would take caches and checkpoints along, and would leave a stale copy
in site-packages after an editable install.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class StarterCourse(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from iriskit.starter import write_course

        self._copy = TemporaryDirectory()
        write_course(Path(self._copy.name))
        build_data["force_include"][self._copy.name] = "iriskit/starter_course"
