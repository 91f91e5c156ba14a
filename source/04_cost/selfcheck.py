"""The instructor's stand-in. `iriskit release` gives students the real `selfcheck`."""

from iriskit.authoring.selfcheck import check, check_all

__all__ = ["check", "check_all"]
