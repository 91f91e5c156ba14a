"""What an instructor writes hidden tests and known mistakes with."""

from iriskit.authoring.judging import judge, rule
from iriskit.authoring.mistakes import mistake
from iriskit.checks import plots
from iriskit.checks.cases import Code, File, case, series
from iriskit.checks.compare import Anything, Finite, OneOf
from iriskit.checks.diagnosis import Call

__all__ = [
    "Anything",
    "Call",
    "Code",
    "File",
    "Finite",
    "OneOf",
    "case",
    "judge",
    "mistake",
    "plots",
    "rule",
    "series",
]
