"""The instructor's stand-in. `iriskit release` gives students the real `selfcheck`."""

import sys
from pathlib import Path

from iriskit.authoring.selfcheck import check, check_all

__all__ = ["check", "check_all"]

# Hidden tests then import this course's own reference, and not an installed copy.
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
