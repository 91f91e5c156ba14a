"""What a figure must show. Features hold only data, and need only NumPy."""

from .bars import GroupedBars
from .fields import Arrows, Contours
from .frame import AxisLabels, EqualScale, LogScale, TitleNumber
from .histograms import DensityCurve, Histogram
from .lines import Line, Trace
from .points import Groups, PairGrid, Points
from .shows import Shows

__all__ = [
    "Arrows",
    "AxisLabels",
    "Contours",
    "DensityCurve",
    "EqualScale",
    "GroupedBars",
    "Groups",
    "Histogram",
    "Line",
    "LogScale",
    "PairGrid",
    "Points",
    "Shows",
    "TitleNumber",
    "Trace",
]
