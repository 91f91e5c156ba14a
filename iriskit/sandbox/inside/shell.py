"""An IPython shell, for magics and `display`, whose output is kept as text and pictures."""

import base64
import io
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from iriskit.checks.calling import Sink
from iriskit.sandbox.messages import Output

_FLOOD = 100  # times the output that is kept


class Screen(Sink):
    """Keeps the start of a notebook's output, and calls `flooded` if printing never ends."""

    def __init__(self, limit: int, flooded: Callable[[], None]) -> None:
        self._limit, self._flooded = limit, flooded
        self._text_room = self._picture_room = limit
        self._outputs: list[Output] = []
        self._text: list[str] = []
        self.keeps = True

    def write(self, text: str) -> int:
        self.written += len(text)
        if self.written > _FLOOD * self._limit:
            self._flooded()
        if self.keeps and self._text_room > 0:
            self._text.append(self._within_room(text))
        return len(text)

    def _within_room(self, text: str) -> str:
        kept = text[: max(self._text_room, 0)]
        self._text_room -= len(text)
        return kept + "\n… the rest of the output was not kept.\n" * (self._text_room <= 0)

    def show_value(self, text: str) -> None:
        if self.keeps and self._text_room > 0:
            self._add(Output("value", self._within_room(text)))

    def show_figures(self, *_: Any, **__: Any) -> None:
        """What `plt.show()` does in Jupyter: display every open figure, and close it."""
        for number in plt.get_fignums() if self.keeps else ():
            png = io.BytesIO()
            plt.figure(number).savefig(png, format="png", dpi=72, bbox_inches="tight")
            self._picture_room -= png.tell()
            if self._picture_room > 0:
                self._add(Output("picture", base64.b64encode(png.getvalue()).decode()))
        plt.close("all")

    def _add(self, *outputs: Output) -> None:
        if self._text:
            self._outputs.append(Output("text", "".join(self._text)))
            self._text = []
        self._outputs += outputs

    def take(self) -> list[Output]:
        """The outputs since the last call."""
        self._add()
        outputs, self._outputs, self.written = self._outputs, [], 0
        return outputs


class _Publisher(DisplayPublisher):
    def publish(self, data: dict[str, Any], *_: Any, **__: Any) -> None:
        print(data.get("text/plain", ""))


class _Shell(InteractiveShell):
    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        return None, "agg"

    def system(self, cmd: str) -> None:
        """IPython's own `!` needs a terminal device, which the sandbox withholds."""
        print(self.getoutput(cmd, split=False, depth=1), end="")

    def ask_exit(self) -> None:
        raise SystemExit


def make_shell() -> InteractiveShell:
    config = Config()
    config.HistoryManager.enabled = False
    config.DisplayFormatter.active_types = ["text/plain"]
    return _Shell.instance(config=config, display_pub_class=_Publisher)
