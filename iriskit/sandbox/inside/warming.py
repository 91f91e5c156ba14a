"""Do once, before forking, what each child would otherwise do for itself."""

import gc
import importlib
from contextlib import suppress

from iriskit.checks.calling import call
from iriskit.checks.cases import case
from iriskit.sandbox.messages import ON_DEMAND

_ALWAYS = ("numpy.random", "pandas", "pandas.plotting._matplotlib", "statistics", "csv")
_loaded: set[str] = set()


def warm_up() -> None:
    _load(*_ALWAYS)
    call(_sketch, case(), draws=True, picture=True)
    gc.freeze()  # so that collections in a child do not copy the shared heap


def load_wanted(wanted: int) -> None:
    """`wanted` has a bit for each of the libraries that are slow to import and often unused."""
    for bit, (library, modules) in enumerate(ON_DEMAND.items()):
        if wanted >> bit & 1 and library not in _loaded:
            _loaded.add(library)
            _load(*modules)
            gc.freeze()


def _load(*modules: str) -> None:
    for name in modules:
        with suppress(ImportError):  # a child that needs it will meet the error itself
            importlib.import_module(name)


def _sketch() -> None:
    import matplotlib.pyplot as plt

    plt.hist([1, 2, 2], label="bars")
    plt.scatter([1, 2], [1, 2])
    plt.clabel(plt.contour([[1, 2], [3, 4]]))
    plt.semilogy([1, 2], [1, 1000])
    plt.xlabel("across")
    plt.ylabel("up")
    plt.legend()
