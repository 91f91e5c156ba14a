"""Do once, before forking, what each child would otherwise do the first time it draws."""

import importlib

from iriskit.checks.calling import call
from iriskit.checks.cases import case

_LIBRARIES = ("numpy.random", "pandas", "seaborn", "statistics", "csv", "matplotlib.pyplot")


def warm_up() -> None:
    for name in _LIBRARIES:
        importlib.import_module(name)
    call(_sketch, case(), draws=True, picture=True)


def _sketch() -> None:
    import matplotlib.pyplot as plt

    plt.hist([1, 2, 2], label="bars")
    plt.scatter([1, 2], [1, 2])
    plt.contour([[1, 2], [3, 4]])
    plt.semilogy([1, 2], [1, 1000])
    plt.xlabel("across")
    plt.ylabel("up")
    plt.legend()
