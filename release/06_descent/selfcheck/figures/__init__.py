"""Watch a function draw, and describe its figures as the data that `plots.panel` reads."""

from .watching import Drawn, watch

__all__ = ["Drawn", "watch"]
