"""Try a function on some cases and say what is wrong with what comes back.

Students receive a copy of this package as `selfcheck`, so it imports nothing from the rest of the
engine and needs only NumPy, pandas and matplotlib.
"""

from . import plots
from .visible import check, check_all

__all__ = ["check", "check_all", "plots"]
