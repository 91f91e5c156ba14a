"""Stand in for the screen while a function draws."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.contour import QuadContourSet
from matplotlib.figure import Figure
from matplotlib.tri import TriContourSet

from .fields import remember_surface
from .panels import bounded, describe, size
from .picture import render

_ABSENT = object()


@dataclass
class Drawn:
    description: dict[str, Any] = field(default_factory=lambda: {"panels": []})
    picture: str = ""  # a PNG in base64


@contextmanager
def watch(picture: bool) -> Iterator[Drawn]:
    """Describe the figures drawn inside the block and, for a `picture`, render the main one."""
    drawn, screen = Drawn(), _Screen(picture)
    # Loading a notebook's backend sets rcParams, which must outlive the block.
    backend = getattr(plt, "_get_backend_mod", lambda: plt)()
    with ExitStack() as stack:
        plt.close("all")
        stack.callback(plt.close, "all")
        stack.enter_context(plt.rc_context({"interactive": False}))
        for owner, name, stand_in in screen.stand_ins(backend):
            stack.enter_context(_replaced(owner, name, stand_in))
        yield drawn
        screen.finish()
    drawn.description = {"panels": bounded(list(screen.seen.values()))}
    drawn.picture = screen.picture


class _Screen:
    """Keeps each figure as it was when last shown, since it may be cleared afterwards."""

    def __init__(self, wants_picture: bool) -> None:
        self.wants_picture = wants_picture
        self.picture = ""
        self.rendering = False
        self.made: list[Figure] = []
        self.seen: dict[Figure, list[dict[str, Any]]] = {}
        self.rendered: list[dict[str, Any]] = []  # the main figure, after its picture was taken
        self.layouts: dict[Figure, Callable[[], None]] = {}

    def stand_ins(self, backend: Any) -> list[tuple[Any, str, Callable[..., Any]]]:
        """What to replace. Each stand-in is given the original before its own arguments."""
        return [
            (plt, "show", self.show_all),
            (backend, "show", self.show_all),  # reached by a `show` imported earlier
            (plt, "pause", lambda *_, **__: None),
            (Figure, "__init__", self.make),
            (Figure, "show", self.show),
            (Figure, "_ipython_display_", self.show),
            (Figure, "savefig", self.save),
            (Figure, "draw", self.draw),
            (Figure, "tight_layout", self.put_off_layout),
            (QuadContourSet, "_contour_args", remember_surface),
            (TriContourSet, "_contour_args", remember_surface),
        ]

    def make(self, original: Any, figure: Figure, *args: Any, **kwargs: Any) -> None:
        original(figure, *args, **kwargs)
        self.made.append(figure)

    def show(self, original: Any, figure: Figure, *_: Any, **__: Any) -> None:
        self.look_at(figure)

    def show_all(self, *_: Any, **__: Any) -> None:
        """As in a notebook, whatever is drawn after `plt.show()` starts a new figure."""
        for number in plt.get_fignums():
            self.look_at(plt.figure(number))
        plt.close("all")

    def save(self, original: Any, figure: Figure, fname: Any, **kwargs: Any) -> None:
        """Write no file: a check's figure would replace one that the student saved."""
        if not self.rendering:
            self.look_at(figure)
        if not isinstance(fname, (str, os.PathLike)):
            original(figure, fname, **kwargs)

    def draw(self, original: Any, figure: Figure, renderer: Any) -> None:
        """seaborn draws a whole figure several times over, only to place its legend."""
        if self.rendering:
            original(figure, renderer)

    def put_off_layout(self, original: Any, figure: Figure, **kwargs: Any) -> None:
        self.layouts[figure] = partial(original, figure, **kwargs)

    def finish(self) -> None:
        self.show_all()
        # Closing a figure and returning it is a way to have a notebook show it just once.
        if not self.seen:
            for figure in self.made:
                self.look_at(figure)

    def look_at(self, figure: Figure) -> None:
        panels = describe(figure)
        if not panels or panels in (self.seen.get(figure), self.rendered):
            return
        self.seen[figure] = panels
        if self.wants_picture and figure is max(self.seen, key=lambda f: size(self.seen[f])):
            self.take_picture(figure)

    def take_picture(self, figure: Figure) -> None:
        self.rendering = True
        with suppress(Exception):  # a picture only illustrates the mark
            self.picture = render(figure, self.layouts.get(figure))
        self.rendering = False
        # Layout moves the axes and their limits, which is not a change by the student.
        self.rendered = describe(figure)


@contextmanager
def _replaced(owner: Any, name: str, stand_in: Callable[..., Any]) -> Iterator[None]:
    own, original = vars(owner).get(name, _ABSENT), getattr(owner, name, None)
    setattr(owner, name, lambda *args, **kwargs: stand_in(original, *args, **kwargs))
    try:
        yield
    finally:
        if own is _ABSENT:
            delattr(owner, name)
        else:
            setattr(owner, name, own)
