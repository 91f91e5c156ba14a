"""A figure as a small PNG, for the price of one drawing."""

from __future__ import annotations

import base64
import io
from collections.abc import Callable

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

WIDTH = 560
TALLEST = 900
_MARGIN = 0.08  # inches


def render(figure: Figure, lay_out: Callable[[], None] | None) -> str:
    """The PNG in base64. `lay_out` is the figure's `tight_layout` call, if it had one."""
    figure.set_dpi(_resolution(*figure.get_size_inches()))
    canvas = figure.canvas
    if not isinstance(canvas, FigureCanvasAgg):
        canvas = FigureCanvasAgg(figure)
    if lay_out:
        lay_out()
    elif engine := figure.get_layout_engine():
        engine.execute(figure)
    # savefig draws twice if it finds any layout engine, or has to measure the figure itself.
    with matplotlib.rc_context(
        {"figure.autolayout": False, "figure.constrained_layout.use": False}
    ):
        figure.set_layout_engine(None)
    box = figure.get_tightbbox(canvas.get_renderer()).padded(_MARGIN)
    png = io.BytesIO()
    dpi = _resolution(box.width, box.height)
    canvas.print_figure(
        png, format="png", dpi=dpi, bbox_inches=box, pil_kwargs={"compress_level": 1}
    )
    return base64.b64encode(png.getvalue()).decode()


def _resolution(width: float, height: float) -> float:
    return min(WIDTH / width, TALLEST / height)
